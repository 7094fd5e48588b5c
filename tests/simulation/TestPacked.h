#pragma once

#include "simulation/ScriptedMod.h"

/// Packed components and bulk rules, as a mod uses them.
class TestPacked : public CxxTest::TestSuite
{
	/// A mod with the packed type Heat, and two templates that have it.
	struct CoalMod : maniple::test::ScriptedMod
	{
		explicit CoalMod(
			const std::string& rule =
				R"({reads: {id: "entity", rate: "Heat.Rate"}, writes: {level: "Heat.level", glow: "Heat.glow"}})")
		{
			Describe(
				R"({settings: {Start: {whole: true}, Rate: {default: 0.5}}, fields: {level: {type: "int16", initial: "Start"}, glow: "float32"}})");
			Template("coal", "<Heat><Start>5</Start></Heat>");
			Template("ice", "<Heat><Start>-3</Start><Rate>2</Rate></Heat>");
			File("simulation/helpers/Rule.js", "Engine.RegisterGlobal('rule', Engine.DeclareBulk(" + rule + "))");
		}

		ScriptedMod& Describe(const std::string& description)
		{
			return Component("Heat", "Engine.RegisterPackedComponentType(IID_Heat, 'Heat', " + description + ")");
		}
	};

public:
	void test_a_component_is_reached_like_any_other()
	{
		TS_ASSERT_EQUALS(CoalMod().Components("packed/access").Run(), "2 4 7 0.5 -3 null\n[2, 4]\n7\n7\n7\n7\n");
	}

	void test_a_rule_sees_each_entity_once_and_changes_only_what_it_declares()
	{
		CoalMod mod(R"({reads: {id: "entity", glow: "Heat.glow"}, writes: {level: "Heat.level"}})");
		TS_ASSERT_EQUALS(mod.Components("packed/rule-over-entities").Run(), "true [598, 599, 601, 602] true\n");
	}

	void test_a_rule_sees_the_settings_of_each_entity_in_pages_of_one_kind_and_of_several()
	{
		CoalMod mod(R"({reads: {id: "entity", start: "Heat.Start", rate: "Heat.Rate"}})");
		TS_ASSERT_EQUALS(
			mod.Components("packed/rule-over-settings").Run(), "true true\ntrue true\ntrue true\ntrue true\n");
	}

	void test_a_rule_may_remove_and_add_entities()
	{
		TS_ASSERT_EQUALS(CoalMod().Components("packed/rule-that-destroys").Run(2, true), "[9, 9, 9, -3]\n");
	}

	void test_they_mix_with_scripts_and_can_be_added_and_removed()
	{
		CoalMod mod;
		mod.Components("packed/with-scripts").Template("pot", "<Pot/>", "ice").Template("cup", "<Pot/>");
		TS_ASSERT_EQUALS(mod.Run(2, true), "-3\n(void 0)\n\"gone\" 5\n[[3, 8, 4]]\n");
	}

	void test_mistakes_are_named()
	{
		const auto expect = [](maniple::test::ScriptedMod& mod, const std::string& message) {
			ASSERT_TEXT_CONTAINS(mod.Failure(), message);
		};
		const auto use = [](maniple::test::ScriptedMod&& mod,
							 const std::string& script = "Main") -> maniple::test::ScriptedMod& {
			return mod.Component("Main", CoalMod::ReadScript("packed/mistakes/" + script));
		};
		expect(use(CoalMod("{reads: {a: 'Heat.levle'}}")),
			"Heat has no field or setting levle; it has level, glow, Start, Rate");
		expect(use(CoalMod("{writes: {a: 'Heat.Rate'}}")), "only be among the reads");
		expect(use(CoalMod("{reads: {a: 'Main.x'}}")), "Main is not packed");
		expect(use(CoalMod("{read: {a: 'Heat.level'}}")), "{ reads, writes }");
		expect(CoalMod().Describe("{fields: {level: 'int64'}}"), "choose from int8");
		expect(CoalMod().Describe("{fields: {level: {type: 'int8', initial: 'Stat'}}}"), "not among the settings");
		expect(CoalMod().Describe("undefined"), "needs a description");
		expect(use(CoalMod()).Template("coal", "<Heat><Start>40000</Start></Heat>"), "coal.xml:2");
		expect(use(CoalMod()).Template("coal", "<Heat/>"), "Start");
		expect(CoalMod().FirstTick("Engine.AddLocalEntity('coal')"), "local entity");
		expect(use(CoalMod(), "Main-nested"), "inside itself");
		expect(use(CoalMod(), "Main-too-many"), "limit of 16000000");
	}
};
