#pragma once

#include "simulation/types/IdTable.h"
#include "support/Property.h"

class TestIdTable : public CxxTest::TestSuite
{
public:
	void test_it_agrees_with_an_ordered_map()
	{
		maniple::test::CheckProperty(300, [](const std::vector<std::tuple<std::uint16_t, bool, std::uint8_t>>& steps) {
			maniple::IdTable<int> table;
			std::map<maniple::EntityId, int> expected;
			for (const auto& [number, local, value] : steps)
			{
				const maniple::EntityId entity =
					number % 40 * 32 + number % 2 * 31 + (local ? maniple::FirstLocalEntity : 1);
				if (value % 3 == 0)
				{
					table.Erase(entity);
					expected.erase(entity);
				}
				else
					table.Set(entity, expected[entity] = value);
			}
			std::map<maniple::EntityId, int> found;
			for (maniple::EntityId entity = table.Next(0); entity != 0; entity = table.Next(entity))
				found[entity] = table.Get(entity);
			RC_ASSERT(found == expected);
			RC_ASSERT(table.Count() == expected.size());
			RC_ASSERT(table.Get(UINT32_MAX) == 0);
		});
	}
};
