#pragma once

#include "support/LampsMod.h"
#include "tools/history/FieldHistory.h"

#include <cxxtest/TestSuite.h>

class TestFieldHistory : public CxxTest::TestSuite
{
	using LampsMod = maniple::test::LampsMod;

	/// The changes in two ticks, the second of which fills lamp 2; or else the error.
	static std::string Watch(const std::string& field)
	{
		maniple::FieldHistory history({maniple::WatchedField::Parse(field).value()});
		LampsMod mod;
		mod.setup.watcher = &history;
		const std::unique_ptr<maniple::Match> match = mod.StartMatch();
		std::string lines;
		try
		{
			history.Start(false);
			match->Step(match->Decide());
			match->Step(match->Decide({{1, R"({"lamp":2,"amount":5})"}}));
			for (const maniple::FieldChange& change : history.TakeChanges())
				lines += change.ToString() + "\n";
			history.RequireAllSeen();
		}
		catch (const maniple::Error& error)
		{
			return error.what();
		}
		return lines;
	}

public:
	void test_a_field_is_named_by_entity_component_and_path()
	{
		TS_ASSERT_EQUALS(maniple::WatchedField::Parse(R"(5:Lamp["a.b"].c[2])").value().entity, 5U);
		TS_ASSERT_EQUALS(maniple::WatchedField::Parse("system:Keeper.a").value().entity, 1U);
		for (const char* text : {"Lamp.oil", "3:Lamp", "0:Lamp.oil", "x:Lamp.oil", "3:Lamp..oil", "3:Lamp.log[",
				 "3:Lamp.log[0]x", "3:Lamp.oil."})
			TSM_ASSERT(text, !maniple::WatchedField::Parse(text));
	}

	void test_each_change_names_the_handler_or_command_that_made_it()
	{
		TS_ASSERT_EQUALS(Watch("2:Lamp.oil"),
			"tick 1: 2:Lamp.oil absent -> 10, by Keeper.OnTurnStart of entity 1 (system)\n"
			"tick 1: 2:Lamp.oil 10 -> 9, by Lamp.OnUpdate of entity 2 (lamp)\n"
			R"(tick 2: 2:Lamp.oil 9 -> 14, by the command {"lamp":2,"amount":5} of player 1, in Lamp.Fill)"
			" called at simulation/helpers/Orders.js:1:109\n"
			"tick 2: 2:Lamp.oil 14 -> 13, by Lamp.OnUpdate of entity 2 (lamp)\n");
	}

	void test_a_path_leads_into_arrays_and_native_components()
	{
		ASSERT_TEXT_CONTAINS(Watch("2:Lamp.log.fills[0]"), "tick 2: 2:Lamp.log.fills[0] absent -> 5");
		ASSERT_TEXT_CONTAINS(Watch("3:Position.place.ground.x"), "0 -> 6, by Keeper.OnTurnStart");
	}

	void test_a_field_that_never_existed_is_an_error_with_a_hint()
	{
		ASSERT_TEXT_CONTAINS(Watch("2:Lmp.oil"), "did you mean Lamp?");
		ASSERT_TEXT_CONTAINS(Watch("2:Lamp.oill"), "did you mean oil?");
		ASSERT_TEXT_CONTAINS(Watch("9:Lamp.oil"), "no entity 9");
	}
};
