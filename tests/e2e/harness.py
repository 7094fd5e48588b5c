"""Runs the executable as a user would, on mods that each test writes into a folder of its own."""

import contextlib
import json
import os
import queue
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
ROOT = TESTS.parent
MANIPLE = os.environ.get("MANIPLE", str(ROOT / "binaries/system/maniple"))
COMPONENTS = "simulation/components/"
TEMPLATES = "simulation/templates/"
MAIN = COMPONENTS + "Main.js"
ANYTHING = "static Schema = \"<ref name='anything'/>\";"


def component(name, body="", system=False):
    """The files of a component type with an interface of the same name. The body starts on line 2."""
    register = "RegisterSystemComponentType" if system else "RegisterComponentType"
    return {
        f"{COMPONENTS}interfaces/{name}.js": f'Engine.RegisterInterface("{name}");',
        f"{COMPONENTS}{name}.js": f'class {name} {{\n{body}\n}}\nEngine.{register}(IID_{name}, "{name}", {name});\n',
    }


def main(body):
    return component("Main", body, system=True)


def first_tick(code):
    return main(f"OnUpdate() {{ if (Engine.GetTick() > 1) return; {code} }}")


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

    def mod(self, *parts, name="m", **manifest):
        """Writes a mod, or adds files to it."""
        if manifest or not (self.folder / name / "mod.json").exists():
            self.write(f"{name}/mod.json", json.dumps({"name": Path(name).name, "version": "1.0", **manifest}))
        self.write(f"{name}/globalscripts/say.js", 'function say(...values) { print(values.map(uneval).join(" ") + "\\n"); }')
        for files in parts:
            for path, text in files.items():
                self.write(f"{name}/{path}", text)
        return name

    def maniple(self, *arguments, status=0, **options):
        done = subprocess.run([MANIPLE, *map(str, arguments)], cwd=self.folder, env=self.env, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=600, **options)
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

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
