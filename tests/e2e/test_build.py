"""What build/packages and build/compile say when a system lacks something. They run in a copy, with stand-ins for apt."""

import os
import shutil

from harness import ROOT, Case


class BuildScripts(Case):
    def setUp(self):
        super().setUp()
        for name in "build", "libraries":
            shutil.copytree(ROOT / name, self.folder / name)
        for name in "CMakeLists.txt", "CMakePresets.json":
            shutil.copy(ROOT / name, self.folder)
        (self.folder / "bin").mkdir()
        for tool in "bash", "awk", "dirname", "env", "grep", "mkdir", "mktemp", "rm", "sed", "touch", "tr", "xargs":
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool))

    def stand_in(self, name, script):
        self.write_program(f"bin/{name}", f"#!/bin/sh\n{script}\n")

    def script(self, *command, status, **variables):
        """The lines of its stderr. By default it finds only the programs in bin/."""
        env = {"PATH": str(self.folder / "bin"), "TMPDIR": str(self.folder), **variables}
        return self.call(*command, env=env, status=status).stderr.splitlines()

    def test_a_system_without_apt_is_told_once_what_is_needed(self):
        self.assertIn("  SpiderMonkey 128 or 102", self.script("build/packages", "build", status=0))
        self.assertEqual(self.script("build/packages", "build", status=0), [])

    def test_a_failed_install_gives_its_cause(self):
        self.stand_in("dpkg-query", "exit 1")
        self.stand_in("apt-cache", "")
        self.stand_in("sudo", 'exec env "$@"')
        self.stand_in("true", "")
        for said, cause in [("W: Failed to fetch it", "check the network"), ("E: dpkg was interrupted", "dpkg --configure -a"),
                            ("E: Could not get lock", "let it finish"), ("E: Something else", '"Something else"')]:
            self.stand_in("apt-get", f"[ $1 != indextargets ] || exit 0; echo '{said}' >&2; exit 100")
            lines = self.script("build/packages", "measure", status=1)
            self.assertNotIn(said, lines)
            self.assertRegex(lines[-1], "^error: packages could not be installed: ")
            self.assertIn(cause, lines[-1])

    def test_missing_libraries_are_named_in_one_line_and_a_failure_leaves_nothing_behind(self):
        path = os.environ["PATH"]
        [line] = self.script("build/compile", "release", status=1, PATH=path, CXX="no-such-compiler")
        self.assertIn("no C++ compiler that works", line)
        [line] = self.script("build/compile", "release", status=1, PATH=path, PKG_CONFIG_LIBDIR=str(self.folder))
        self.assertHas(line, "error: Maniple needs ", "SpiderMonkey", "libzip", "development files")

    def test_an_old_compiler_is_named_in_one_line(self):
        self.stand_in("old++", 'exec g++ -U__GNUC__ -D__GNUC__=11 "$@"')
        [line] = self.script("build/compile", "release", status=1, PATH=os.environ["PATH"], CXX=str(self.folder / "bin/old++"))
        self.assertRegex(line, r"needs GCC 12 .*old\+\+ is 11\.")
