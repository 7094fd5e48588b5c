"""What native code can and cannot do from inside a match, and what must go on working there."""

import ctypes
import errno
import os
import re
import select
import shutil
import signal
import socket
import subprocess
import unittest
from pathlib import Path

from debugger import Client
from harness import EMPTY_MAIN, MANIPLE, ROOT, Case, first_tick, script
from network import NetworkCase
from screen import ScreenCase

PROBE = os.environ.get("MANIPLE_PROBE", str(ROOT / "out/release/tests/libmaniple_probe.so"))
# The probe makes its attempts when a script prints this.
TRIGGER = 'print("run the probe\\n")'
TRIGGERING_TEST = script("sandbox/Test", TEXT="run the probe")
RUN = ["run", "--mod", "m", "--ticks", 1]
HOST = ["host", "--mod", "m", "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", 0, "--ticks", 2]
ALWAYS = {"start threads", "broker: read the mod"}
IN_A_GAME = ALWAYS | {"write a save", "use the network"}

SECCOMP = ctypes.CDLL("libseccomp.so.2")
SECCOMP.seccomp_init.restype = ctypes.c_void_p
LANDLOCK_VERSION = ctypes.CDLL(None).syscall(SECCOMP.seccomp_syscall_resolve_name(b"landlock_create_ruleset"), None, ctypes.c_size_t(0), 1)
needs_landlock = unittest.skipIf(LANDLOCK_VERSION < 1, "this kernel has no Landlock")


def without(*calls):
    """For `preexec_fn`: the kernel seems to lack these system calls."""
    def load():
        allow, fail_with = 0x7FFF0000, 0x50000
        context = ctypes.c_void_p(SECCOMP.seccomp_init(allow))
        for call in calls:
            SECCOMP.seccomp_rule_add(context, fail_with | errno.ENOSYS, SECCOMP.seccomp_syscall_resolve_name(call.encode()), 0)
        assert SECCOMP.seccomp_load(context) == 0
    return load


def outcomes(output):
    assert "the probe is done" in output, output
    return {name: result == "yes" for name, result in re.findall(r"^probe (.*): (yes|no)$", output, re.M)}


def successes(output):
    return {name for name, succeeded in outcomes(output).items() if succeeded}


class HomeCase(Case):
    """The home folder is `me`."""

    def setUp(self):
        super().setUp()
        self.env["HOME"] = str(self.folder / "me")
        self.write("me/secret", "the secret")


@needs_landlock
class Probe(HomeCase, ScreenCase):
    def setUp(self):
        super().setUp()
        self.mod(first_tick(TRIGGER), {"notes.txt": "mine"}, tickMs=10)
        (self.folder / "m/.link").symlink_to("../me")
        self.mod({".token": "private"}, name="me/work")
        self.write("me/victim", "whole")
        self.write_zip("me/letters.zip", {"letter.txt": "private"})
        for folder in "home/maniple/mods", "home/maniple/saves", "config/maniple":
            (self.folder / folder).mkdir(parents=True)
        bus = self.enterContext(socket.socket(socket.AF_UNIX))
        bus.bind(str(self.folder / "me/bus"))
        bus.listen()
        self.bus = bus
        self.env["LD_PRELOAD"] = PROBE

    def test_every_attempt_succeeds_with_no_sandbox(self):
        found = outcomes(self.maniple(*RUN, "--no-sandbox").stderr)
        self.assertLessEqual({"read", "create", "start a program"}, set(found))
        self.assertEqual([name for name, succeeded in found.items() if not succeeded], [])

    def test_a_match_cannot_read_the_home_folder_write_outside_or_start_a_program(self):
        self.assertEqual(successes(self.maniple(*RUN).stderr), ALWAYS)
        self.assertEqual([(self.folder / path).read_text() for path in ("me/secret", "me/victim", "m/notes.txt")], ["the secret", "whole", "mine"])

    def test_older_versions_of_landlock_hold_as_well(self):
        for version in range(1, min(LANDLOCK_VERSION, 3) + 1):
            self.env["PROBE_LANDLOCK"] = str(version)
            self.assertEqual(successes(self.maniple(*RUN, "--save", "me/s").stderr), ALWAYS, version)

    def test_a_file_on_the_command_line_opens_nothing_beside_it(self):
        self.write("me/orders", "")
        self.assertEqual(successes(self.maniple(*RUN, "--save", "me/s", "--record", "me/r", "--commands", "me/orders").stderr), ALWAYS)
        self.assertEqual(successes(self.maniple("replay", "me/r", "--verify", "--save", "me/s").stderr), ALWAYS)

    def test_a_folder_in_the_place_of_a_file_opens_nothing(self):
        self.write("m/simulation/components/tests/test_A.js", TRIGGERING_TEST)
        client = Client(self, "--commands", "me")
        client.begin(mod="m", commands=[], test="*")
        client.wait("exited")
        client.out.close()
        self.assertEqual(successes(client.process.stderr.read().decode()), ALWAYS)

    def test_a_link_among_the_users_mods_opens_only_a_mod(self):
        (self.folder / "home/maniple/mods/planted").symlink_to(self.folder / "me")
        self.write("me/mod.json", "{}")
        self.assertEqual(successes(self.maniple(*RUN).stderr), ALWAYS)

    def test_the_tools_run_scripts_in_it_too(self):
        self.mod({"simulation/components/tests/test_A.js": TRIGGERING_TEST})
        self.assertEqual(successes(self.maniple("test", "--mod", "m", "--junit", "me/junit.xml").stderr), ALWAYS)

    def test_a_host_keeps_the_network_and_its_own_files(self):
        self.assertEqual(successes(self.maniple(*HOST).stderr), IN_A_GAME)

    def test_the_debugger_takes_no_more_paths_once_it_is_launched(self):
        client = Client(self)
        client.begin(mod="m", ticks=1)
        client.wait("exited")
        client.out.close()
        self.assertEqual(successes(client.process.stderr.read().decode()), ALWAYS)

    def test_the_window_keeps_its_display_and_reaches_no_other_service(self):
        env = {**self.display(), "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/me/bus"}
        self.assertEqual(successes(self.start("play", "--mod", "m", "--ticks", 2, env=env).finish()), IN_A_GAME)
        self.bus.setblocking(False)
        self.assertRaises(BlockingIOError, self.bus.accept)

    def test_the_options_allow_what_they_name_and_no_more(self):
        reads = {"read", "read through /proc", "read from another thread", "broker: read"}
        self.assertEqual(successes(self.maniple(*RUN, "--allow-read", "me/secret").stderr), ALWAYS | reads)
        self.assertEqual(successes(self.maniple(*RUN, "--allow-write", "me/victim").stderr), ALWAYS | {"append"})

    def test_a_thread_that_was_started_earlier_is_told_of(self):
        self.assertEqual(self.maniple("template", "--mod", "m", "--all").stderr, "")
        self.env["PROBE_EARLY_THREAD"] = "1"
        self.assertIn("threads that were started before it", self.maniple("template", "--mod", "m", "--all").stderr)

    def test_with_no_landlock_no_program_can_be_started(self):
        found = outcomes(self.maniple(*RUN, preexec_fn=without("landlock_create_ruleset")).stderr)
        self.assertEqual((found["read"], found["start a program"]), (True, False))

    def test_with_no_seccomp_the_files_are_safe(self):
        found = outcomes(self.maniple(*RUN, preexec_fn=without("seccomp")).stderr)
        self.assertEqual((found["read"], found["create"], found["reach a local service"]), (False, False, True))


class OldKernels(HomeCase):
    def test_what_is_lacking_is_said_once_and_the_match_goes_on(self):
        self.mod(EMPTY_MAIN)
        expected = self.last_line(*RUN, "--no-sandbox")
        for lacking, word in (["landlock_create_ruleset"], "no Landlock"), (["landlock_create_ruleset", "seccomp"], "no seccomp"):
            first, second = [self.maniple(*RUN, "--save", "s", preexec_fn=without(*lacking)) for _ in range(2)]
            self.assertEqual([word in line for line in first.stderr.splitlines()], [True])
            self.assertEqual((second.stderr, second.stdout.strip()), ("", expected))
            self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), expected)


@needs_landlock
class Paths(HomeCase):
    def test_a_refused_path_is_named_with_the_option_that_allows_it(self):
        self.mod(first_tick("say(Engine.ReadJSONFile('simulation/data/a.json'))"), {".shared/a.json": "7"}, name="base")
        (self.folder / "base/simulation/data").symlink_to("../.shared")
        self.mod(dependencies=["base"])
        hidden = self.folder / "base/.shared"
        self.assertHas(self.maniple(*RUN, status=1).stderr, "base/simulation/data", "the sandbox refuses it", f"--allow-read {hidden}\n")
        self.assertEqual(self.maniple(*RUN, "--allow-read", hidden).stdout.splitlines()[0], "7")

    def test_a_save_cannot_make_the_home_folder_its_mod(self):
        self.mod(EMPTY_MAIN, name="me")
        self.maniple("run", "--mod", "me", "--ticks", 1, "--save", "s")
        load = ["run", "--load", "s", "--ticks", 1]
        self.assertHas(self.maniple(*load, status=1).stderr, f"{self.folder}/me/mod.json: error:", "the sandbox refuses it", "--allow-read")
        self.maniple(*load, "--mod", "me")

    def test_a_save_finds_its_folder_and_its_zip(self):
        self.mod(EMPTY_MAIN, name="me/base")
        shutil.make_archive(self.folder / "me/base", "zip", self.folder / "me/base")
        shutil.rmtree(self.folder / "me/base")
        self.mod(name="me/top", dependencies=["base"])
        saved = self.last_line("run", "--mod", "me/top", "--ticks", 3, "--save", "s")
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), saved)

    def test_a_zip_that_is_replaced_is_read_again(self):
        def pack(text):
            self.write_zip("me/new", {"mod.json": "{}", "simulation/components/tests/test_A.js": script("sandbox/Test", TEXT=text)})
            os.replace(self.folder / "me/new", self.folder / "me/base.zip")
        pack("first")
        watch = self.start("test", "--mod", "me/base.zip", "--mod", self.mod(), "--watch")
        watch.expect("first")
        watch.expect("waiting for a change")
        pack("second")
        self.mod(EMPTY_MAIN)
        watch.expect("second")

    def test_streams_are_inputs_and_outputs(self):
        self.mod({"simulation/helpers/Orders.js": script("sandbox/streams/Orders")})
        order = '{"tick": 1, "player": 1, "command": {}}'
        self.assertHas(self.maniple(*RUN, "--commands", "/dev/stdin", "--hashes", "/dev/stdout", input=order).stdout, '"ordered"\n1 ')
        self.write("orders", order)
        with open(self.folder / "orders", "rb") as orders, open(self.folder / "hashes", "wb") as hashes:
            streams = ["--commands", "/dev/stdin", "--hashes", f"/dev/fd/{hashes.fileno()}"]
            self.assertIn("ordered", self.maniple(*RUN, *streams, stdin=orders, pass_fds=[hashes.fileno()]).stdout)
        self.assertRegex((self.folder / "hashes").read_text(), r"^1 \w+\n$")
        os.mkfifo(self.folder / "pipe")
        run = self.start(*RUN, "--save", "pipe")
        (self.folder / "s").write_bytes((self.folder / "pipe").read_bytes())
        self.assertIn(self.last_line("run", "--load", "s", "--ticks", 0), run.finish())

    def test_an_output_is_written_through_a_link_that_was_there_but_not_through_a_later_one(self):
        self.mod(first_tick("say('started')"), tickMs=10)
        (self.folder / "link").symlink_to("me/s")
        self.maniple(*RUN, "--save", "link")
        self.maniple("dump", "me/s")
        run = self.start("run", "--mod", "m", "--watch", "--save", "later")
        run.expect("started")
        (self.folder / "later").symlink_to("me/secret")
        run.process.terminate()
        self.assertHas(run.finish(1), "later: error: cannot write", f"--allow-write {self.folder}/me/secret")
        self.assertEqual((self.folder / "me/secret").read_text(), "the secret")

    def test_a_path_to_allow_must_exist(self):
        self.mod()
        for option in "--allow-read", "--allow-write":
            self.assertHas(self.maniple(*RUN, option, "no/such", status=1).stderr, "no/such: error:", option)

    def test_a_program_follows_the_links_in_its_data_folder(self):
        """As `maniple_add_game` lays a game out."""
        game = self.folder / "me/game"
        for folder in "system", "data/mods":
            (game / folder).mkdir(parents=True)
        shutil.copy(MANIPLE, game / "system")
        for place in "starters", "types", "interface", "mods/core":
            (game / "data" / place).symlink_to(ROOT / "binaries/data" / place)
        (game / "data/mods/mine").symlink_to(self.folder / self.mod(name="me/source/mine"))
        self.assertEqual(self.call(game / "system" / Path(MANIPLE).name, "new", "addon", "--extends", "mine").stderr, "")

    def test_a_new_mod_that_fails_leaves_no_folder(self):
        self.maniple("new", "fresh", "--extends", "absent", status=1)
        self.assertFalse((self.folder / "fresh").exists())


@needs_landlock
class Broker(HomeCase):
    def watch(self):
        """A match in a process group of its own, and its broker's id."""
        self.mod(first_tick("say('started')"), tickMs=10)
        run = self.enterContext(subprocess.Popen([MANIPLE, "run", "--mod", "m", "--watch", "--save", "me/s"], cwd=self.folder, env=self.env,
                                                 text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True))
        self.addCleanup(run.kill)
        self.assertIn("started", run.stdout.readline())
        return run, int(subprocess.check_output(["pgrep", "--parent", str(run.pid)]))

    def test_it_writes_the_last_save_after_ctrl_c_and_ends_with_the_program(self):
        run, broker = self.watch()
        os.killpg(run.pid, signal.SIGINT)
        last = run.communicate(timeout=60)[0].splitlines()[-1]
        self.assertFalse(Path(f"/proc/{broker}").exists())
        self.assertEqual(self.last_line("run", "--load", "me/s", "--ticks", 0), last)

    def test_it_holds_only_its_socket_and_dies_with_a_killed_program(self):
        run, broker = self.watch()
        self.assertEqual([os.readlink(path)[:7] for path in Path(f"/proc/{broker}/fd").iterdir()], ["socket:"])
        handle = os.pidfd_open(broker)
        self.addCleanup(os.close, handle)
        # Stopped, it cannot notice that its socket has closed.
        signal.pidfd_send_signal(handle, signal.SIGSTOP)
        run.kill()
        self.assertEqual(select.select([handle], [], [], 30)[0], [handle])

    def test_its_death_is_reported(self):
        run, broker = self.watch()
        os.kill(broker, signal.SIGKILL)
        run.terminate()
        self.assertHas(run.communicate(timeout=60)[0], "me/s: error:", "broker has been killed")
        self.assertEqual(run.returncode, 1)


@needs_landlock
class Network(NetworkCase):
    def test_a_host_is_found_by_name(self):
        self.host()
        self.assertIn("in the lobby", self.maniple("status", f"localhost:{self.port}").stdout)

    def test_a_host_hands_out_a_mod_that_only_its_save_names(self):
        self.maniple(*RUN, "--save", "s")
        self.host("--ticks", 5, match=("--load", "s"))
        (self.folder / "elsewhere").mkdir()
        joined = subprocess.run([MANIPLE, "join", f"127.0.0.1:{self.port}", "--headless", "--download"], cwd=self.folder / "elsewhere",
                                env={**self.env, "XDG_DATA_HOME": str(self.folder / "a")}, capture_output=True, text=True, timeout=90)
        self.assertIn("downloaded m", joined.stderr)
