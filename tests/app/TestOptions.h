#pragma once

#include "app/cli/Options.h"
#include "core/Text.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <cxxtest/TestSuite.h>

class TestOptions : public CxxTest::TestSuite
{
	static maniple::OptionList Known()
	{
		return {{"ticks", "N", ""}, {"seconds", "S", ""}, {"mod", "M", "", true}, {"watch", nullptr, ""},
			{"json", nullptr, ""}};
	}

	static maniple::Options Parse(const char* line) { return {Known(), maniple::SplitWords(line)}; }

	static maniple::Options ParseWithConfig(const char* line, const char* config)
	{
		using namespace maniple;
		const test::DiskFixture disk;
		Options options = Parse(line);
		options.ReadConfig(Known(), (disk.Write("", {{"server.cfg", config}}) / "server.cfg").string());
		return options;
	}

public:
	void test_values_flags_and_operands_are_told_apart()
	{
		using namespace maniple;
		const Options options = Parse("a.save --ticks=5 --mod one --watch b.save --mod two --seconds 0.5");
		TS_ASSERT(options.Integer("ticks") == 5U);
		TS_ASSERT(options.Decimal("seconds") == 0.5);
		TS_ASSERT_EQUALS(Join(options.All("mod"), " "), "one two");
		TS_ASSERT(options.Has("watch") && !options.Has("json"));
		TS_ASSERT_EQUALS(Join(options.Operands({"A", "B", "C"}, 2), " "), "a.save b.save");
	}

	void test_wrong_usage_says_what_is_wrong()
	{
		using namespace maniple;
		TS_ASSERT_THROWS(Parse("--tikcs 5"), const UsageError&);
		ASSERT_ERROR_CONTAINS(Parse("--tikcs 5"), "there is no option --tikcs; did you mean --ticks?");
		ASSERT_ERROR_CONTAINS(Parse("--tick 5"), "there is no option --tick");
		ASSERT_ERROR_CONTAINS(Parse("--ticks --watch"), "--ticks");
		ASSERT_ERROR_CONTAINS(Parse("--ticks 1 --ticks 2"), "--ticks can be given only once");
		ASSERT_ERROR_CONTAINS(Parse("a").Operands({"A", "B"}, 2), "B is missing");
		ASSERT_ERROR_CONTAINS(Parse("a").RequireNoOperands(), R"(the argument "a" is one too many)");
	}

	void test_a_number_must_be_in_range_and_fill_its_word()
	{
		for (const char* line : {"--ticks=-1", "--ticks 1x", "--ticks 1.5", "--ticks 4294967296", "--ticks 0"})
			ASSERT_ERROR_CONTAINS(
				Parse(line).Integer("ticks", 1), "--ticks must be a whole number from 1 to 4294967295");
		for (const char* line : {"--seconds=-1", "--seconds inf", "--seconds nan", "--seconds 1,5"})
			ASSERT_ERROR_CONTAINS(Parse(line).Decimal("seconds"), "--seconds must be a number from 0 up");
	}

	void test_a_config_file_adds_what_the_command_line_leaves_out()
	{
		using namespace maniple;
		const Options options =
			ParseWithConfig("--ticks 5", "# A comment\r\nticks = 9\r\n\r\nmod = my game\nmod=two\nwatch\njson = false");
		TS_ASSERT(options.Integer("ticks") == 5U);
		TS_ASSERT_EQUALS(Join(options.All("mod"), ","), "my game,two");
		TS_ASSERT(options.Has("watch") && !options.Has("json"));
	}

	void test_a_mistake_in_a_config_file_names_its_line()
	{
		ASSERT_ERROR_CONTAINS(ParseWithConfig("", "\ntikcs = 1"),
			R"(server.cfg:2: error: there is no option "tikcs"; did you mean "ticks"?)");
		ASSERT_ERROR_CONTAINS(ParseWithConfig("", "ticks"), "server.cfg:1: error: write ticks = N");
		ASSERT_ERROR_CONTAINS(ParseWithConfig("", "watch = yes"), R"(watch is true or false, not "yes")");
		ASSERT_ERROR_CONTAINS(
			ParseWithConfig("", "ticks = 1\nticks = 2"), "server.cfg:2: error: ticks can be given only once");
	}
};
