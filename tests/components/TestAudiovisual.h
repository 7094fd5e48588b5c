#pragma once

#include "support/ComponentWorld.h"

class TestAudiovisual : public CxxTest::TestSuite
{
	static constexpr const char* Script = "components/scripts/Audiovisual.js";

public:
	void test_sounds_and_projectiles_become_events()
	{
		maniple::test::ComponentWorld world(Script, "events", {});
		world.Play();
		const std::vector<maniple::Event>& events = world.GetWorld().GetEvents();
		TS_ASSERT_EQUALS(events.size(), 2U);
		TS_ASSERT_EQUALS(events.at(0).type, "soundGroup");
		TS_ASSERT_EQUALS(events.at(0).json, R"({"name":"horn","player":2})");
		TS_ASSERT_EQUALS(events.at(1).type, "projectile");
		TS_ASSERT_EQUALS(maniple::ParseJson(events.at(1).json, {}).at("seconds").to_number<double>(), 2);
	}

	void test_an_actor_keeps_its_animation_and_seed_across_a_save()
	{
		TS_ASSERT_EQUALS(maniple::test::ComponentWorld(Script, "actor", {.ticks = 2, .verify = true}).Play(),
			R"(["idle",2,"burn",77])");
	}
};
