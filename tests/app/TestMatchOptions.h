#pragma once

#include "app/setup/Application.h"
#include "app/setup/SandboxRules.h"
#include "core/Text.h"
#include "support/Assertions.h"

#include <cxxtest/TestSuite.h>

class TestMatchOptions : public CxxTest::TestSuite
{
	static std::string AttributesOf(const char* line)
	{
		using namespace maniple;
		return SerializeJson(ReadAttributes({MatchOptions(), SplitWords(line)}));
	}

public:
	void test_the_options_become_the_attributes_of_a_match()
	{
		TS_ASSERT_EQUALS(AttributesOf(""), R"({"settings":{"Seed":0}})");
		TS_ASSERT_EQUALS(AttributesOf("--map a/b --seed 7 --set Size=96 --set Name=a=b --ai 2:hard --civ 2:north"),
			R"({"settings":{"Size":96,"Name":"a=b","Seed":7,"PlayerData":[{},{"Civ":"north","AI":"hard"}]},"map":"a/b"})");
	}

	void test_a_malformed_setting_or_seat_is_wrong_usage()
	{
		ASSERT_ERROR_CONTAINS(AttributesOf("--set Size"), "write --set KEY=VALUE");
		ASSERT_ERROR_CONTAINS(AttributesOf("--set Seed=1"), "give the seed with --seed");
		ASSERT_ERROR_CONTAINS(AttributesOf("--ai hard"), "write --ai PLAYER:NAME");
		ASSERT_ERROR_CONTAINS(AttributesOf("--ai 0:hard"), "the player must be a whole number from 1");
		for (const char* line : {"--ai 999:hard", "--set Players=999"})
			ASSERT_ERROR_CONTAINS(AttributesOf(line), "there are at most");
	}

	void test_the_sandbox_grants_each_named_path_only_what_its_option_needs()
	{
		using namespace maniple;
		using Access = platform::Grant::Access;
		const OptionList known = MatchOptions() + OptionList{OutputOption("save", "")};
		const std::vector<std::string> words{"--load", "in", "--save", "out", "--map", "no/path", "--mod", "a-name",
			"--mod", std::string(MANIPLE_TESTS "/game/counter")};
		std::map<std::string, Access> granted;
		for (const auto& [path, access] : ListGrants(known, {known, words}))
			granted[path.filename().string()] = access;
		TS_ASSERT((granted ==
			std::map<std::string, Access>{
				{"in", Access::ReadFile}, {"out", Access::WriteFile}, {"counter", Access::ReadTree}}));
	}
};
