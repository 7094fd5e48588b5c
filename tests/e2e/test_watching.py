"""Hotloading while folders are replaced, files are away and the kernel's watches fail."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

from harness import COMPONENTS, MAIN, MANIPLE, TEMPLATES, Case, Running, component, script, template


def speaker(word):
    """Prints the word, and its age less the tick, which stays 0 for as long as its data is kept."""
    return component("watching/speaker/Main", WORD=word)


class Watching(Case):
    def setUp(self):
        super().setUp()
        self.root = self.folder / self.mod(speaker("one"), tickMs=10)

    def watch(self, *flags, mod="m", first="one 0"):
        self.game = self.start("run", "--mod", mod, "--watch", *flags)
        self.game.expect(first)

    def says(self, word):
        self.assertEqual(self.game.expect(word + " "), word + " 0")

    def reword(self, word, name="m"):
        self.mod(speaker(word), name=name)
        self.says(word)

    def copy(self, word):
        shutil.copytree(self.root, self.folder / "new")
        return self.folder / self.mod(speaker(word), name="new")

    def link(self, path, target):
        (self.folder / ".link").symlink_to(target)
        os.replace(self.folder / ".link", self.folder / path)

    def replace_each_folder(self):
        for index, part in enumerate(["", "simulation", COMPONENTS]):
            new = self.copy(f"renamed{index}")
            (self.root / part).rename(self.folder / f"old{index}")
            (new / part).rename(self.root / part)
            self.says(f"renamed{index}")
            self.reword(f"edited{index}")
            shutil.rmtree(new, ignore_errors=True)
            new = self.copy(f"copied{index}")
            shutil.rmtree(self.root / part)
            shutil.copytree(new / part, self.root / part)
            self.says(f"copied{index}")
            self.reword(f"again{index}")
            shutil.rmtree(new)

    def test_a_replaced_folder(self):
        self.watch("--record", "r")
        self.replace_each_folder()
        self.assertEqual(self.game.stop(), self.last_line("replay", "r", "--verify"))

    def test_a_swapped_link_to_the_mod(self):
        self.link("current", "m")
        self.watch(mod="current")
        self.link("current", self.copy("two"))
        self.says("two")
        self.reword("three", name="new")

    def test_a_swapped_link_in_the_mod(self):
        (self.copy("two") / "simulation").rename(self.root / ".two")
        (self.root / "simulation").rename(self.root / ".one")
        self.link("m/.now", ".one")
        self.link("m/simulation", ".now")
        self.watch()
        self.link("m/.now", ".two")
        self.says("two")
        self.reword("three")
        self.link("m/simulation", ".one")
        self.says("one")
        self.reword("four")

    def test_an_overflowing_queue_hides_no_new_folder(self):
        self.watch()
        self.game.process.send_signal(signal.SIGSTOP)
        for _ in range(int(Path("/proc/sys/fs/inotify/max_queued_events").read_text()) // 2):
            (self.root / "noise").touch()
            (self.root / "noise").unlink()
        self.mod({"simulation/helpers/Word.js": "print('first word\\n');"})
        self.game.process.send_signal(signal.SIGCONT)
        self.game.expect("first word")
        self.mod({"simulation/helpers/Word.js": "print('second word\\n');"})
        self.game.expect("second word")

    def start_with_limit(self, limit, count, *arguments):
        """In a user namespace, whose limits are its own."""
        wrapper = ["-Ur", "sh", "-c", f'echo {count} > /proc/sys/user/max_inotify_{limit} && exec "$@"', "sh"]
        if subprocess.run(["unshare", *wrapper, "true"], capture_output=True).returncode != 0:
            self.skipTest("there are no user namespaces here")
        return Running(self, [*wrapper, MANIPLE, *arguments], self.env, program="unshare")

    def test_with_no_inotify_instance_left(self):
        self.game = self.start_with_limit("instances", 0, "run", "--mod", "m", "--watch")
        self.says("one")
        self.replace_each_folder()

    def test_watches_run_out_during_the_match(self):
        self.game = self.start_with_limit("watches", 6, "run", "--mod", "m", "--watch")
        self.says("one")
        for word in "first", "second":
            self.mod({f"simulation/data/{name}/a.json": "1" for name in "abcdef"}, {"simulation/helpers/Word.js": f"print('{word} word\\n');"})
            self.game.expect(word + " word")
        self.reword("two")

    def test_check_follows_a_replaced_folder_with_no_watches(self):
        check = self.start_with_limit("watches", 0, "check", "--mod", "m", "--watch")
        check.expect("waiting for a change")
        new = self.copy("two")
        (new / MAIN).write_text("\n\n(")
        self.root.rename(self.folder / "old")
        new.rename(self.root)
        check.expect("Main.js:3")

    def test_a_script_that_is_away_keeps_its_state_and_holds_up_no_edit(self):
        self.watch()
        (self.root / MAIN).unlink()
        self.mod({"simulation/helpers/Word.js": "print('a word\\n');"})
        self.game.expect("a word")
        self.game.expect("would lose the state of its Main")
        self.says("one")
        self.reword("two")
        self.assertNotIn("dropped", "".join(self.game.seen))

    def test_an_emptied_script_keeps_its_state(self):
        self.watch()
        (self.root / MAIN).write_text("")
        self.game.expect("would lose the state of its Main")
        self.reword("two")

    def test_a_template_that_is_away_lets_no_earlier_one_take_a_component(self):
        self.mod(template("a", ""), component("watching/template/Unit"), component("watching/template/Main"))
        self.mod(template("a", "<Unit/>"), name="addon", dependencies=["m"])
        self.watch(mod="addon", first='"unit" 0')
        (self.folder / "addon" / TEMPLATES / "a.xml").unlink()
        self.game.expect("would lose the state of its Unit")
        self.mod(template("a", "<Unit/><Position/>"), name="addon")
        self.game.expect("reloaded " + TEMPLATES)
        self.says('"unit"')

    def test_a_helper_that_is_in_use_stays(self):
        self.mod({"simulation/helpers/Word.js": script("watching/helper/Word")}, component("watching/helper/Main"))
        self.watch()
        (self.root / "simulation/helpers/Word.js").unlink()
        self.game.expect("the global Word, which is still in use")
        self.says("one")
        self.mod(speaker("two"))
        self.assertIn("Word.js", self.game.expect("reloaded"))

    def test_a_data_file_is_away_for_a_moment(self):
        self.mod({"simulation/data/a.json": '{"word": "one"}'}, component("watching/data-file/Main"))
        self.watch()
        (self.root / "simulation/data/a.json").unlink()
        # An edit is held back while a file is missing, so once it shows, the engine has stopped waiting for the file.
        self.mod({"simulation/helpers/Word.js": "print('a word\\n');"})
        self.game.expect("a word")
        self.mod({"simulation/data/a.json": '{"word": "two"}'})
        self.says("two")

    def test_a_deleted_component_with_no_state_goes(self):
        self.mod(component("watching/stateless/Bell"))
        self.watch()
        (self.root / COMPONENTS / "Bell.js").unlink()
        self.game.expect("reloaded " + COMPONENTS + "Bell.js")
        self.says("one")
        self.says("one")
        self.assertEqual(self.game.seen[-2:], ["one 0\n"] * 2)

    def test_a_renamed_script_keeps_its_state(self):
        self.watch()
        (self.root / MAIN).unlink()
        self.mod({COMPONENTS + "Other.js": speaker("two")[MAIN]})
        self.says("two")

    def test_what_cannot_be_reloaded_says_so(self):
        field = 'maniple map 1\nsize 4\nsettings\n{"TriggerScripts": ["story.js"]}\nend\n'
        self.mod({"maps/field.map": field, "maps/other.map": field, "maps/story.js": "1;"})
        self.watch("--map", "field")
        self.mod({"maps/other.map": field + "water 1\n"})
        self.reword("two")
        self.assertNotIn("restart", "".join(self.game.seen))
        for path, text in ("mod.json", '{"name": "m", "tickMs": 20}'), ("maps/field.map", field + "water 1\n"), ("maps/story.js", "2;"):
            self.write("m/" + path, text)
            self.assertIn(path, self.game.expect("needs a restart"))
