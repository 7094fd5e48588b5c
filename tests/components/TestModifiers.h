#pragma once

#include "support/ComponentWorld.h"

class TestModifiers : public CxxTest::TestSuite
{
	static maniple::test::ComponentWorld Open(const std::string& scene, maniple::test::SceneOptions options)
	{
		options.components = {"components/scripts/ModificationManager.js"};
		return {"components/scripts/Modifiers.js", scene, std::move(options)};
	}

public:
	void test_modifiers_reach_speed_and_sight()
	{
		TS_ASSERT_EQUALS(Open("factor", {}).Play(), R"([[16,40],[16,60],"visible"])");
	}

	void test_a_modification_may_set_off_another()
	{
		TS_ASSERT_EQUALS(Open("nested", {.ticks = 3, .verify = true}).Play(), R"([20,"hidden"])");
	}

	void test_a_modification_may_remove_the_component_that_asks()
	{
		TS_ASSERT_EQUALS(Open("removal", {.ticks = 3, .verify = true}).Play(), R"("hidden")");
	}

	void test_a_modification_that_fails_leaves_the_templates_value()
	{
		for (const auto& [way, cause] :
			{std::pair("throw", "no tech"), std::pair("NaN", "what ApplyModifications returns")})
		{
			maniple::test::ComponentWorld world =
				Open("failure", {.ticks = 3, .argument = way, .keepGoing = true, .verify = true});
			TS_ASSERT_EQUALS(world.Play(), R"([8,20,"visible",1])");
			TS_ASSERT_DIFFERS(world.GetErrors().find(cause), std::string::npos);
		}
	}
};
