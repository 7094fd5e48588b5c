"""`maniple check`. In these mods, a line that ends in `!error TEXT` or `!warning TEXT` must be reported so, and no other may be."""

import json
import re

from harness import ANYTHING, COMPONENTS, MAIN, TEMPLATES, Case, component, main, template

SIBLING = "Sibling(iid) { return Engine.QueryInterface(this.entity, iid); }"


def text_fields(*names):
    return "static Schema = `" + "".join(f"<optional><element name='{name}'><text/></element></optional>" for name in names) + "`;"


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

    def test_every_kind_of_fault_is_reported_in_one_pass(self):
        self.assertFinds(
            component("Health", f"""{text_fields("Max", "Icon")}
                OnUpdat() {{}} // !error did you mean OnUpdate?
                OnGlobalBoom() {{}} // !error add Engine.RegisterMessageType("Boom")
                onDestroy() {{}} // !warning did you mean OnDestroy?
                Once() {{}}
                OnUpdate() {{ Engine.QueryInterface(this.entity, IID_Position).JumpTo(1, 1); }}
                Die() {{
                    Engine.AddEntity("corpse"); // !error did you mean "corpses"?
                    ++Health.deaths;
                    return Date.now(); // !warning Engine.GetTick()
                }}"""),
            template("corpses", "<Position/>"),
            template("a", """<Health> <!-- !error needs the interface Position, because OnUpdate in simulation/components/Health.js uses it; add <Position> -->
                <Mxa>1</Mxa> <!-- !error did you mean <Max>? -->
                <Icon>art/hart.png</Icon> <!-- !warning did you mean "art/heart.png"? -->
                </Health>"""),
            {"art/heart.png": "", TEMPLATES + "b.xml": '<Entity parent="corpsse"/> <!-- !error did you mean "corpses"? -->'})

    def test_a_script_that_does_not_load_hides_no_other_fault_and_causes_none(self):
        self.assertFinds(
            {COMPONENTS + "interfaces/Gun.js": 'Engine.RegisterInterface("Gun"); }} // !error SyntaxError'},
            main("""OnUpdate() { Engine.QueryInterface(1, IID_Gun);
                Engine.GetTik(); // !error did you mean GetTick?
                }"""),
            template("a", "<Gun/>"))

    def test_template_names_are_followed_through_functions_constants_and_fields(self):
        self.assertFinds(
            {"simulation/helpers/Spawn.js": """const place = (x, name) => Engine.AddEntity(name);
                Engine.RegisterGlobal("Spawn", function(name) { return place(0, name); });
                Engine.RegisterGlobal("Maybe", name => name === "none" ? 0 : Engine.AddEntity(name));"""},
            component("Gun", f"""{text_fields("Shot", "Spare", "Label")}
                Fire(big) {{
                    const usual = "shots/blot"; // !error did you mean "shots/bolt"?
                    Spawn(big ? "shots/bolt" : usual);
                    this.Drop("shots/bolt.xml"); // !error leave out the .xml
                    Maybe("none"); // !warning there is no template "none"
                    Spawn(this.template.Shot);
                    Spawn(`shots/${{big}}`);
                    Spawn("shots/later"); // check: allow
                    if (this.template.Spare != "nothing") Engine.AddLocalEntity(this.template.Spare);
                }}
                Drop(name) {{ Spawn(name); }}"""),
            component("Yard", """static Schema = `<element name="Makes"><attribute name="datatype"/><ref name="templateName"/></element>
                <element name="Music"><ref name="filePath"/></element>`;"""),
            template("shots/bolt", "<Position/>"),
            template("template_gun", "<Gun><Shot>to be filled in</Shot></Gun>"),
            template("good", "<Gun><Shot>shots/bolt</Shot><Label>Fast and/or loud</Label></Gun>", "template_gun"),
            template("bad", """<Gun><Shot>rocket</Shot> <!-- !error Gun/Shot: there is no template "rocket" -->
                <Spare>nothing</Spare> <!-- !warning Gun/Spare -->
                <Label>shots/bolts</Label> <!-- !warning did you mean "shots/bolt"? -->
                </Gun><Yard><Makes datatype="tokens">good units/{civ}/x godo</Makes> <!-- !error did you mean "good"? -->
                <Music>tune.ogg</Music> <!-- !warning there is audio/tune.ogg -->
                </Yard>"""),
            template("child", '<Yard><Makes datatype="tokens">bad</Makes></Yard>', "bad"),
            {"audio/tune.ogg": ""})

    def test_art_and_data_that_scripts_name_must_exist(self):
        self.assertFinds(
            main("""OnUpdate() { Engine.EmitEvent("sound", "audio/pop.wav");
                Engine.EmitEvent("sound", "audio/Pop.wav"); // !warning did you mean "audio/pop.wav"?
                Engine.EmitEvent("sound", "audio/step" + 1 + ".wav");
                Engine.ReadJSONFile("simulation/data/sound.json"); // !error did you mean "simulation/data/sounds.json"?
                }"""),
            component("Look", ANYTHING), template("a", "<Look><Icon>units/big ship.png</Icon></Look>"),
            {"audio/pop.wav": "", "art/units/big ship.png": "", "gui/game.json": '{"actions": {"fire": {}}}',
             "simulation/data/sounds.json": '["audio/pop.wav",\n"audio/gone.wav", " !warning audio/gone.wav !"]',
             "gui/Hud.js": """Gui.OnFrame(() => { World.Select("Main"); Actions.IsHeld("fire");
                Draw.Image("art/none.png"); // !warning no loaded mod has the file "art/none.png"
                World.Get(1, "Mian"); // !warning did you mean Main?
                Actions.WasPressed("fier"); // !error did you mean fire?
                });"""})

    def test_a_component_s_needs_are_declared_or_read_from_its_code(self):
        self.assertFinds(
            component("Anchor", f"{SIBLING} Init() {{ this.Moor(); }} Moor() {{ this.Sibling(IID_Position); }}"),
            component("Banner", "static Needs = [IID_Ownership];"),
            component("Cannon", "Fire() { const owner = Engine.QueryInterface(this.entity, IID_Ownership); return owner.GetOwner(); }"),
            component("Drifter", f"""{text_fields("Moves")} {SIBLING} OnUpdate() {{
                Engine.QueryInterface(this.entity, IID_Ownership)?.GetOwner();
                const vision = Engine.QueryInterface(this.entity, IID_Vision);
                if (vision) vision.GetRange();
                if (!this.template?.Moves) return;
                this.Sibling(IID_Position); }}"""),
            main(f"""{SIBLING} OnUpdate() {{ this.Sibling(IID_RangeManager);
                this.Sibling(IID_Banner); // !error which no system component has
                }}"""),
            template("early", "<Position/>\n<Anchor/> <!-- !error is made before <Position>, but Moor in -->"),
            template("template_flag", "<Banner/> <!-- !error in the template lost -->"),
            template("lost", "", "template_flag"), template("owned", "<Ownership/><Cannon/>", "template_flag"),
            template("loose", "<Drifter/>\n<Cannon/> <!-- !warning because Fire in -->\n<Vision><Range>1</Range></Vision> <!-- !warning it does nothing without one -->"))

    def test_fields_that_cannot_be_saved_are_found_and_state_outside_components_is_no_fault(self):
        self.assertFinds(
            {"globalscripts/Shared.js": "var total = 0;",
             "simulation/helpers/Tables.js": """let count = 0; const seen = new Set();
                Engine.RegisterGlobal("Note", id => { ++count; seen.add(id); global.last = ++total; });""",
             COMPONENTS + "interfaces/Old.js": 'Engine.RegisterInterface("Old");',
             COMPONENTS + "Old.js": """function Old() {}
                Old.prototype.shared = []; Old.prototype.own = [];
                Old.prototype.Init = function() { this.own = []; this.own.push(1);
                    this.shared.push(1); };
                Engine.RegisterComponentType(IID_Old, "Old", Old);
                Old.prototype.OnUpdate = function() {}; // !warning Engine.ReRegisterComponentType"""},
            component("Keeper", """static made = 0; static pick = () => 1;
                #secret = 1; // !error is private, and cannot be saved
                later = () => 1; // !error Keeper.later is a function
                Init() { ++this.constructor.made; }
                Watch() { this.weak = new WeakMap(); } // !warning is a WeakMap"""),
            component("Careful", "#secret = 1; Serialize() { return this.#secret; } Deserialize(data) { this.#secret = data; }"))

    def test_calls_that_depend_on_the_machine_and_unknown_globals_are_reported(self):
        self.assertFinds(
            {"simulation/helpers/Secret.js": "function Hidden() {}"},
            main("""Run({ a, b: [c = a], ...rest }) { Math.random(); new Date(5); c; rest; arguments; InitAttributes; say;
                new Date(); // !warning always the start of 1970
                "a".localeCompare("b"); // !error the machine's language
                setTimeout(() => 1); // !error use Engine.GetTick() or the Timer
                performance.now(); // !error no clock
                new WeakRef(this); // !error when garbage is collected
                console.log(1); // !error use print
                IID_Positon; // !error did you mean IID_Position?
                MT_Boom; // !error add Engine.RegisterMessageType("Boom")
                Hidden(); // !error private to simulation/helpers/Secret.js
                fromSomeMap(); // !warning fromSomeMap is not defined
                if (typeof Optional === "function") Optional();
                for (var i of []) { } label: try { break label; } catch (e) { e; i; } }"""))

    def test_an_add_on_is_not_warned_of_its_dependency_s_habits(self):
        self.mod(main("OnUpdate() { Date.now(); }"), name="base")
        self.assertFinds({}, dependencies=["base"])
        self.assertIn("0 errors, 1 warning", self.last_line("check", "--mod", "base"))
        self.maniple("check", "--mod", "base", "--strict", status=1)

    def test_a_missing_default_map_is_an_error(self):
        self.mod({"maps/scenarios/valley.map": "maniple map 1\nsize 16\n"}, defaultMap="scenarios/valey")
        self.assertIn('does not exist; did you mean "scenarios/valley"?', self.maniple("check", "--mod", "m", status=1).stdout)

    def test_the_watch_checks_again_after_each_change_and_outlives_a_broken_manifest(self):
        watch = self.start("check", "--mod", self.mod(main("")), "--watch", "--json")
        self.assertEqual(json.loads(watch.expect('"errors"'))["errors"], 0)
        self.mod(main("OnUpdat() {}"))
        self.assertEqual(json.loads(watch.expect("OnUpdat"))["diagnostics"][0]["file"], MAIN)
        self.write("m/mod.json", "{")
        watch.expect("mod.json:1")
        self.mod(main(""), version="2")
        watch.expect('"errors":0')
        watch.process.terminate()
        watch.finish()

    def test_the_bundled_mods_have_no_fault(self):
        for mod in "core", "volley", "invaders", "public":
            self.maniple("check", "--mod", mod, "--strict")
