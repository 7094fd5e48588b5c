#pragma once

#include "game/hotload/DeletedTemplates.h"
#include "simulation/ScriptedMod.h"

/// Deleting a template from a running match.
class TestDeletedTemplates : public CxxTest::TestSuite
{
	/// Why the reload that deletes `ball` is refused; empty if it is not.
	static std::string Refusal(maniple::test::ScriptedMod& mod, const std::optional<std::string>& text = {})
	{
		mod.Template("ball", "").Run();
		maniple::World& world = mod.Reload();
		return maniple::test::ThrownMessage([&] {
			RequireDeletedTemplatesUnused(world, {{"simulation/templates/ball.xml", text}});
		});
	}

	using ScriptedMod = maniple::test::ScriptedMod;

public:
	void test_it_is_refused_while_an_entity_is_made_from_it()
	{
		ASSERT_TEXT_CONTAINS(Refusal(ScriptedMod().FirstTick("Engine.AddEntity('ba' + 'll')")),
			R"(the template "ball" is deleted, but entity 2 (ball) is made from it)");
		ASSERT_TEXT_CONTAINS(Refusal(ScriptedMod().Template("big", "").FirstTick("Engine.AddEntity('big|ball')"), ""),
			"is empty, but entity 2 (big|ball)");
	}

	void test_it_is_refused_while_a_script_or_a_child_names_it()
	{
		ASSERT_TEXT_CONTAINS(Refusal(ScriptedMod().FirstTick("false && Engine.AddEntity('ball')")),
			"simulation/components/Main.js:2 still names it");
		ASSERT_TEXT_CONTAINS(
			Refusal(ScriptedMod().Template("puck", "", "ball")), "simulation/templates/puck.xml:1 still names it");
	}

	void test_one_that_is_unused_or_renamed_may_go()
	{
		TS_ASSERT_EQUALS(Refusal(ScriptedMod().FirstTick(R"(({ "ball": "football" }))")), "");
		ScriptedMod renaming;
		renaming.FirstTick("Engine.AddEntity('ball')")
			.File("simulation/helpers/Old.js", "Engine.RenameTemplate('ball', 'puck')");
		TS_ASSERT_EQUALS(Refusal(renaming), "");
	}
};
