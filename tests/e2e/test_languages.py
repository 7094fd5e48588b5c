"""Translation, from a mod's scripts to the window; and the keyboard's layout, the clipboard and the bindings of sound."""

import json
import shutil

from harness import ROOT, script, some
from screen import ScreenCase, Window

ACTIONS = {"gui/game.json": json.dumps({"label": "Armada", "actions": {"up": {"label": "Sail on", "inputs": ["W"]}}})}
POLISH = {'msgid "Fleet"\nmsgstr ""': 'msgid "Fleet"\nmsgstr "Flota"', 'msgstr[0] ""': 'msgstr[0] "statek"',
          'msgstr[1] ""': 'msgstr[1] "{count} statki"', 'msgstr[2] ""': 'msgstr[2] "{count} statków"'}
PICTURE = "play", "--mod", "m", "--screenshot", "a.png"


class Languages(ScreenCase):
    def translate(self):
        """As a translator would, with gettext's own tools."""
        self.mod(ACTIONS, {"gui/Greeting.js": script("languages/Greeting")})
        self.maniple("strings", "--mod", "m", "--output", "m/translations/m.pot")
        self.call("msginit", "--no-translator", "--locale", "pl", "--input", "m/translations/m.pot", "--output", "m/translations/pl.po")
        text = (self.folder / "m/translations/pl.po").read_text()
        for old, new in POLISH.items():
            text = text.replace(old, new, 1)
        self.write("m/translations/pl.po", text)

    def test_the_template_has_the_texts_of_scripts_menus_and_named_fields(self):
        self.mod(ACTIONS, {"gui/Greeting.js": script("languages/Greeting"), "gui/Pieced.js": script("languages/Pieced"),
                           "simulation/templates/a.xml": '<Entity>\n<Tooltip> Say "hi" </Tooltip></Entity>',
                           "simulation/data/a.json": '{"hints": ["Row"], "id": "x"}'})
        done = self.maniple("strings", "--mod", "m", "--field", "Tooltip", "--field", "hints")
        self.assertHas(done.stdout, '#: gui/Greeting.js:1\nmsgid "Fleet"', 'msgctxt "verb"\nmsgid "Fleet"', 'msgid "Hello, {name}"',
                       "#. TRANSLATORS: Shown at the top, in one line.\n#: gui/Greeting.js:7\n#, python-brace-format\n"
                       'msgid "{count} ship"\nmsgid_plural "{count} ships"', 'msgid "Armada"', 'msgid "Sail on"', 'msgid "Row"',
                       '#: simulation/templates/a.xml:2\nmsgid "Say \\"hi\\""')
        self.assertNotIn('"x"', done.stdout)
        self.assertIn("gui/Pieced.js:1: warning: this text is put together", done.stderr)

    def test_the_systems_language_is_used_unless_the_player_has_chosen_one(self):
        self.translate()
        self.env["LANGUAGE"] = "pl_PL:en"
        self.assertIn("Flota: statek, 3 statki, 5 statków; Fleet", self.maniple(*PICTURE).stdout)
        self.write("config/maniple/options.json", '{"options": {"language": "en"}}')
        self.assertIn("Fleet: 1 ship, 3 ships, 5 ships; Fleet", self.maniple(*PICTURE).stdout)

    def test_the_options_change_the_language_and_a_translation_hotloads(self):
        self.translate()
        window = self.open("play", "--mod", "m")
        window.press("Escape", "Up", "Up", "Up", "Return", "Down", "Down", "Down", "Return", *["Down"] * 4, "Return")
        window.expect("reloaded the interface")
        window.press("Escape", "Escape", "x")
        window.expect("Flota: statek")
        self.edit("m/translations/pl.po", "Flota", "Armada")
        window.expect("reloaded the interface")
        window.press("x")
        window.expect("Armada: statek")

    def test_a_broken_file_fails_check_and_gives_one_warning_in_play(self):
        self.mod({"gui/Greeting.js": script("languages/Greeting"), "translations/pl.po": 'msgid "Fleet"\nmsgstr "Flota',
                  "translations/polish.po": ""})
        self.env["LANGUAGE"] = "pl"
        done = self.maniple(*PICTURE)
        self.assertIn("Fleet: 1 ship", done.stdout)
        self.assertEqual(done.stderr.count("translations/pl.po:2: warning: this string has no closing quote"), 1)
        done = self.maniple("check", "--mod", "m", status=1)
        self.assertHas(done.stdout + done.stderr, "translations/pl.po:2: error", "translations/polish.po: warning: this file is never used")

    def test_the_menus_translations_are_sound_and_complete(self):
        self.maniple("strings", "--menus", "--output", "menus.pot")
        for path in some((ROOT / "binaries/data/interface/translations").glob("*.po")):
            self.call("msgcmp", path, "menus.pot")
            self.call("msgfmt", "--check-format", "--output", "menus.mo", path)

    def test_the_systems_fonts_can_be_read_in_the_sandbox(self):
        self.env["LANGUAGE"] = "zh_CN"
        self.assertEqual(self.maniple("play", "--screenshot", "a.png").stderr, "")

    def test_a_mod_keeps_its_own_globals_of_the_same_names(self):
        self.mod(ACTIONS, {"gui/A.js": script("languages/OwnNames")})
        self.assertIn("keys place plural own W", self.maniple(*PICTURE).stdout)

    def test_keys_are_named_and_shortcuts_found_by_the_layout(self):
        self.mod(ACTIONS, {"gui/A.js": script("languages/Typing")})
        env = self.display()
        self.call("setxkbmap", "fr", env=env)
        window = Window(self, env, ["play", "--mod", "m"])
        us_w, us_q, us_x, us_v, us_2 = "25", "24", "53", "55", "11"  # X's codes for these places
        window.press(us_w)
        window.expect("the key is labelled Z")
        window.click(50, 20)
        window.press(us_q, us_2, f"ctrl+{us_q}", f"ctrl+{us_x}", f"ctrl+{us_v}", f"ctrl+{us_v}", "Return")
        window.expect("typed [aéaé]")

    def test_a_script_steers_a_sound_and_a_misspelt_setting_is_named(self):
        self.mod({"gui/A.js": script("languages/Sounds")})
        shutil.copytree(ROOT / "binaries/data/mods/invaders/audio", self.folder / "m/audio")
        done = self.maniple(*PICTURE, status=1)
        self.assertHas(done.stdout + done.stderr, "playing: true, then false", 'no setting "lop"; did you mean "loop"?')
