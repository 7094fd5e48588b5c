#pragma once

#include "components/Catalog.h"
#include "simulation/ScriptedMod.h"
#include "simulation/Systems.h"
#include "simulation/World.h"

#include <cxxtest/TestSuite.h>

namespace maniple::test::scheduled
{

MANIPLE_INTERFACE(Test1, (Native, GetHeat, std::int32_t()));
MANIPLE_INTERFACE(Test2, (Native, GetFuel, std::int32_t()));

struct Ember
{
	std::int32_t heat = 0;
	Derived<World*> smuggled;

	void Attach(Entity self) { smuggled = &self.world; }
	std::int32_t GetHeat() const { return heat; }
};
MANIPLE_COMPONENT(Ember, ITest1, Saved(heat));

struct Tinder
{
	std::int32_t fuel = 0;

	std::int32_t GetFuel() const { return fuel; }
};
MANIPLE_COMPONENT(Tinder, ITest2, Saved(fuel));

inline void Feed(const Query<Tinder>& tinders)
{
	tinders.ForEach([](EntityId entity, Tinder& tinder) { tinder.fuel += static_cast<std::int32_t>(entity % 7); });
}

inline void Cool(const Query<Ember>& embers)
{
	embers.ForEach([](EntityId, Ember& ember) { --ember.heat; });
}

inline void Burn(const Query<Ember, const Tinder>& embers, const Clock& clock, Outbox& outbox)
{
	embers.ForEach([&](EntityId entity, Ember& ember, const Tinder& tinder) {
		ember.heat += tinder.fuel;
		if ((entity + clock.tick) % 11 != 0)
			return;
		outbox.Post(entity, PlayerColorChanged{ember.heat});
		outbox.Destroy(entity);
		outbox.Create(entity, "ember", [heat = ember.heat](Entity born) { FindNative<Ember>(born)->heat = heat / 2; });
	});
}

inline void Watch(const Query<const Ember>&) {}

inline void Peek(const Query<const Ember>& embers)
{
	embers.ForEach([](EntityId entity, const Ember& ember) { FindNative<const Tinder>({**ember.smuggled, entity}); });
}

inline void Scribble(const Query<const Ember>& embers)
{
	embers.ForEach([](EntityId entity, const Ember& ember) { FindNative<Ember>({**ember.smuggled, entity}); });
}

inline void Shout(const Query<const Ember>& embers)
{
	embers.ForEach([](EntityId entity, const Ember& ember) { Entity{**ember.smuggled, entity}.Post(MinimapPing{}); });
}

struct Hearth
{
	Hearth(std::vector<std::shared_ptr<const System>> systems, unsigned threads) : tasks(threads)
	{
		natives.types.insert(natives.types.end(), {DescribeComponent<Ember>(), DescribeComponent<Tinder>()});
		natives.systems = std::move(systems);
		setup.log = maniple::Log(nullptr, [this](std::string_view text) { printed += text; });
		const FileChanges files{{"simulation/components/Ear.js", test::ScriptedMod::ReadScript("native/Ear")},
			{"simulation/templates/ember.xml", "<Entity><Ear/><Ember/><Tinder/></Entity>"}};
		world = std::make_unique<World>(setup, std::make_shared<GameData>(FileSystem({}).With(files), setup.log));
		world->Start({});
		for (int i = 0; i < 3000; ++i)
			world->GetEntities().Add("ember");
	}

	TaskPool tasks;
	std::string printed;
	NativeCatalog natives = MakeCatalog();
	WorldSetup setup{.engine = SharedEngine(), .natives = natives, .tasks = &tasks};
	std::unique_ptr<World> world;
};

inline std::vector<std::shared_ptr<const System>> ListFireSystems()
{
	return {MakeSystem("feed", TickStage::Motion, &Feed), MakeSystem("cool", TickStage::Motion, &Cool),
		MakeSystem("burn", TickStage::Motion, &Burn, {.syncs = true}), MakeSystem("watch", TickStage::Motion, &Watch),
		MakeSystem("watch too", TickStage::Motion, &Watch),
		MakeSystem("watch later", TickStage::Motion, &Watch, {.after = {"watch"}})};
}

} // namespace maniple::test::scheduled

class TestScheduler : public CxxTest::TestSuite
{
	using Hearth = maniple::test::scheduled::Hearth;

public:
	void test_parameter_types_and_dependencies_make_the_schedule()
	{
		TS_ASSERT_EQUALS(Hearth(maniple::test::scheduled::ListFireSystems(), 1)
							 .world->GetComponentManager()
							 .GetScheduler()
							 .Describe(),
			"motion 1: feed writes Tinder; reads nothing\n"
			"motion 1: cool writes Ember; reads nothing\n"
			"motion 2: burn writes Ember; reads Tinder\n"
			"motion: sync point\n"
			"motion 3: watch writes nothing; reads Ember\n"
			"motion 3: watch too writes nothing; reads Ember\n"
			"motion 4: watch later writes nothing; reads Ember\n"
			"motion: sync point\n");
	}

	void test_births_deaths_and_messages_come_in_entity_order_at_any_thread_count()
	{
		std::string expected;
		for (int entity = 10; entity <= 3001; entity += 11)
			expected += std::to_string(entity) + " ";
		std::set<std::string> hashes;
		for (const unsigned threads : {1U, 2U, 8U})
		{
			const Hearth hearth(maniple::test::scheduled::ListFireSystems(), threads);
			hearth.world->Step();
			TS_ASSERT_EQUALS(hearth.printed, expected);
			for (int tick = 0; tick < 20; ++tick)
				hearth.world->Step();
			TS_ASSERT_EQUALS(hearth.world->GetEntities().Count(), 3001U);
			hashes.insert(hearth.world->GetComponentManager().Hash().hash.ToHex());
		}
		TS_ASSERT_EQUALS(hashes.size(), 1U);
	}

	void test_undeclared_access_is_caught_on_any_thread()
	{
		namespace fire = maniple::test::scheduled;
		for (const auto& [function, message] :
			{std::pair(&fire::Peek, "must not read Tinder"), std::pair(&fire::Scribble, "must not write Ember"),
				std::pair(&fire::Shout, "must not post a message")})
			for (const unsigned threads : {1U, 4U})
			{
				const Hearth hearth({maniple::MakeSystem("rogue", maniple::TickStage::Sense, function)}, threads);
				const std::string expected = std::string("the system rogue ") + message;
				TS_ASSERT_THROWS_ASSERT(hearth.world->Step(), const maniple::Error& error,
					TS_ASSERT(error.GetDiagnostic().message.starts_with(expected)));
			}
	}

	void test_a_dependency_on_no_earlier_system_is_refused()
	{
		const auto system = maniple::MakeSystem(
			"late", maniple::TickStage::Sense, &maniple::test::scheduled::Watch, {.after = {"early"}});
		TS_ASSERT_THROWS(Hearth({system}, 1), const maniple::Error&);
	}
};
