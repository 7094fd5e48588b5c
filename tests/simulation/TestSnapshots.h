#pragma once

#include "components/Catalog.h"
#include "modules/mass/Module.h"
#include "modules/mass/battle/Mass.h"
#include "simulation/ScriptedMod.h"
#include "simulation/World.h"

#include <cxxtest/TestSuite.h>

class TestSnapshots : public CxxTest::TestSuite
{
public:
	void test_only_what_changed_is_copied_again()
	{
		using namespace maniple;
		const NativeCatalog natives = MakeCatalog({&DescribeMassModule});
		const WorldSetup setup{.engine = test::SharedEngine(), .natives = natives};
		const FileChanges files{{"simulation/components/Rock.js", test::ScriptedMod::ReadScript("native/Rock")},
			{"simulation/templates/rock.xml", "<Entity><MassPosition/></Entity>"}};
		World world(setup, std::make_shared<GameData>(FileSystem({}).With(files), setup.log));
		world.Start({});
		world.GetEntities().AddMany("rock", 300'000);

		const StateSnapshot before = world.GetComponentManager().Snapshot();
		const std::string bytes = before.Join();
		const Digest hash = world.GetComponentManager().Hash().hash;
		TS_ASSERT_LESS_THAN(world.GetComponentManager().Snapshot().CountNewBytes(), 1000U);

		Columns<MassPosition>(world).Write(700).x[3] = 5;
		const StateSnapshot after = world.GetComponentManager().Snapshot();
		TS_ASSERT_LESS_THAN(after.CountNewBytes(), PackedPool::SlabPages * sizeof(MassPosition) + 1000);
		TS_ASSERT(before.Join() == bytes);
		TS_ASSERT(world.GetComponentManager().Hash().hash != hash);
		const auto loaded =
			World::Load(setup, std::make_shared<GameData>(FileSystem({}).With(files), setup.log), after.Join(), false);
		TS_ASSERT_EQUALS(Columns<const MassPosition>(*loaded).Read(700)->x[3], 5);
	}
};
