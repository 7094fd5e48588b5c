#pragma once

#include "support/Assertions.h"
#include "support/ModStack.h"

#include <algorithm>
#include <cxxtest/TestSuite.h>

/// The lists of other mods in mod.json, and its other keys.
class TestLoadOrder : public CxxTest::TestSuite
{
	using ModStack = maniple::test::ModStack;

	static std::string OrderOf(const ModStack& mods)
	{
		std::string order;
		for (const maniple::Mod& mod : mods.Resolve())
			order += mod.name;
		return order;
	}

public:
	void test_hints_and_optional_dependencies_move_only_the_mods_that_are_loaded()
	{
		ModStack mods;
		mods.Add("a", {}, R"("optionalDependencies": ["c", "absent"])").Add("b", {}, R"("loadAfter": ["d", "e>1"])");
		mods.Add("c", {}).Add("d", {}).Add("e", {}).Add("f", {}, R"("loadBefore": ["c", "absent"])");
		TS_ASSERT_EQUALS(OrderOf(mods), "fcadbe");
	}

	void test_the_order_that_a_save_records_stays_as_it_is()
	{
		ModStack mods;
		mods.Add("a", {}, R"("loadAfter": ["c"])").Add("b", {}, R"("loadBefore": ["a"])").Add("c", {});
		const std::vector<maniple::Mod> first = mods.Resolve();
		std::ranges::transform(first, mods.named.begin(), &maniple::Mod::location);
		TS_ASSERT_EQUALS(OrderOf(mods), "bca");
	}

	void test_an_optional_dependency_that_is_installed_is_not_loaded()
	{
		ModStack mods;
		mods.Add("a", {}, R"("optionalDependencies": ["b"])").Add("b", {}).named.pop_back();
		TS_ASSERT_EQUALS(OrderOf(mods), "a");
	}

	void test_a_conflict_and_an_unfit_optional_dependency_have_their_lines()
	{
		const auto resolve = [](const char* list) { return OrderOf(ModStack().Add("a", {}, list).Add("b", {})); };
		ASSERT_ERROR_CONTAINS(resolve("\"conflicts\": [\"x\",\n\"b\"]"), "a/mod.json:3: error: a conflicts with b");
		ASSERT_ERROR_CONTAINS(resolve(R"("optionalDependencies": ["b>=2"])"), "mod.json:2: error: a depends on b>=2");
		ASSERT_ERROR_CONTAINS(resolve(R"("loadAfter": "b")"), "mod.json:2: error: \"loadAfter\" must be a list");
		TS_ASSERT_EQUALS(resolve(R"("conflicts": ["b>=2"])"), "ab");
	}

	void test_a_cycle_of_hints_names_each_entry()
	{
		ModStack mods;
		mods.Add("top", {}, R"("loadAfter": ["a"])").Add("a", {}, R"("dependencies": ["b"])");
		mods.Add("b", {}).Add("c", {}, "\"loadBefore\": [\"b\"],\n\"optionalDependencies\": [\"a\"]");
		ASSERT_TEXT_CONTAINS(maniple::test::ThrownMessage([&] { mods.Resolve(); }),
			"c/mod.json:3: error:", "cycle: a -> b -> c -> a;", R"(a/mod.json:2: a has "b" in "dependencies")",
			R"(c/mod.json:2: c has "b" in "loadBefore")");
	}

	void test_an_unknown_key_gets_a_suggestion_and_the_keys_of_other_programs_do_not()
	{
		const char* keys = "\"url\": \"\", \"type\": \"\", \"ignoreInCompatibilityChecks\": true,\n\"dependences\": []";
		const maniple::Mod mod = ModStack().Add("a", {}, keys).Resolve().front();
		TS_ASSERT_EQUALS(mod.warnings.size(), 1U);
		ASSERT_TEXT_CONTAINS(mod.warnings.at(0).ToString(), "mod.json:3:1: warning:", "did you mean \"dependencies\"");
		TS_ASSERT_EQUALS(mod.label, "a");
	}
};
