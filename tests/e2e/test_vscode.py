"""The VS Code extension's logic and its package. build/try-vscode tries it in the editor itself."""

import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from editors import needs_tsc
from harness import MANIPLE, ROOT, Case, some

EXTENSION = ROOT / "editors/vscode"
PACKAGE = json.loads((EXTENSION / "package.json").read_text())


class Extension(Case):
    @needs_tsc
    def test_its_logic(self):
        self.call("node", "--test", EXTENSION / "tests/logic.test.js", env={**self.env, "MANIPLE": str(Path(MANIPLE).absolute())})

    def test_the_package_is_reproducible_and_has_all_that_it_names(self):
        for name in "a.vsix", "b.vsix":
            self.call(ROOT / "build/vsix", name)
        self.assertEqual((self.folder / "a.vsix").read_bytes(), (self.folder / "b.vsix").read_bytes())
        with zipfile.ZipFile(self.folder / "a.vsix") as archive:
            manifest = ElementTree.fromstring(archive.read("extension.vsixmanifest"))
            named = [PACKAGE["main"], *(each["url"] for each in PACKAGE["contributes"]["jsonValidation"])]
            for script in some(name for name in archive.namelist() if name.endswith(".js")):
                required = re.findall(r'require\("(?!node:|vscode")(.*?)"\)', archive.read(script).decode())
                named += [f"src/{each}.js" for each in required]
            wanted = {str("extension" / Path(each)) for each in named} | {each.get("Path") for each in some(manifest.iterfind(".//{*}Asset"))}
            self.assertLessEqual(wanted, set(archive.namelist()))
        self.assertIn(manifest.find(".//{*}Identity").get("Version"), self.maniple("--version").stdout)

    def test_it_provides_the_debug_type_of_a_new_mod_with_every_option_of_the_command(self):
        [debugger] = PACKAGE["contributes"]["debuggers"]
        launches = json.loads((ROOT / "binaries/data/starters/editor/.vscode/launch.json").read_text())["configurations"]
        self.assertEqual({each["type"] for each in launches}, {debugger["type"]})
        options = set(some(re.findall(r"^  --([\w-]+)", self.maniple("debug", "--help").stdout, re.M)))
        keys = set(debugger["configurationAttributes"]["launch"]["properties"])
        self.assertEqual(options - {"port", "no-direct-reads", "help"}, keys - {"cwd", "stopOnEntry"})

    def test_check_knows_each_key_that_the_schema_of_mod_json_has(self):
        keys = json.loads((EXTENSION / "schemas/mod.schema.json").read_text())["properties"]
        values = {key: [] if each.get("$ref", "").endswith("mods") else 50 if key == "tickMs" else "m" for key, each in keys.items()}
        del values["defaultMap"]
        self.write("m/mod.json", json.dumps(values))
        self.assertIn("0 errors, 0 warnings", self.last_line("check", "--mod", "m"))
