#pragma once

#include "simulation/ScriptedMod.h"

/// Inheritance, and what a wrong template says.
class TestTemplates : public CxxTest::TestSuite
{
	using ScriptedMod = maniple::test::ScriptedMod;

	/// The error with which an entity of the template `name` is refused.
	static std::string Refusal(ScriptedMod& mod, const std::string& name)
	{
		return mod.FirstTick("Engine.AddEntity('" + name + "')").Failure();
	}

public:
	void test_operators_work_in_fixed_point()
	{
		ScriptedMod mod;
		mod.Template("a", "<X><A>100</A><B>2.5</B><C>-2.5</C></X>");
		mod.Template("b",
			R"(<X><A op="mul">1.1</A><B op="mul_round">1</B><C op="mul_round">1</C><D op="add">0.50</D></X>)", "a");
		TS_ASSERT_EQUALS(maniple::SerializeJson(mod.Start().GetData().templates.Resolve("b").ToJson()),
			R"({"@parent":"a","X":{"A":"109.99909","B":"3","C":"-2","D":"0.5"}})");
	}

	void test_an_overflow_is_an_error()
	{
		for (const std::string change : {R"("mul">40)", R"("add">32000)", R"("mul_round">32.7679)", R"("add">99999)"})
			ASSERT_TEXT_CONTAINS(
				Refusal(ScriptedMod().Template("a", "<X>1000</X>").Template("b", "<X op=" + change + "</X>", "a"), "b"),
				"b.xml:2:1: error: <X> overflows");
	}

	void test_a_missing_parent_and_a_cycle_are_named()
	{
		ASSERT_TEXT_CONTAINS(Refusal(ScriptedMod().Template("units/base", "").Template("b", "", "units/bsae"), "b"),
			"b.xml:1:1:", "\"units/bsae\"", "did you mean \"units/base\"");
		ASSERT_TEXT_CONTAINS(
			Refusal(ScriptedMod().Template("a", "", "b").Template("b", "", "c").Template("c", "", "b"), "a"),
			"c.xml:1:1:", "cycle: b -> c -> b");
	}

	void test_broken_xml_has_its_line()
	{
		ASSERT_TEXT_CONTAINS(Refusal(ScriptedMod().Template("a", "<X>\n</Y>"), "a"), "a.xml:3:");
		ASSERT_TEXT_CONTAINS(
			Refusal(ScriptedMod().File("simulation/templates/a.xml", "<Entitty/>"), "a"), "must be <Entity>");
	}

	void test_a_schema_violation_says_what_would_fit_and_nothing_else()
	{
		const std::map<std::string, std::string> cases{
			{"<Max>-1</Max>", R"(3:1: error: Health/Max is "-1", but must be a number, above 0)"},
			{"<Maxx>1</Maxx>", "3:1: error: <Maxx> is not allowed in Health; did you mean <Max>?"},
			{"", "2:1: error: Health lacks <Max>"},
			{"<Max>1</Max><Kind>wood</Kind>", R"(3:13: error: Health/Kind is "wood", but must be "flesh" or "stone")"},
			{"<Max>1</Max><Shape><Ball r='x'/></Shape>",
				R"(3:20: error: Health/Shape/Ball/@r is "x", but must be a whole number)"},
			{"<Max>1</Max><Shape><Ball r='1'/><Box/></Shape>",
				"3:13: error: Health/Shape needs exactly one of <Ball>, <Box>"},
			{"<Max>1</Max>stray", R"(2:1: error: Health takes no text, but holds "stray")"}};
		for (const auto& [content, expected] : cases)
		{
			ScriptedMod mod;
			maniple::World& world =
				mod.Components("templates/health").Template("a", "<Health>\n" + content + "</Health>").Start();
			const auto problems =
				world.GetComponentManager().GetTemplates().Validate(world.GetData().templates.Resolve("a"));
			TS_ASSERT_EQUALS(problems.size(), 1U);
			ASSERT_TEXT_CONTAINS(problems.at(0).diagnostic.ToString(), "a.xml:" + expected);
		}
	}

	void test_two_types_of_one_interface_and_a_number_out_of_range_are_refused()
	{
		ASSERT_TEXT_CONTAINS(Refusal(ScriptedMod().Template("a", "<Position/><PositionStatic/>"), "a"),
			"both have the interface Position");
		ASSERT_TEXT_CONTAINS(
			Refusal(ScriptedMod().Template("a", "<Position><Altitude>40000</Altitude></Position>"), "a"),
			"below 32768");
	}
};
