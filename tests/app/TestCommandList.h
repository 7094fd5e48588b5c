#pragma once

#include "app/cli/Help.h"
#include "app/commands/CommandList.h"
#include "core/Text.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestCommandList : public CxxTest::TestSuite
{
	static maniple::Subcommand Sample()
	{
		return {.name = "greet",
			.arguments = "NAME",
			.summary = "Says `hello`.",
			.example = "maniple greet Ann --loud",
			.options = {{"loud", nullptr, "shout it"}, {"how-often", "N", "repeat it"}}};
	}

public:
	void test_no_two_commands_or_options_of_one_share_a_name()
	{
		using namespace maniple;
		std::set<std::string> names;
		for (const Subcommand& command : ListCommands())
		{
			TSM_ASSERT(command.name, names.insert(command.name).second);
			for (const Option& option : command.options)
				TSM_ASSERT(option.name, names.insert(fmt::format("{} --{}", command.name, option.name)).second);
		}
		TS_ASSERT(names.contains("run --ticks"));
	}

	void test_each_example_is_a_valid_use_of_its_command()
	{
		using namespace maniple;
		for (const Subcommand& command : ListCommands())
		{
			const std::vector<std::string> words = SplitWords(command.example);
			TS_ASSERT_EQUALS(words.at(0) + " " + words.at(1), fmt::format("maniple {}", command.name));
			TS_ASSERT_EQUALS(
				test::ThrownMessage([&] { return Options(command.options, std::span(words).subspan(2)); }), "");
		}
	}

	void test_all_but_pack_and_bench_run_in_the_sandbox_and_have_its_options()
	{
		using namespace maniple;
		for (const Subcommand& command : ListCommands())
		{
			const std::string_view name = command.name;
			TS_ASSERT_EQUALS(command.isSandboxed, name != "pack" && name != "bench");
			TS_ASSERT_EQUALS(DescribeCommand(command).find("--no-sandbox") != std::string::npos, command.isSandboxed);
		}
	}

	void test_the_help_has_the_usage_the_options_and_the_example()
	{
		using namespace maniple;
		ASSERT_TEXT_CONTAINS(DescribeProgram({Sample()}), "Commands:\n  greet     Says `hello`.\n");
		const std::string help = DescribeCommand(Sample());
		TS_ASSERT(help.starts_with("Usage: maniple greet NAME\n\nSays `hello`.\n"));
		ASSERT_TEXT_CONTAINS(help, "--how-often N");
		TS_ASSERT(help.ends_with("Example:\n  maniple greet Ann --loud\n"));
	}

	void test_the_man_page_escapes_dashes_and_makes_backquoted_text_bold()
	{
		using namespace maniple;
		const std::string page = WriteManual({Sample()});
		TS_ASSERT(page.starts_with(".TH MANIPLE 6 "));
		ASSERT_TEXT_CONTAINS(page, ".SS greet\n");
		ASSERT_TEXT_CONTAINS(page, R"(Says \fBhello\fR.)");
		ASSERT_TEXT_CONTAINS(page, R"(\fB\-\-how\-often\fR N)");
	}
};
