#pragma once

#include "support/LampsMod.h"
#include "tools/analysis/ModCheck.h"

#include <cxxtest/TestSuite.h>
#include <regex>
#include <sstream>

/// In the mods under check/, a line that ends in `!error TEXT` or `!warning TEXT` must be reported so, and no other may
/// be.
class TestModCheck : public CxxTest::TestSuite
{
	using LampsMod = maniple::test::LampsMod;

	/// Messages by "FILE:LINE SEVERITY".
	using Findings = std::multimap<std::string, std::string>;

	static maniple::CheckReport Check(const maniple::FileSystem& files)
	{
		return maniple::CheckMods(maniple::test::SharedEngine(), maniple::MakeCatalog(), files);
	}

	static Findings ReadMarks(const maniple::FileSystem& files)
	{
		const std::regex pattern("!(error|warning) (.*?)(?= -->| !|$)");
		Findings marks;
		for (const std::string& path : files.List("", "", true))
		{
			std::istringstream text(files.Read(path));
			int number = 1;
			for (std::string line; std::getline(text, line); ++number)
				if (std::smatch mark; std::regex_search(line, mark, pattern))
					marks.emplace(fmt::format("{}:{} {}", path, number, mark.str(1)), mark.str(2));
		}
		return marks;
	}

	static void AssertFindsWhatIsMarked(const std::string& name)
	{
		const maniple::FileSystem files = LampsMod::Open("tools/check/" + name);
		Findings marks = ReadMarks(files);
		TS_ASSERT(!marks.empty());
		for (const maniple::Diagnostic& found : Check(files).diagnostics)
		{
			const auto mark = marks.extract(
				fmt::format("{}:{} {}", found.where.file, found.where.line, SeverityName(found.severity)));
			ASSERT_TEXT_CONTAINS(found.ToString(), mark ? mark.mapped() : "(this line has no mark)");
		}
		for (const auto& [place, text] : marks)
			TS_FAIL(fmt::format("not reported: {} {}", place, text));
	}

public:
	void test_a_sound_mod_has_no_findings()
	{
		const maniple::CheckReport report = Check(LampsMod::Open("support/lamps"));
		TS_ASSERT_EQUALS(report.diagnostics.size(), 0U);
		TS_ASSERT_EQUALS(report.scripts, 4U);
		TS_ASSERT_EQUALS(report.templates, 1U);
	}

	void test_every_kind_of_fault_is_reported_in_one_pass() { AssertFindsWhatIsMarked("mixed"); }

	void test_imports_are_checked_and_names_are_followed_through_them() { AssertFindsWhatIsMarked("modules"); }

	void test_a_sound_mod_of_es_modules_has_no_findings()
	{
		TS_ASSERT_EQUALS(Check(LampsMod::Open("support/dice")).diagnostics.size(), 0U);
	}

	void test_a_script_that_does_not_load_hides_no_other_fault_and_causes_none()
	{
		AssertFindsWhatIsMarked("unloadable");
	}

	void test_template_names_are_followed_through_functions_constants_and_fields()
	{
		AssertFindsWhatIsMarked("template-names");
	}

	void test_art_and_data_that_scripts_name_must_exist() { AssertFindsWhatIsMarked("file-names"); }

	void test_a_components_needs_are_declared_or_read_from_its_code() { AssertFindsWhatIsMarked("needs"); }

	void test_fields_that_cannot_be_saved_are_found_and_state_outside_components_is_no_fault()
	{
		AssertFindsWhatIsMarked("unsavable");
	}

	void test_calls_that_depend_on_the_machine_and_unknown_globals_are_reported()
	{
		AssertFindsWhatIsMarked("globals");
	}

	void test_a_missing_default_map_is_an_error()
	{
		ASSERT_TEXT_CONTAINS(Check(LampsMod::Open("tools/check/default-map")).diagnostics.at(0).ToString(),
			R"(error: the defaultMap "scenarios/valey" does not exist; did you mean "scenarios/valley"?)");
	}
};
