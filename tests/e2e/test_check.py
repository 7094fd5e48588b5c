"""`maniple check`. In these mods, a line that ends in `!error TEXT` or `!warning TEXT` must be reported so, and no other may be."""

import json
import re

from harness import EMPTY_MAIN, MAIN, Case, component


class Check(Case):
    def assertFinds(self, *parts, **manifest):
        self.mod(*parts, **manifest)
        expected = sorted((path, number, *mark.groups()) for files in parts for path, text in files.items()
                          for number, line in enumerate(text.split("\n"), 1) for mark in re.finditer(r"!(error|warning) (.*?)(?= -->| !|$)", line))
        status = int(any(each[2] == "error" for each in expected))
        found = json.loads(self.maniple("check", "--mod", "m", "--json", status=status).stdout)["diagnostics"]
        found.sort(key=lambda each: (each["file"], each["line"], each["severity"]))
        self.assertEqual([(each["file"], each["line"], each["severity"]) for each in found], [each[:3] for each in expected], json.dumps(found, indent=1))
        for each, (*_, text) in zip(found, expected):
            self.assertIn(text, each["message"] + each["details"])

    def test_an_add_on_is_not_warned_of_its_dependency_s_habits(self):
        self.mod(component("check/dependency/Main"), name="base")
        self.assertFinds({}, dependencies=["base"])
        self.assertIn("0 errors, 1 warning", self.last_line("check", "--mod", "base"))
        self.maniple("check", "--mod", "base", "--strict", status=1)

    def test_the_watch_checks_again_after_each_change_and_outlives_a_broken_manifest(self):
        watch = self.start("check", "--mod", self.mod(EMPTY_MAIN), "--watch", "--json")
        self.assertEqual(json.loads(watch.expect('"errors"'))["errors"], 0)
        self.mod(component("check/watch/Main-misspelt"))
        self.assertEqual(json.loads(watch.expect("OnUpdat"))["diagnostics"][0]["file"], MAIN)
        self.write("m/mod.json", "{")
        watch.expect("mod.json:1")
        self.mod(EMPTY_MAIN, version="2")
        watch.expect('"errors":0')
        watch.process.terminate()
        watch.finish()

    def test_the_bundled_mods_have_no_fault(self):
        for mod in "core", "volley", "invaders", "public":
            self.maniple("check", "--mod", mod, "--strict")
