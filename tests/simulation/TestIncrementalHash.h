#pragma once

#include "script/engine/LayoutCheck.h"
#include "simulation/ScriptedMod.h"

/// The hash that reuses earlier work, against the one that does not.
class TestIncrementalHash : public CxxTest::TestSuite
{
	/// Plays a match of random writes. Returns how many ticks changed a component, up to the first whose hashes differ.
	static int Play(int seed, int ticks)
	{
		maniple::test::ScriptedMod mod;
		maniple::World& world = mod.Components("incremental").Template("box", "<Box/>").Start({{"seed", seed}});
		maniple::ComponentManager& manager = world.GetComponentManager();
		maniple::Digest last;
		int changes = 0;
		for (int tick = 1; tick <= ticks; ++tick)
		{
			world.Step();
			if (tick % 97 == 0)
				maniple::test::SharedEngine().CollectGarbage();
			const maniple::HashTree tree = manager.Hash();
			if (tree.hash != manager.HashAfresh().hash)
			{
				TS_FAIL(fmt::format("the hashes differ with seed {} in tick {}", seed, tick));
				break;
			}
			// A page is watched, and later checked in another way, only after it has been still for some hashes.
			for (int again = tick % 2 == 0 ? 12 : 0; again > 0; --again)
				TS_ASSERT(manager.Hash().hash == tree.hash);
			const maniple::Digest boxes = std::ranges::find(tree.types, "Box", &maniple::HashTree::Type::name)->hash;
			changes += std::exchange(last, boxes) != boxes ? 1 : 0;
		}
		TS_ASSERT_EQUALS(mod.reported, "");
		return changes;
	}

public:
	void test_it_equals_the_full_hash_after_random_writes_of_every_kind()
	{
		for (int seed = 1; seed <= 4; ++seed)
			TS_ASSERT_LESS_THAN(100, Play(seed, 400));
	}

	void test_it_equals_the_full_hash_where_memory_cannot_be_read()
	{
		maniple::test::ScriptedMod mod;
		maniple::Realm& realm = mod.Start().GetRealm();
		TS_ASSERT(maniple::CanReadTablesDirectly(realm));
		maniple::ChooseObjectAccess(realm, mod.setup.log, 0x8000'0000);
		TS_ASSERT(!maniple::CanAccessObjectsDirectly(realm));
		TS_ASSERT_LESS_THAN(5, Play(1, 40));
		maniple::ChooseObjectAccess(realm, mod.setup.log);
	}
};
