#pragma once

#include "simulation/types/IdTable.h"
#include "support/Property.h"

#include <random>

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

	void test_pages_keep_their_values_as_they_fill_up_and_thin_out()
	{
		using namespace maniple;
		constexpr std::array<EntityId, 5> Firsts{65'280, 65'536, 65'792, 9'999'872, FirstLocalEntity};
		IdTable<int> table;
		std::map<EntityId, int> expected;
		std::mt19937 random(1);
		for (int step = 1; step <= 20'000; ++step)
		{
			const EntityId first = Firsts.at(random() % Firsts.size());
			const EntityId entity = first + static_cast<EntityId>(random() % 40 * 6);
			if (step % 997 == 0)
			{
				std::array<std::uint64_t, 4> gone{};
				for (EntityId row = 0; row < 256; row += step % 2 == 0 ? 1 : 4)
					gone.at(row / 64) |= std::uint64_t{expected.erase(first + row)} << row % 64;
				table.EraseInPage(first, gone);
			}
			else if (random() % 10 < (step / 1000 % 2 == 0 ? 2U : 9U))
			{
				table.Erase(entity);
				expected.erase(entity);
			}
			else
				table.Set(entity, expected[entity] = step);
			if (step % 20 != 0)
				continue;
			std::map<EntityId, int> found;
			for (EntityId each = table.Next(0); each != 0; each = table.Next(each))
				found[each] = table.Get(each);
			TS_ASSERT(found == expected);
			TS_ASSERT_EQUALS(table.Count(), expected.size());
			TS_ASSERT_EQUALS(table.Find(entity) != nullptr, expected.contains(entity));
		}
	}

	void test_memory_follows_the_values_and_not_the_ids()
	{
		using namespace maniple;
		const auto countBytes = [](EntityId births, EntityId gap) {
			IdTable<std::uint32_t> table;
			for (EntityId first = 0; first < births; first += 256)
			{
				table.SetRun(first, 256, 1);
				std::array<std::uint64_t, 4> gone;
				gone.fill(UINT64_MAX);
				gone[0] -= first % gap == 0 ? 1 : 0;
				table.EraseInPage(first, gone);
			}
			return table.CountBytes();
		};
		TS_ASSERT_LESS_THAN(countBytes(10'000'000, 1 << 28), 8000U);
		// A page for each of these 2,442 survivors would take 2.5 MB.
		TS_ASSERT_LESS_THAN(countBytes(10'000'000, 4096), 250'000U);
	}

	void test_a_value_of_a_stable_table_stays_where_it_is()
	{
		using namespace maniple;
		for (const EntityId kept : {65'535U, 65'536U, 5'000'000U})
		{
			StableIdTable<EntityId> table;
			const EntityId* value = &table.Set(kept, kept);
			for (EntityId entity = kept - 100; entity <= kept + 100; ++entity)
				table.Set(entity, entity);
			TS_ASSERT_EQUALS(table.Find(kept), value);
			EntityId expected = kept - 100;
			for (EntityId entity = table.Next(0); entity != 0; entity = table.Next(entity))
			{
				TS_ASSERT_EQUALS(*table.Find(entity), expected++);
				if (entity != kept)
					table.Erase(entity);
			}
			TS_ASSERT_EQUALS(table.Count(), 1U);
			TS_ASSERT_EQUALS(table.Find(kept), value);
		}
	}
};
