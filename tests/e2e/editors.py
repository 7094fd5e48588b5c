"""The stock tools that editors use: the TypeScript compiler and an XML validator."""

import subprocess
import unittest

from harness import ROOT, some

TSC = ROOT / "node_modules/.bin/tsc"
needs_tsc = unittest.skipUnless(TSC.exists(), "tsc is not installed; build/lint installs it")


def type_errors(*projects):
    """What tsc finds in some jsconfig.json files, a line each."""
    runs = [subprocess.Popen([TSC, "--pretty", "false", "--skipDefaultLibCheck", "--project", each], stdout=subprocess.PIPE,
                             text=True) for each in some(projects)]
    outputs = [run.communicate(timeout=600)[0] for run in runs]
    assert all(bool(output) == bool(run.returncode) for run, output in zip(runs, outputs)), outputs
    return [line for output in outputs for line in output.splitlines() if not line.startswith(" ")]


def refused_templates(grammar, folder):
    """The names of the files that xmllint refuses."""
    files = sorted(folder.rglob("*.xml"))
    lines = subprocess.run(["xmllint", "--noout", "--relaxng", grammar, *files], capture_output=True, text=True, timeout=600).stderr.splitlines()
    assert files and sum(line.endswith((" validates", " fails to validate")) for line in lines) == len(files), lines[:10]
    return [each.stem for each in files if f"{each} fails to validate" in lines]
