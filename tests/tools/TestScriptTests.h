#pragma once

#include "support/LampsMod.h"
#include "tools/testing/Coverage.h"
#include "tools/testing/JUnit.h"

#include <cxxtest/TestSuite.h>

class TestScriptTests : public CxxTest::TestSuite
{
	using LampsMod = maniple::test::LampsMod;

	static maniple::ScriptTestResult Run(const std::string& script)
	{
		const LampsMod mod;
		const std::string path = "simulation/components/tests/test_a.js";
		return maniple::RunScriptTest(mod.setup, mod.files.With({{path, script}}), path);
	}

	static std::string ListFailures(const maniple::TestCaseResult& result)
	{
		std::string text;
		for (const maniple::Diagnostic& failure : result.failures)
			text += failure.message + failure.details;
		return text;
	}

public:
	void test_each_case_starts_afresh_and_fails_alone()
	{
		const maniple::ScriptTestResult result = Run(LampsMod::Read("tools/scripts/MixedCases.js"));
		std::string outcomes;
		for (const maniple::TestCaseResult& each : result.cases)
			outcomes += each.name + (each.failures.empty() ? " passed; " : " failed; ");
		TS_ASSERT_EQUALS(outcomes, "burns passed; throws failed; is full passed; fails later failed; hangs failed; ");
		TS_ASSERT(!result.HasPassed());
		TS_ASSERT_EQUALS(result.cases.at(1).failures.at(0).where.line, 6U);
	}

	void test_what_goes_wrong_in_a_world_fails_the_case()
	{
		const maniple::ScriptTestResult result = Run(LampsMod::Read("tools/scripts/WorldFaults.js"));
		TS_ASSERT_EQUALS(result.cases.size(), 9U);
		for (const maniple::TestCaseResult& each : result.cases)
			ASSERT_TEXT_CONTAINS(ListFailures(each), each.name);
	}

	void test_a_misused_harness_fails_the_file_and_says_why()
	{
		const std::map<std::string, std::string> causes{{"StartWorld({ sed: 1 })", R"(did you mean "seed")"},
			{"StartWorld({ map: 'nowhere' })", "no map"}, {"StartWorld({ ai: { x: 1 } })", "seats"},
			{"['a', 'a'].map(name => TestCase(name, () => 1))", "two cases"},
			{LampsMod::Read("tools/scripts/UnsavableField.js"), "cannot be saved"}};
		for (const auto& [script, cause] : causes)
			ASSERT_TEXT_CONTAINS(ListFailures(Run(script).cases.at(0)), cause);
	}

	void test_a_file_fails_unless_it_checks_something()
	{
		for (const char* script : {"", "TestCase('a', () => 1)", "StartWorld({}).Step()"})
			ASSERT_TEXT_CONTAINS(ListFailures(Run(script).cases.at(0)), "asserts nothing");
		for (const char* script :
			{"TS_ASSERT_DIFFER(1, 2)", "StartWorld({}).StepUntil(() => true)", "StartWorld({ verify: true }).Step()"})
			TS_ASSERT_EQUALS(ListFailures(Run(script).cases.at(0)), "");
	}

	void test_a_map_script_is_a_test_only_in_a_folder_of_tests()
	{
		TS_ASSERT(maniple::IsScriptTest("simulation/components/test_a.js"));
		TS_ASSERT(maniple::IsScriptTest("globalscripts/a_test.js"));
		TS_ASSERT(maniple::IsScriptTest("maps/random/tests/test_a.js"));
		TS_ASSERT(!maniple::IsScriptTest("maps/random/test_a.js"));
		TS_ASSERT(!maniple::IsScriptTest("simulation/test_folder/a.js"));
	}

	void test_junit_counts_failures_and_replaces_what_xml_cannot_hold()
	{
		maniple::TestCaseResult failed{.name = "a<b", .output = "x\x01y"};
		failed.failures.push_back({maniple::Severity::Error, {}, "wrong", {}});
		const maniple::XmlElement root =
			maniple::ParseXml(maniple::FormatJUnit({{"a.js", {failed, {.name = "fine"}}}}), "junit.xml");
		TS_ASSERT_EQUALS(*root.FindAttribute("tests"), "2");
		TS_ASSERT_EQUALS(*root.FindAttribute("failures"), "1");
		const maniple::XmlElement& first = root.children.at(0).children.at(0);
		TS_ASSERT_EQUALS(*first.FindAttribute("name"), "a<b");
		TS_ASSERT_EQUALS(first.children.at(1).text, "x?y");
	}

	void test_coverage_counts_the_calls_of_each_method()
	{
		const LampsMod mod;
		maniple::Coverage coverage(mod.setup.engine, mod.files);
		TS_ASSERT(Run(LampsMod::Read("tools/scripts/BurnTwice.js")).HasPassed());
		const std::string lcov = coverage.Finish(mod.setup.log).lcov;
		ASSERT_TEXT_CONTAINS(lcov, "FNDA:2,OnUpdate@");
		ASSERT_TEXT_CONTAINS(lcov, "FNDA:0,Fill@");
		ASSERT_TEXT_CONTAINS(lcov, "FNDA:0,OnTurnStart@");
	}
};
