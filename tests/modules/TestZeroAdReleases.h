#pragma once

#include "components/Catalog.h"
#include "files/Disk.h"
#include "game/match/Match.h"
#include "modules/zeroad/Module.h"
#include "script/ScriptLoader.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"
#include "support/Engine.h"
#include "tools/testing/ScriptTests.h"

class TestZeroAdReleases : public CxxTest::TestSuite
{
	/// A small mod named 0ad that claims a version. It has the files of releases/common, and of one more folder there.
	struct Content
	{
		Content(const std::string& version, const std::string& folder)
		{
			Write("mod.json", fmt::format(R"({{"name": "0ad", "version": "{}"}})", version));
			for (const std::string& each : {std::string("common"), folder})
				std::filesystem::copy(MANIPLE_TESTS "/modules/releases/" + each, disk.root / "0ad",
					std::filesystem::copy_options::recursive);
		}

		void Write(const std::string& path, const std::string& text) const { disk.Write("0ad", {{path, text}}); }

		maniple::FileSystem Open() const
		{
			return maniple::FileSystem(maniple::ModFinder(disk.root).Resolve({"0ad"})).Frozen();
		}

		maniple::Match Start(const char* map, const char* settings = "{}",
			maniple::ComputerPlayers::Mode mode = maniple::ComputerPlayers::Mode::Run) const
		{
			return {setup, Open(), {{"map", map}, {"settings", maniple::ParseJson(settings, {})}}, mode};
		}

		const maniple::test::DiskFixture disk;
		const maniple::NativeCatalog natives = maniple::MakeCatalog({&maniple::DescribeZeroAdModule});
		std::string logged;
		std::string printed;
		const maniple::WorldSetup setup{.engine = maniple::test::SharedEngine(),
			.natives = natives,
			.log = maniple::Log([this](const maniple::Diagnostic& each) { logged += each.ToString() + "\n"; },
				[this](std::string_view text) { printed += text; })};
	};

	static constexpr const char* WithBot = R"({"PlayerData": [{}, {"AI": "sly"}]})";

	static void Run(maniple::Match& match, int ticks)
	{
		for (int i = 0; i < ticks; ++i)
			match.Step(match.Decide());
	}

public:
	void test_a_machine_that_runs_no_bots_gets_their_modifiers()
	{
		for (const auto& [version, folder] : {std::pair("0.27.0", "0.27"), std::pair("0.28.0", "28")})
		{
			Content content(version, folder);
			maniple::Match host = content.Start("scenarios/flat", WithBot);
			maniple::Match client = content.Start("scenarios/flat", WithBot, maniple::ComputerPlayers::Mode::External);
			for (int tick = 0; tick < 3; ++tick)
			{
				const maniple::TickInput input = host.Decide();
				host.Step(input);
				client.Step(input);
				TS_ASSERT(host.GetHash() == client.GetHash());
			}
			TS_ASSERT_EQUALS(content.printed, "bonus {\"rate\":[2]} for 2\nbonus {\"rate\":[2]} for 2\n");
			TS_ASSERT_EQUALS(content.logged, "");
		}
	}

	void test_a_player_cannot_send_a_bots_call()
	{
		Content content("0.28.0", "28");
		maniple::Match withBot = content.Start("scenarios/flat", WithBot);
		Run(withBot, 1);
		const maniple::Command call = withBot.Decide().commands.at(0);
		maniple::Match match = content.Start("scenarios/flat");
		// This is what a host makes of a client's text.
		match.Step(match.Decide({{call.player, maniple::SerializeJson(maniple::ParseJson(call.json, {}))}}));
		TS_ASSERT_EQUALS(content.printed, "order bot-modifiers\n");
	}

	void test_a_bot_that_is_a_module_keeps_its_variables_and_its_one_bonus_through_a_load()
	{
		for (const int savedAt : {0, 3})
		{
			Content content("0.28.0", "28");
			maniple::Match first = content.Start("scenarios/flat", WithBot);
			Run(first, savedAt);
			maniple::Match loaded(content.setup, content.Open(), first.TakeSnapshot());
			Run(loaded, 6 - savedAt);
			TS_ASSERT_EQUALS(content.printed, "bonus {\"rate\":[2]} for 2\norder fifth\n");
		}
	}

	void test_a_bot_of_an_older_form_is_told_what_it_lacks()
	{
		ASSERT_ERROR_CONTAINS(Content("0.28.0", "0.27").Start("scenarios/flat", WithBot), "needs a \"filename\"");
	}

	void test_a_maps_generator_gets_the_settings_that_the_map_offers()
	{
		Content content("0.27.1", "0.27");
		content.Start("random/plain", R"({"PlayerPlacement": "row"})");
		content.Start("random/plain", R"({"PlayerPlacement": "ring", "waterLevel": "Low"})");
		TS_ASSERT_EQUALS(content.printed, "row High\nring Low\n");
		ASSERT_ERROR_CONTAINS(content.Start("random/plain", R"({"PlayerPlacement": "heap"})"), "choose from ring, row");
	}

	void test_a_map_of_an_older_form_is_told_what_it_lacks()
	{
		ASSERT_ERROR_CONTAINS(Content("0.28.0", "0.27").Start("random/plain"), "export function* generateMap");
	}

	void test_modules_may_have_cycles_awaits_and_appended_files()
	{
		Content content("0.28.0", "28");
		content.Start("random/plain");
		TS_ASSERT_EQUALS(content.printed, "maps/random/plain.js true base,a,b missing\n");
		ASSERT_ERROR_CONTAINS(Content("0.27.0", "28").Start("random/plain"), "top-level await is not supported");
	}

	void test_an_error_in_an_appended_file_has_its_own_place()
	{
		const Content content("0.28.0", "28");
		content.Write("maps/random/parity/odd~mine.append.js", "\nnull.key;");
		ASSERT_ERROR_CONTAINS(content.Start("random/plain"), "odd~mine.append.js:2");
	}

	void test_a_missing_export_in_a_cycle_names_its_file()
	{
		const Content content("0.28.0", "28");
		content.Write("maps/random/parity/odd~mine.append.js", R"(import { Evn } from "./even.js";)");
		ASSERT_ERROR_CONTAINS(content.Start("random/plain"), "odd~mine.append.js:1");
	}

	void test_a_module_that_waits_for_ever_is_an_error()
	{
		const Content content("0.28.0", "28");
		content.Write("maps/random/plain~mine.append.js", "await new Promise(() => {});");
		ASSERT_ERROR_CONTAINS(content.Start("random/plain"), "a promise that nothing settles");
	}

	void test_appended_files_count_as_imported()
	{
		const Content content("0.28.0", "28");
		const maniple::Match match = content.Start("scenarios/flat");
		const std::vector<std::string> imported = maniple::ListImports(content.setup.engine, content.Open(),
			{"maps/random/parity/words.js"}, maniple::GetModuleRules(match.GetWorld().GetRealm()));
		TS_ASSERT_EQUALS(imported.size(), 2U);
	}

	void test_a_map_test_runs_its_generator()
	{
		const Content content("0.27.0", "0.27");
		const maniple::ScriptTestResult result =
			maniple::RunScriptTest(content.setup, content.Open(), "maps/random/tests/test_Yield.js");
		TS_ASSERT(result.HasPassed());
		TS_ASSERT_EQUALS(result.CountAssertions(), 2U);
	}

	void test_only_newer_content_has_the_newer_built_ins()
	{
		const auto passes = [](const char* version) {
			const Content content(version, "28");
			return maniple::RunScriptTest(content.setup, content.Open(), "globalscripts/tests/test_BuiltIns.js")
				.HasPassed();
		};
		TS_ASSERT(passes("0.28.0"));
		TS_ASSERT(!passes("0.0.26"));
	}

	void test_an_unknown_release_is_tried_as_the_nearest_with_one_line()
	{
		Content content("0.29.0", "28");
		maniple::Match match = content.Start("random/plain", WithBot);
		Run(match, 2);
		ASSERT_TEXT_CONTAINS(content.printed, "base,a,b", "bonus");
		ASSERT_TEXT_CONTAINS(content.logged, "0.29.0", "trying it as Release 28");
		TS_ASSERT_EQUALS(std::ranges::count(content.logged, '\n'), 1);
	}

	void test_a_mod_for_another_release_names_both_versions()
	{
		const Content content("0.28.0", "28");
		content.disk.Write("old", {{"mod.json", R"({"name": "old", "dependencies": ["0ad=0.0.26"]})"}});
		ASSERT_TEXT_CONTAINS(
			maniple::test::ThrownMessage([&] { maniple::ModFinder(content.disk.root).Resolve({"old"}); }), "0ad=0.0.26",
			"0.28.0");
	}
};
