"""The rows of the determinism matrix: each a build, and a way to run it."""

import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SYSROOTS = ROOT / "out/sysroots"


@dataclass
class Row:
    about: str
    preset: str = "release"
    packages: tuple = ()  # Groups of build/packages.
    launcher: tuple = ()
    flags: tuple = ()
    threads: int = 1
    env: dict = field(default_factory=dict)
    sysroot: str = ""
    locale: str = ""
    debian: str = ""  # The release in whose tree it is built and run; this machine if empty.

    def prepare(self, folder, program, may_build, trees):
        """Gives a function that runs the row's program with some arguments."""
        launcher = self.launcher
        if self.debian:
            tree = [ROOT / "build/try-debian", "--keep", trees, self.debian]
            launcher, program = (*tree, "run", "env", f"XDG_DATA_HOME={folder / 'home'}"), None
            if may_build:
                subprocess.run([*tree, "build"], check=True, stdout=sys.stderr)
            may_build = False
        if may_build:
            subprocess.run([ROOT / "build/packages", "build", "test", *self.packages], check=True)
        if may_build and not program:
            if self.sysroot:
                subprocess.run([ROOT / "build/sysroot", self.sysroot], check=True)
            subprocess.run([ROOT / "build/compile", self.preset, "maniple"], check=True)
        program = Path(program or ROOT / ("binaries" if self.preset == "release" else f"out/{self.preset}") / "system/maniple").absolute()
        if not program.is_file() and not self.debian:
            raise RuntimeError(f"{program} is missing; leave out --no-build, or the rows of the preset {self.preset}")

        env = {**os.environ, "LC_ALL": "C", "TZ": "UTC", "XDG_DATA_HOME": str(folder / "home"), **self.env}
        if self.locale:
            # In a folder of our own, because the machine's may lack it, and would then fall back to C with no word.
            subprocess.run(["localedef", "-i", self.locale, "-f", "UTF-8", folder / f"{self.locale}.UTF-8"], check=True)
            env.update(LOCPATH=str(folder), LC_ALL=f"{self.locale}.UTF-8", LANG=f"{self.locale}.UTF-8")

        def run(command, *arguments):
            # An emulated or unoptimised tick can be slow without being stuck.
            flags = [*self.flags, "--script-timeout", 0] if command in ("run", "replay", "host", "join") else []
            flags += ["--threads", self.threads] if command == "run" else []
            return subprocess.run([*map(str, [*launcher, program, command, *arguments, *flags])], env=env, cwd=folder,
                                  capture_output=True, encoding="utf-8", errors="replace")

        if (tried := run("--version")).returncode != 0:
            raise RuntimeError(f"{program} does not run here (status {tried.returncode}): {tried.stderr.strip()}")
        return run


ROWS = {
    "release": Row("GCC, optimised, with the JIT, on one thread"),
    "no-jit": Row("The same, with scripts interpreted", flags=("--no-jit",)),
    "locale": Row("The same, in Turkish and at UTC+5:45, on 8 threads, with the C library's FMA and AVX code off", locale="tr_TR", threads=8,
                  env={"TZ": "<+0545>-5:45", "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX,-AVX512F"}),
    "no-fma": Row("The same, on an emulated x86-64 with no FMA and no AVX", packages=("qemu",), launcher=("qemu-x86_64", "-cpu", "Nehalem")),
    "clang": Row("Clang, optimised", "clang", ("clang",), threads=2),
    "fma": Row("Clang, a debug build, compiled for FMA", "fma", ("clang",), threads=2),
    "i386": Row("GCC for 32-bit x86", "i386", ("i386",), sysroot="i386", threads=2),
    "i386-int": Row("The same, with scripts interpreted, which is on the x87 unit", "i386", ("i386",), sysroot="i386", flags=("--no-jit",)),
    "arm64": Row("GCC for ARM64, under qemu-user", "arm64", ("arm64", "qemu"), ("qemu-aarch64", "-L", SYSROOTS / "arm64"), sysroot="arm64", threads=2),
    "js102": Row("GCC 12 and SpiderMonkey 102, in a tree of Debian 12; it needs root", debian="12", threads=2),
    "js128": Row("GCC 14 and SpiderMonkey 128, in a tree of Debian 13; it needs root", debian="13", threads=2),
    "js128-int": Row("The same, with scripts interpreted", debian="13", flags=("--no-jit",)),
}
