#pragma once

#include "script/engine/Collector.h"
#include "script/engine/LayoutCheck.h"
#include "simulation/ScriptedMod.h"

/// The hashes and snapshots that reuse earlier work, against those that do not.
class TestIncrementalHash : public CxxTest::TestSuite
{
	struct Counts
	{
		int changes = 0; ///< Ticks that changed a script component.
		int sharing = 0; ///< Ticks whose snapshot left most of the boxes to an earlier one.
	};

	/// Has the collector do one of the things that it can do between two hashes.
	static void Collect(int tick)
	{
		maniple::ScriptEngine& engine = maniple::test::SharedEngine();
		if (tick % 97 == 0)
			engine.CollectGarbage();
		else if (tick % 13 == 0)
			maniple::StartCollection(engine);
	}

	/// Plays a match of random writes, up to the first tick in which something differs.
	static Counts Play(int seed, int ticks)
	{
		maniple::test::ScriptedMod mod;
		maniple::World& world = mod.Components("incremental")
									.Template("box", "<Box><Size><Width>2</Width></Size></Box>")
									.Template("crate", "<Box/><Ownership/><Position/><VisualActor/>")
									.Start({{"seed", seed}});
		maniple::ComponentManager& manager = world.GetComponentManager();
		maniple::Digest last;
		Counts counts;
		std::pair<maniple::StateSnapshot, std::string> kept;
		for (int tick = 1; tick <= ticks; ++tick)
		{
			world.Step();
			Collect(tick);
			// Some snapshots come before the hash has seen the tick's writes.
			const maniple::StateSnapshot early = tick % 3 == 0 ? manager.Snapshot() : maniple::StateSnapshot();
			const maniple::HashTree tree = manager.Hash();
			const maniple::StateSnapshot snapshot = manager.Snapshot();
			const std::string save = manager.Save();
			const char* wrong = tree.hash != manager.HashAfresh().hash ? "hash"
				: snapshot.Join() != save                              ? "snapshot"
				: tick % 3 == 0 && early.Join() != save                ? "early snapshot"
				: kept.first.Join() != kept.second                     ? "old snapshot"
																	   : nullptr;
			if (wrong)
			{
				TS_FAIL(fmt::format("the {} is wrong with seed {} in tick {}", wrong, seed, tick));
				break;
			}
			kept = tick % 50 == 0 ? std::pair(snapshot, save) : kept;
			// A page is watched, and later checked in another way, only after it has been still for some hashes.
			for (int again = tick % 2 == 0 ? 12 : 0; again > 0; --again)
				TS_ASSERT(manager.Hash().hash == tree.hash);
			const maniple::Digest boxes = std::ranges::find(tree.types, "Box", &maniple::HashTree::Type::name)->hash;
			counts.changes += std::exchange(last, boxes) != boxes ? 1 : 0;
			counts.sharing += snapshot.CountNewBytes() < save.size() ? 1 : 0;
		}
		TS_ASSERT_EQUALS(mod.reported, "");
		return counts;
	}

public:
	void test_they_equal_the_full_ones_after_random_writes_of_every_kind()
	{
		for (int seed = 1; seed <= 4; ++seed)
		{
			const Counts counts = Play(seed, 400);
			TS_ASSERT_LESS_THAN(100, counts.changes);
			TS_ASSERT_LESS_THAN(50, counts.sharing);
		}
	}

	void test_a_snapshot_takes_memory_for_what_has_changed()
	{
		maniple::test::ScriptedMod mod;
		maniple::World& world =
			mod.Component("Box", maniple::ReadFile(MANIPLE_TESTS "/simulation/scripts/incremental/Box.js"))
				.Template("crate", "<Box/><Ownership/><Position/>")
				.Start();
		maniple::ComponentManager& manager = world.GetComponentManager();
		const maniple::EntityId first = world.GetEntities().AddMany("crate", 20'000);
		const maniple::InterfaceId box = manager.GetRegistry().interfaces.Find("Box").value();
		maniple::test::SharedEngine().CollectGarbage();
		maniple::StateSnapshot snapshot;
		for (int tick = 1; tick <= 20; ++tick)
		{
			for (maniple::EntityId entity = first; entity < first + 20'000; entity += 100)
				manager.QueryScriptInterface(entity, box).Define("count", maniple::ScriptValue::Number(tick));
			manager.Hash();
			snapshot = manager.Snapshot();
		}
		const std::string save = manager.Save();
		TS_ASSERT(snapshot.Join() == save);
		TS_ASSERT_LESS_THAN(snapshot.CountNewBytes(), save.size() / 30);
	}

	void test_it_equals_the_full_hash_where_memory_cannot_be_read()
	{
		maniple::test::ScriptedMod mod;
		maniple::Realm& realm = mod.Start().GetRealm();
		TS_ASSERT(maniple::CanReadTablesDirectly(realm));
		maniple::ChooseObjectAccess(realm, mod.setup.log, 0x8000'0000);
		TS_ASSERT(!maniple::CanAccessObjectsDirectly(realm));
		TS_ASSERT_LESS_THAN(5, Play(1, 40).changes);
		maniple::ChooseObjectAccess(realm, mod.setup.log);
	}
};
