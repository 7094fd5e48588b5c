"""Runs the executable as a user would, on mods that each test writes into a folder of its own.

The mods' scripts are files under scripts/, in a folder for each Python file, and `script` loads them. What follows a dash in a
file's name tells variants apart: Main-mended.js is another Main.js. A file that must not parse ends in .broken.js.
"""

import contextlib
import json
import os
import queue
import re
import subprocess
import tempfile
import threading
import time
import unittest
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
ROOT = TESTS.parent
MANIPLE = os.environ.get("MANIPLE", str(ROOT / "binaries/system/maniple"))
COMPONENTS = "simulation/components/"
TEMPLATES = "simulation/templates/"
MAIN = COMPONENTS + "Main.js"
SCRIPTS = TESTS / "e2e/scripts"


class Expression(str):
    """One JavaScript expression from a table of cases. A script gets it as a function that evaluates it."""


def script(name, **constants):
    """The text of scripts/NAME.js. A keyword gives another value to a constant that the script declares on one line."""
    text = (SCRIPTS / f"{name}.js").read_text(encoding="utf-8")
    for constant, value in constants.items():
        source = f"function() {{ return ({value}); }}" if isinstance(value, Expression) else json.dumps(value)
        declaration = re.search(rf"^const {constant} = (.*);$", text, re.M)
        assert declaration, f"scripts/{name}.js has no constant {constant}"
        text = text[:declaration.start(1)] + source + text[declaration.end(1):]
    return text


def component_files(name, text):
    """The files of a component type with an interface of the same name."""
    return {f"{COMPONENTS}interfaces/{name}.js": script("harness/Interface").replace("Name", name), f"{COMPONENTS}{name}.js": text}


def component(name, **constants):
    """The files of the component type that a script registers, and is named for."""
    return component_files(re.match(r"\w+", Path(name).name)[0], script(name, **constants))


def empty_component(name):
    return component_files(name, script("harness/Empty").replace("Empty", name))


def first_tick(expression):
    """A system component Main that evaluates one expression, on line 2 of its file, in the first tick."""
    return component("harness/Main-first-tick", ACT=Expression(expression))


def message_type(name):
    return {f"{COMPONENTS}interfaces/{name}.js": script("harness/MessageType").replace("Name", name)}


EMPTY_MAIN = component("harness/Main-empty")
SAY_COMMANDS = {"simulation/helpers/Orders.js": script("harness/SayCommands")}


def wait_until(condition, failure, patience=60):
    """Asks until `condition` gives something true, and returns that. `failure` is a message, or a function that gives one."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"after {patience} s, {failure() if callable(failure) else failure}")
        time.sleep(0.01)
    return result


def some(found):
    """What a search has found, as a list. A loop over nothing would pass, so finding nothing fails the test."""
    found = list(found)
    assert found, "the search has found nothing"
    return found


def call(*command, status=0, **options):
    """Runs a program to its end, which must have that status."""
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", errors="replace", timeout=600, **options)
    assert done.returncode == status, f"{command} gave {done.returncode}, not {status}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done


def tick_of(line):
    return int(re.search(r"tick (\d+)", line)[1])


def template(name, content, parent=None):
    return {f"{TEMPLATES}{name}.xml": f"<Entity{f' parent={json.dumps(parent)}' if parent else ''}>\n{content}\n</Entity>\n"}


class Running:
    """A process whose stdout and stderr are read as they come."""

    def __init__(self, case, arguments, env, program=MANIPLE):
        self.case = case
        self.process = subprocess.Popen([program, *map(str, arguments)], cwd=case.folder, env=env, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.lines = queue.Queue()
        self.seen = []
        self.reader = threading.Thread(target=lambda: [self.lines.put(line) for line in self.read()])
        self.reader.start()
        case.addCleanup(self.close)

    def read(self):
        yield from self.process.stdout
        yield None

    def expect(self, text, patience=40):
        """Skips to the next line that has the text."""
        deadline = time.monotonic() + patience
        while True:
            try:
                line = self.lines.get(timeout=max(deadline - time.monotonic(), 0))
            except queue.Empty:
                break
            if line is None or time.monotonic() > deadline:
                break
            self.seen.append(line)
            if text in line:
                return line.rstrip("\n")
        self.case.fail(f"no line with {text!r} after:\n{''.join(self.seen[-15:])}")

    def say(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def finish(self, status=0, timeout=90):
        """Waits for its end, and gives all that it printed."""
        code = self.process.wait(timeout)
        self.reader.join()
        self.seen += [line for line in self.lines.queue if line]
        self.lines.queue.clear()
        self.case.assertEqual(code, status, "".join(self.seen[-15:]))
        return "".join(self.seen)

    def stop(self):
        """Asks it to end, and gives its last line."""
        self.process.terminate()
        line = self.expect(" hash ")
        self.case.assertEqual(self.process.wait(30), 0)
        return line

    def close(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stdout.close()
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.env = {**os.environ, "XDG_DATA_HOME": str(self.folder / "home"), "XDG_CONFIG_HOME": str(self.folder / "config")}

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text, encoding="utf-8")

    def write_program(self, path, text):
        self.write(path, text)
        (self.folder / path).chmod(0o755)

    def write_zip(self, path, files):
        with zipfile.ZipFile(self.folder / path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return path

    def edit(self, path, old, new):
        text = (self.folder / path).read_text(encoding="utf-8")
        self.assertIn(old, text)
        self.write(path, text.replace(old, new))

    def line(self, path, piece, mod="m"):
        """The number of the one line of a mod's file that has that piece of text."""
        lines = (self.folder / mod / path).read_text(encoding="utf-8").splitlines()
        [number] = [number for number, line in enumerate(lines, 1) if piece in line]
        return number

    def place(self, path, piece, mod="m"):
        """That line as a message names it."""
        return f"{path}:{self.line(path, piece, mod)}"

    def mod(self, *parts, name="m", **manifest):
        """Writes a mod, or adds files to it."""
        if manifest or not (self.folder / name / "mod.json").exists():
            self.write(f"{name}/mod.json", json.dumps({"name": Path(name).name, "version": "1.0", **manifest}))
        self.write(f"{name}/globalscripts/say.js", script("harness/Say"))
        for files in parts:
            for path, text in files.items():
                self.write(f"{name}/{path}", text)
        return name

    def call(self, *command, **options):
        return call(*command, **{"cwd": self.folder, "env": self.env, **options})

    def maniple(self, *arguments, **options):
        return self.call(MANIPLE, *arguments, **options)

    def start(self, *arguments, env=None):
        return Running(self, arguments, env or self.env)

    def last_line(self, *arguments, **options):
        return self.maniple(*arguments, **options).stdout.splitlines()[-1]

    def said(self, *parts, ticks=1, flags=()):
        """What the scripts of a mod print."""
        return self.maniple("run", "--mod", self.mod(*parts), "--ticks", ticks, *flags).stdout.splitlines()[:-1]

    def failure(self, *parts, ticks=1, flags=()):
        """The message with which a mod ends `run`."""
        return self.maniple("run", "--mod", self.mod(*parts), "--ticks", ticks, *flags, status=1).stderr

    def assertHas(self, text, *pieces):
        for piece in pieces:
            self.assertIn(piece, text)
