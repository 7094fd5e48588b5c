#pragma once

#include "simulation/ScriptedMod.h"
#include "simulation/packed/PackedStore.h"

/// Worlds that have used far more ids than they have entities.
class TestHighIds : public CxxTest::TestSuite
{
	using ScriptedMod = maniple::test::ScriptedMod;

	struct SparseMod : ScriptedMod
	{
		SparseMod()
		{
			MessageType("Ping").Components("manager/high-ids");
			Template("a", "<A/><Ownership/>").Template("bare", "<Ownership/>").Template("filler", "<Filler/>");
		}
	};

	/// Makes 1,024 entities after each of 100 gaps in the ids, and spares the first of each crowd.
	static void LeaveSurvivors(maniple::World& world, const std::string& name)
	{
		maniple::EntityStore& entities = world.GetEntities();
		for (maniple::EntityId crowd = 1; crowd <= 100; ++crowd)
		{
			entities.ReserveIds(300'000 * crowd);
			world.Enter([&] { entities.DestroyMany(entities.AddMany(name, 1024) + 1, 1023); });
			world.Step();
		}
	}

public:
	void test_lookups_lists_and_messages_agree_with_a_model_with_and_without_loads()
	{
		for (const bool reloads : {false, true})
		{
			SparseMod mod;
			TS_ASSERT(mod.Run(60, reloads).ends_with("\n60\n"));
			TS_ASSERT_EQUALS(mod.reported, "");
		}
	}

	void test_scattered_script_components_keep_no_pages()
	{
		using namespace maniple;
		SparseMod mod;
		World& started = mod.EmptyComponent("Main").Start();
		LeaveSurvivors(started, "a");
		const auto check = [](World& world) {
			ComponentManager& manager = world.GetComponentManager();
			const ScriptValue pages = manager.GetScripts().Call(
				"listPages", {ScriptValue::Number(manager.GetRegistry().FindType("A")->index)});
			TS_ASSERT_EQUALS(pages.Length(), 200U);
			// The last is a page, which newer entities may fill.
			for (std::uint32_t i = 1; i < pages.Length() - 1; i += 2)
				TS_ASSERT_EQUALS(pages.At(i).Length(), 2U);
		};
		check(started);
		check(mod.Reload());
	}

	void test_scattered_packed_entities_keep_their_pages_and_not_their_slabs()
	{
		using namespace maniple;
		SparseMod mod;
		World& started = mod.EmptyComponent("Main").Start();
		LeaveSurvivors(started, "filler");
		const auto check = [](World& world) {
			for (const std::unique_ptr<PackedPool>& pool : world.GetEntities().GetPacked().GetPools())
			{
				TS_ASSERT_EQUALS(pool->ListPages().size(), 100U);
				TS_ASSERT_EQUALS(pool->GetSlabs().size(), 100U);
				TS_ASSERT_EQUALS(pool->NextPage(300'000 / PageRows + 1), 600'000 / PageRows);
				TS_ASSERT_LESS_THAN(pool->CountBytes(), 100 * (pool->GetLayout().columns.pageBytes + 4000));
			}
		};
		check(started);
		const Digest before = started.GetComponentManager().Hash().hash;
		World& loaded = mod.Reload();
		check(loaded);
		TS_ASSERT(loaded.GetComponentManager().Hash().hash == before);
	}

	void test_a_packed_page_keeps_its_values_when_its_slab_is_given_back()
	{
		using namespace maniple;
		SparseMod mod;
		World& world = mod.EmptyComponent("Main").Start();
		EntityStore& entities = world.GetEntities();
		const EntityId first = entities.AddMany("filler", 10'000);
		PackedPool& pool = *entities.GetPacked().GetPools().back();
		const ColumnField& level = pool.GetLayout().columns.fields.front();
		const EntityId last = first + 9999;
		level.Write(pool.WritePage(last / PageRows), last % PageRows, 7);
		const std::size_t before = pool.CountBytes();
		entities.DestroyMany(first, 9999);
		world.Step();
		TS_ASSERT_LESS_THAN(pool.CountBytes(), before / 10);
		TS_ASSERT_EQUALS(level.Read(pool.ReadPage(last / PageRows), last % PageRows), 7);
	}
};
