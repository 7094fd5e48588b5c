#pragma once

#include "app/Modules.h"
#include "components/Catalog.h"
#include "game/ai/BotKind.h"
#include "game/maps/MapSetup.h"
#include "tools/bench/Benchmark.h"

#include <cxxtest/TestSuite.h>

class TestModuleList : public CxxTest::TestSuite
{
public:
	void test_the_engine_alone_has_no_extensions()
	{
		using namespace maniple;
		const NativeCatalog engine = MakeCatalog();
		TS_ASSERT(engine.extensions.List<BotKind>().empty());
		TS_ASSERT(engine.extensions.List<Benchmark>().empty());
		TS_ASSERT(!IsMapFile(engine, "maps/a.xml"));
	}

	void test_the_program_has_the_extensions_of_its_modules()
	{
		using namespace maniple;
		TS_ASSERT_EQUALS(std::ranges::count(GetCatalog().extensions.List<BotKind>(), "bots", &BotKind::name), 1);
		TS_ASSERT_EQUALS(std::ranges::count(GetCatalog().extensions.List<Benchmark>(), "legion", &Benchmark::name), 1);
		TS_ASSERT(IsMapFile(GetCatalog(), "maps/a.xml"));
	}

	void test_the_types_of_modules_follow_the_engines_in_the_order_that_recordings_depend_on()
	{
		using namespace maniple;
		std::vector<std::string> added;
		for (std::size_t i = MakeCatalog().types.size(); i < GetCatalog().types.size(); ++i)
			added.emplace_back(GetCatalog().types[i].name);
		TS_ASSERT_EQUALS(added.front(), "AIManager");
		TS_ASSERT_EQUALS(added.back(), "MassBattle");
	}
};
