#pragma once

#include "game/maps/Attributes.h"
#include "script/ScriptLoader.h"
#include "support/DiskFixture.h"
#include "support/LampsMod.h"

#include <cxxtest/TestSuite.h>

/// ES modules, in the mod tests/support/dice.
class TestEsModules : public CxxTest::TestSuite
{
	static constexpr const char* Dice = "simulation/library/dice.js";
	static constexpr const char* Purse = "simulation/library/purse.js";
	static constexpr const char* Index = "simulation/library/index.js";
	static constexpr const char* Extra = "simulation/components/Zed.js";
	static constexpr const char* Library = "simulation/library/zed.js";

	struct Table : maniple::test::LampsMod
	{
		explicit Table(const maniple::FileChanges& changes = {}) { files = Open("support/dice").With(changes); }

		/// What scripts print in the next tick.
		std::string Step(maniple::Match& match)
		{
			printed.clear();
			match.Step(match.Decide());
			return printed;
		}

		std::string Edit(const char* path, const std::string& from, const std::string& to) const
		{
			std::string text = files.Read(path);
			return text.replace(text.find(from), from.size(), to);
		}

		/// A match on the random map, with a computer player.
		maniple::Match StartOnMap() const
		{
			maniple::json::object attributes{{"map", "maps/random/table"}};
			maniple::PlayerDataOf(attributes, 1)["AI"] = "steady";
			return {setup, files, attributes};
		}

		/// Layers other mods over this one.
		void Add(const std::filesystem::path& folder)
		{
			std::vector<maniple::Mod> mods = files.GetMods();
			mods.push_back(maniple::ReadManifest(folder));
			mods.back().sources = maniple::OpenSources(folder);
			files = maniple::FileSystem(std::move(mods));
		}
	};

	static std::string FailureOf(const std::string& script, const std::string& library = "export {};")
	{
		const Table table({{Extra, script}, {Library, library}});
		return maniple::test::ThrownMessage([&] { table.StartMatch(); });
	}

public:
	void test_every_form_of_import_is_live_and_a_file_runs_once()
	{
		Table table;
		const auto match = table.StartMatch();
		TS_ASSERT_EQUALS(table.printed, "table loaded\n");
		table.Step(*match);
		TS_ASSERT_EQUALS(table.Step(*match), "rolled 2, 2 rolls, purse 3, entry 2, 2 of 2, peek 22\n");
	}

	void test_a_loaded_match_goes_on_as_the_first_with_its_map_and_computer_player()
	{
		Table table({{"simulation/components/Vault.js", Table::Read("game/modules/Vault.js")}});
		maniple::Match first = table.StartOnMap();
		table.Step(first);
		table.Step(first);
		maniple::Match loaded(table.setup, table.files, first.TakeSnapshot());
		maniple::Match again(table.setup, table.files, loaded.TakeSnapshot());
		table.setup.engine.CollectGarbage();
		for (maniple::Match* match : {&first, &loaded, &again})
			TS_ASSERT_EQUALS(table.Step(*match),
				"bet 6\nrolled 3, 3 rolls, purse 6, entry 3, 3 of 3, peek 33\nhouse 6 3\n"
				"vault 3 3 3 null has no properties, 0 keys\n");
		TS_ASSERT_EQUALS(first.GetHash().ToHex(), again.GetHash().ToHex());
		TS_ASSERT(table.logged.empty());
	}

	void test_an_edit_of_an_imported_file_reaches_its_importers_and_keeps_their_state()
	{
		Table table;
		maniple::Match match = table.StartOnMap();
		table.Step(match);
		match.Reload({{Dice, "let added = 0;\n" + table.Edit(Dice, "SIDES + 1", "SIDES + 100")},
			{"maps/scripts/rake.js", table.Edit("maps/scripts/rake.js", "SHARE = 2", "SHARE = 5")}});
		TS_ASSERT_EQUALS(
			table.Step(match), "bet 102\nrolled 101, 2 rolls, purse 102, entry 2, 2 of 2, peek 22\nhouse 7 2\n");
	}

	void test_a_reload_that_removes_an_export_is_refused()
	{
		Table table;
		const auto match = table.StartMatch();
		ASSERT_ERROR_CONTAINS(match->Reload({{Dice, table.Edit(Dice, "export function Roll", "function Roll")}}),
			"index.js:3:34: error: simulation/library/dice.js has no export \"Roll\"");
		ASSERT_TEXT_CONTAINS(table.Step(*match), "rolled 1,");
	}

	void test_instances_follow_a_class_to_another_file_but_not_to_another_name()
	{
		Table table;
		const auto match = table.StartMatch();
		table.Step(*match);
		const std::string renamed = table.Edit(Purse, "export class Purse", "export { Bag as Purse }; class Bag");
		ASSERT_ERROR_CONTAINS(match->Reload({{Purse, renamed}}), "purse.js:Purse, which that ES module no longer has");
		match->Reload({{Library, table.files.Read(Purse)}, {Purse, "export * from './zed.js';"}});
		ASSERT_TEXT_CONTAINS(table.Step(*match), "purse 3,");
	}

	void test_a_component_holds_an_instance_of_a_class_with_no_name()
	{
		Table table({{Library, "export default class { coins = 5; Add() { this.coins *= 2; } }"},
			{Purse, "export { default as Purse } from './zed.js'; export const ledger = { entries: 0 };"}});
		const auto match = table.StartMatch();
		table.Step(*match);
		maniple::Match loaded(table.setup, table.files, match->TakeSnapshot());
		ASSERT_TEXT_CONTAINS(table.Step(loaded), "purse 20,");
	}

	void test_a_saved_closure_keeps_the_imports_of_a_module_with_no_variables()
	{
		Table table({{Library, "import { rolls } from './dice.js'; globalThis.Make = () => () => `made ${rolls}`;"},
			{Dice, Table().Edit(Dice, "() => `${++count} of ${rolls}`", "Make()")},
			{Extra, "import '../library/zed.js';"}});
		const auto match = table.StartMatch();
		table.Step(*match);
		maniple::Match loaded(table.setup, table.files, match->TakeSnapshot());
		ASSERT_TEXT_CONTAINS(table.Step(loaded), "made 2");
	}

	void test_what_a_reader_does_to_a_module_is_undone()
	{
		using namespace maniple;
		Table table;
		const auto match = table.StartMatch();
		table.Step(*match);
		ComponentManager& manager = match->GetWorld().GetComponentManager();
		manager.GetReadOnlyMode().Run(ReadOnlyMode::Kind::Bot, [&] {
			manager.QueryScriptInterface(SystemEntity, manager.GetRegistry().interfaces.Find("Gambler").value_or(0))
				.CallMethod("Cheat");
		});
		ASSERT_TEXT_CONTAINS(table.Step(*match), "rolled 2, 2 rolls");
	}

	void test_an_imported_classic_script_runs_once_and_exports_nothing()
	{
		Table table({{"globalscripts/a.js", "import './b.js'; import 'simulation/helpers/c.js'; print(shared);"},
			{"globalscripts/b.js", "const shared = 'a'; print('b');"},
			{"simulation/helpers/c.js", "const shared = 'c'; print(shared); return;"}});
		table.StartMatch();
		TS_ASSERT_EQUALS(table.printed, "bcatable loaded\n");
		ASSERT_TEXT_CONTAINS(FailureOf("import { a } from '../library/zed.js';", "const a = 1;"),
			"Zed.js:1:10: error: simulation/library/zed.js has no export \"a\", because it is a classic script");
	}

	void test_the_words_import_and_export_do_not_make_a_module()
	{
		Table table({{"globalscripts/a.js", "/*\nexport const a = 1;\n*/ const text = `\nimport 'b';`;"},
			{"globalscripts/b.js", "print(text.length, { import: 1 }.import);"}});
		table.StartMatch();
		ASSERT_TEXT_CONTAINS(table.printed, "12");
	}

	void test_a_cycle_names_each_of_its_imports()
	{
		ASSERT_TEXT_CONTAINS(FailureOf("import '../library/zed.js';", "\nimport '../components/Zed.js';"),
			"Zed.js:1:8: error: a cycle of imports",
			"simulation/library/zed.js:2:8 imports simulation/components/Zed.js");
		ASSERT_TEXT_CONTAINS(FailureOf("import './Zed.js';"), "cannot import itself");
	}

	void test_a_missing_file_gets_a_suggestion()
	{
		for (const char* slip :
			{"../library/dise.js", "../library/dice", "../library/Dice.js", "./dice.js", "../library/dice.ts"})
			ASSERT_TEXT_CONTAINS(FailureOf(fmt::format("\nimport '{}';", slip)),
				"Zed.js:2:8: error: no loaded mod has the file", "did you mean \"../library/dice.js\"?");
		ASSERT_TEXT_CONTAINS(FailureOf("import 'Gambler.js';"), "did you mean \"./Gambler.js\"?");
		ASSERT_TEXT_CONTAINS(FailureOf("import 'lodash';"), "there are no packages");
	}

	void test_a_missing_export_names_the_file_and_what_it_has()
	{
		ASSERT_TEXT_CONTAINS(FailureOf("import {\n\trolls, Rol as R } from '../library/dice.js';"),
			"Zed.js:2:9: error: simulation/library/dice.js has no export \"Rol\"; did you mean \"Roll\"?");
		ASSERT_TEXT_CONTAINS(FailureOf("export { Wallet as W } from '../library/purse.js';"),
			"has no export \"Wallet\"; it exports Purse, ledger");
		ASSERT_TEXT_CONTAINS(FailureOf("import P from '../library/purse.js';"), "purse.js has no default export");
	}

	void test_the_simulation_imports_only_scripts_of_the_manifest()
	{
		for (const char* outside : {"../../gui/Main.js", "maps/scripts/rake.js", "../../../mod.js"})
			ASSERT_TEXT_CONTAINS(FailureOf(fmt::format("import '{}';", outside)), "Zed.js:1:8",
				"simulation scripts can import only from simulation/");
		ASSERT_TEXT_CONTAINS(FailureOf("import './tests/test_Dice.js';"), "no part of a match");
		ASSERT_TEXT_CONTAINS(FailureOf("import '../ai/steady/Steady.js';"), "belongs to a computer player");
		const Table table({{Extra, "import data from './a.json';"}, {"simulation/components/a.json", "{}"}});
		ASSERT_ERROR_CONTAINS(table.StartMatch(), "read it with Engine.ReadJSONFile");
	}

	void test_what_would_load_later_or_name_the_machine_is_refused()
	{
		ASSERT_TEXT_CONTAINS(FailureOf("await 0;\nexport {};"), "Zed.js:1:1", "top-level await is not supported");
		ASSERT_TEXT_CONTAINS(FailureOf("export {};\nimport('./Gambler.js');"), "Zed.js:2", "import() is not supported");
		ASSERT_TEXT_CONTAINS(FailureOf("export {};\nimport.meta.url;"), "Zed.js:2", "import.meta is not supported");
	}

	void test_an_error_in_an_imported_file_has_that_files_line()
	{
		const std::string importer = "import '../library/zed.js';";
		ASSERT_TEXT_CONTAINS(
			FailureOf(importer, "export {};\nthrow new Error('no');"), "library/zed.js:2:7: error: Error: no");
		ASSERT_TEXT_CONTAINS(FailureOf(importer, "\n\nexport const = 1;"), "library/zed.js:3:14: error: SyntaxError");
	}

	void test_imports_that_nest_without_end_are_refused()
	{
		maniple::FileChanges chain{{Extra, "import '../library/0.js';"}};
		for (int i = 0; i < 300; ++i)
			chain[fmt::format("simulation/library/{}.js", i)] = fmt::format("import './{}.js';", i + 1);
		ASSERT_ERROR_CONTAINS(Table(chain).StartMatch(), "nested more than 200 deep");
	}

	void test_a_mod_imports_only_from_its_dependencies_but_any_mod_may_replace_the_file()
	{
		const maniple::test::DiskFixture disk;
		const auto write = [&](const std::string& name, const char* needs, const char* path, const std::string& text) {
			return disk.Write(name,
				{{"mod.json", fmt::format(R"({{"name": "{}", "version": "1", "dependencies": [{}]}})", name, needs)},
					{path, text}});
		};
		const std::string importer = "import { Roll } from '../library/dice.js'; print(Roll());";
		Table stranger;
		stranger.Add(write("stranger", "", Extra, importer));
		ASSERT_ERROR_CONTAINS(stranger.StartMatch(),
			"Zed.js:1:22: error: simulation/library/dice.js belongs to the mod dice, which stranger does not depend on");

		Table table;
		table.Add(write("middle", "\"dice\"", Library, "export {};"));
		table.Add(write("guest", "\"middle\"", Extra, importer));
		table.Add(write("loaded", "", Dice, table.Edit(Dice, "SIDES + 1", "SIDES + 6")));
		table.StartMatch();
		TS_ASSERT_EQUALS(table.printed, "table loaded\n6");
	}

	void test_imports_are_listed_without_running_anything()
	{
		const Table table({{Extra, "import './gone.js'; import '../library/zed.js';"}, {Library, "export const = 1;"}});
		const std::vector<std::string> expected{"simulation/helpers/Table.js", Dice, Index, Purse, Library};
		TS_ASSERT_EQUALS(
			maniple::ListImports(table.setup.engine, table.files, {"simulation/components/Gambler.js", Extra}),
			expected);
		TS_ASSERT_EQUALS(table.printed, "");
	}
};
