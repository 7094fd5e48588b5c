"""A series of matches, and the folder that keeps it: what was asked for, the mods as they were, and each match's output."""

import fcntl
import hashlib
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote


class Refusal(Exception):
    """Wrong input, with what to do about it."""


def last_object(text):
    """The JSON object on the last line, or an empty one."""
    try:
        value = json.loads(text.rstrip("\n").rpartition("\n")[2])
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def read_text(path):
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def read_outcome(log, ticks):
    """Nothing for a match that was cut short, although that too prints a last line."""
    result = last_object(read_text(log))
    is_whole = {"tick", "hash", "ended", "winners", "seconds"} <= result.keys() and (result["ended"] or result["tick"] >= ticks)
    return {key: result[key] for key in ("tick", "hash", "ended", "winners", "seconds")} if is_whole else None


class Series:
    def __init__(self, options):
        self.options = options
        self.folder = options.output.resolve()
        self.logs = self.folder / "logs"
        # It is copied into the home folder of each login, where another series may have put its own.
        self.packed = "maniple-mods-" + hashlib.sha256(os.fsencode(f"{os.uname().nodename}:{self.folder}")).hexdigest()[:8]
        self.program = shutil.which(options.maniple)
        seats, names = [seat for seat, _ in options.ai], [name for _, name in options.ai]
        seatings = dict.fromkeys(tuple(names[turn:] + names[:turn]) for turn in range(len(names) if options.rotate else 1))
        self.matches = [self.describe(seed, place, dict(zip(seats, seating)))
                        for seed in options.seeds for place in dict.fromkeys(options.map or [None]) for seating in seatings]

    @staticmethod
    def describe(seed, place, seats):
        parts = [f"seed{seed}", *([place] if place else []), *(f"{seat}-{name}" for seat, name in sorted(seats.items()))]
        return {"name": "_".join(quote(part, safe="").replace("_", "%5F") for part in parts).replace("%2F", "+"),
                "seed": seed, "map": place, "seats": seats}

    @staticmethod
    def read_settings(folder):
        settings = last_object(read_text(folder / "series.json"))
        if not {"engine", "mods", "ticks", "options"} <= settings.keys():
            raise Refusal(f"{folder} holds no series of matches, or its series.json is damaged; name another folder")
        return settings

    @staticmethod
    def read_results(folder):
        """The outcomes in a series' folder, by the match's name."""
        ticks = Series.read_settings(folder)["ticks"]
        return {log.name: outcome for log in (folder / "logs").glob("seed*") if (outcome := read_outcome(log, ticks))}

    def collect(self):
        """Each match, with its outcome if it has one, and with its error if it failed when last tried."""
        results = self.read_results(self.folder)
        rows = [line.split("\t") for line in read_text(self.folder / "joblog").splitlines()]
        order = read_text(self.folder / "queue").split("\0")[::2]
        failed = {order[int(row[0]) - 1]: row for row in rows if len(row) > 8 and row[0].isdigit() and int(row[0]) <= len(order)}

        def explain(name):
            host, status, number = (failed[name][column] for column in (1, 6, 7))
            said = read_text(self.logs / f"{name}.err").strip().splitlines()
            cause = next((line for line in said if "error:" in line), said[-1] if said else f"status {status}, signal {number}")
            return cause if host == ":" else f"on {host}: {cause}"

        return [{**match, **(results.get(match["name"]) or ({"error": explain(match["name"])} if match["name"] in failed else {}))}
                for match in self.matches]

    def arguments(self, match, mods, ticks):
        words = ["run", "--json", "--seed", str(match["seed"]), "--ticks", str(ticks)]
        words += [word for mod in mods for word in ("--mod", mod)]
        words += [word for seat, name in match["seats"].items() for word in ("--ai", f"{seat}:{name}")]
        words += ["--map", match["map"]] if match["map"] else []
        # The cores go to whole matches, which wastes none of them.
        words += [] if any(word.startswith("--threads") for word in self.options.more) else ["--threads", "1"]
        return words + self.options.more

    def ask(self, *words, **how):
        done = subprocess.run([os.path.abspath(self.program), *map(str, words)], capture_output=True, encoding="utf-8", errors="replace", **how)
        if done.returncode != 0:
            raise Refusal(f"`maniple {words[0]}` failed, so no match was started:\n{done.stderr.rstrip()}")
        return done.stdout

    def freeze(self, scratch):
        """Packs the mods, so that each machine has the same and no edit reaches a running series. Gives the series' settings."""
        self.ask(*self.arguments(self.matches[0], self.options.mod, 0), "--save", scratch / "start.save")
        mods = []
        for number, mod in enumerate(last_object(self.ask("dump", scratch / "start.save", "--json", "--entity", 1))["mods"]):
            archive, content = None, mod["hash"]
            # That content is gigabytes, so each machine needs it installed.
            if mod["location"] != "0ad":
                archive = f"{number}/{mod['name'].replace('/', '_').lstrip('.')}.zip"
                path = scratch / self.packed / archive
                path.parent.mkdir(parents=True)
                self.ask("pack", mod["location"], "--output", path, cwd=scratch)
                content = hashlib.sha256(path.read_bytes()).hexdigest()
            mods.append({"name": mod["name"], "archive": archive, "content": content})
        return {"engine": self.ask("--version").strip(), "mods": mods, "ticks": self.options.ticks, "options": self.options.more}

    def prepare(self):
        with tempfile.TemporaryDirectory() as scratch:
            settings = self.freeze(Path(scratch))
            self.folder.mkdir(parents=True, exist_ok=True)
            self.lock = os.open(self.folder, os.O_RDONLY)
            try:
                fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Refusal(f"another run is playing into {self.folder}; --report sums what it has so far") from None
            if any(self.folder.iterdir()):
                before = self.read_settings(self.folder)
                if changed := [key for key in settings if settings[key] != before[key]]:
                    raise Refusal(f"the series in {self.folder} was played with other {' and '.join(changed).replace('engine', 'programs')}; "
                                  "start a new one with another --output, and set the two side by side with --compare")
            else:
                (self.folder / "series.json").write_text(json.dumps(settings) + "\n")
            shutil.copytree(scratch, self.folder, ignore=shutil.ignore_patterns("start.save"), dirs_exist_ok=True, copy_function=shutil.copyfile)
        self.logs.mkdir(exist_ok=True)
        return settings

    def parallel(self, mods):
        words = ["parallel"] + (["--jobs", self.options.jobs] if self.options.jobs else [])
        logins = [word for login in self.options.sshlogin for word in ("--sshlogin", login)]
        logins += ["--sshloginfile", str(self.options.sshloginfile.resolve())] if self.options.sshloginfile else []
        files = [word for mod in mods if mod.startswith(self.packed) for word in ("--basefile", mod)]
        # A machine that is down fails fast, and would otherwise take most of the matches with it.
        return words + (logins + files + ["--cleanup", "--retries", "3"] if logins else [])

    def play(self):
        """Plays the matches that have no outcome yet."""
        if not self.program:
            raise Refusal(f"there is no program {self.options.maniple}; build it, or name it with --maniple")
        settings = self.prepare()
        mods = [f"{self.packed}/{mod['archive']}" if mod["archive"] else mod["name"] for mod in settings["mods"]]
        left = [match for match in self.collect() if "hash" not in match]
        print(f"{len(self.matches) - len(left)} of {len(self.matches)} matches are played", file=sys.stderr, flush=True)
        if not left:
            return
        # Parallel passes no environment over SSH, so the variable tells this machine from the others.
        env = {**os.environ, "MANIPLE_HERE": os.path.abspath(self.program), "PARALLEL_SHELL": "/bin/sh"}
        program = (f'p={shlex.quote(self.options.remote_maniple)}; p=${{MANIPLE_HERE:-$p}}; e={shlex.quote(settings["engine"])}; '
                   'v=$("$p" --version) || exit; [ "$v" = "$e" ] || { echo "error: $p is $v there, and $e here" >&2; exit 1; }; exec "$p" ')
        (self.folder / "joblog").unlink(missing_ok=True)
        (self.folder / "queue").write_text("".join(
            f"{match['name']}\0{program}{shlex.join(self.arguments(match, mods, self.options.ticks))}\0" for match in left))
        command = [*self.parallel(mods), "--null", "-N2", "--arg-file", "queue", "--joblog", "joblog", "--results", "logs/{1}"]
        self.wait_for(command + (["--bar"] if sys.stderr.isatty() else []) + ["eval {2}"], env)

    def wait_for(self, command, env):
        with subprocess.Popen(command, cwd=self.folder, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, pass_fds=[self.lock]) as parallel:
            for request in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
                signal.signal(request, lambda *_: parallel.terminate())
