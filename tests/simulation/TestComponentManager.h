#pragma once

#include "components/IOwnership.h"
#include "simulation/ScriptedMod.h"
#include "simulation/packed/PackedLayout.h"

/// Entities, components and messages, as C++ and scripts see them.
class TestComponentManager : public CxxTest::TestSuite
{
	using ScriptedMod = maniple::test::ScriptedMod;

public:
	void test_an_entity_is_made_from_its_template_and_lasts_until_the_flush()
	{
		using namespace maniple;
		ScriptedMod mod;
		ComponentManager& manager = mod.Template("owned", "<Ownership/>").Start().GetComponentManager();
		const EntityId entity = manager.AddEntity("owned");
		TS_ASSERT_EQUALS(entity, 2U);
		TS_ASSERT(!manager.QueryInterface(entity, EngineInterfaceId("Position")));
		manager.DestroyEntity(entity);
		TS_ASSERT(manager.QueryInterface(entity, IOwnership::Id));
		manager.FlushDestroyedEntities();
		TS_ASSERT(!manager.QueryInterface(entity, IOwnership::Id));
		TS_ASSERT_EQUALS(manager.AddEntity("owned"), 3U);
	}

	void test_the_hash_follows_a_shared_entity_and_ignores_a_local_one()
	{
		using namespace maniple;
		ScriptedMod mod;
		ComponentManager& manager = mod.Template("owned", "<Ownership/>").Start().GetComponentManager();
		const Entity shared = manager.GetHandle(manager.AddEntity("owned"));
		const Digest before = manager.Hash().hash;
		manager.GetHandle(manager.AddLocalEntity("owned")).Require<IOwnership>().SetOwner(1);
		TS_ASSERT(manager.Hash().hash == before);
		shared.Require<IOwnership>().SetOwner(1);
		TS_ASSERT(manager.Hash().hash != before);
	}

	void test_a_tick_runs_its_phases_in_order()
	{
		ScriptedMod mod;
		mod.Components("manager/phases").File("simulation/helpers/Orders.js", ScriptedMod::ReadShared("SayCommands"));
		mod.Start().Step({{{2, R"({"type": "go"})"}}});
		std::string expected = "\"TurnStart\" ({})\n2 ({type:\"go\"})\n";
		for (const char* name : {"Update", "Update_MotionFormation", "Update_MotionUnit", "Update_Final"})
			expected += fmt::format("\"{}\" ({{turnLength:0.1999969482421875}})\n", name);
		TS_ASSERT_EQUALS(mod.printed, expected);
	}

	void test_a_broadcast_reaches_newcomers_whose_place_is_not_passed_and_local_entities_last()
	{
		ScriptedMod mod;
		mod.MessageType("Ping").Template("a", "<A/>").Template("b", "<B/>").Components("manager/newcomers");
		TS_ASSERT_EQUALS(mod.Run(), "\"A\" 2\n\"A\" 4\n\"A\" 536870912\n\"B\" 3\n");
	}

	void test_a_broadcast_survives_the_removal_of_the_components_ahead_of_it()
	{
		ScriptedMod mod;
		mod.MessageType("Ping").Template("a", "<A/>").Components("manager/removal-in-broadcast");
		TS_ASSERT_EQUALS(mod.Run(), "2\n700\n701\n");
	}

	void test_a_handler_is_looked_up_on_the_instance_and_a_late_one_is_not_subscribed()
	{
		TS_ASSERT_EQUALS(ScriptedMod().MessageType("Ping").Components("manager/handler-lookup").Run(), "\"new\"\n");
	}

	void test_types_that_share_an_interface_are_listed_together_and_keep_their_own_handlers()
	{
		ScriptedMod mod;
		mod.MessageType("Ping").Template("a", "<A/>").Template("b", "<B/>").Components("manager/shared-interface");
		TS_ASSERT_EQUALS(mod.Run(), "[2, 3, 4]\n\"A\" 3\n\"B\" 2\n\"B\" 4\n");
	}

	void test_components_come_and_go_on_a_living_entity_and_a_save_keeps_that()
	{
		ScriptedMod mod;
		mod.Template("a", "<A/><Ownership/>").Components("manager/add-and-remove");
		TS_ASSERT_EQUALS(mod.Run(2, true), "({Step:\"5\"})\n2\n\"bye\"\ntrue false true\n[0, 1, 0, 1]\n[0, 1, 0, 1]\n");
	}

	void test_a_second_component_for_an_interface_is_refused()
	{
		ScriptedMod mod;
		mod.Template("a", "<Position/>").FirstTick("Engine.AddComponent(Engine.AddEntity('a'), 'PositionStatic')");
		ASSERT_TEXT_CONTAINS(mod.Failure(), "entity 2 (a) already has Position");
	}

	void test_what_the_engine_runs_on_stays_on_the_system_entity_alone()
	{
		for (const std::string name : {"Pathfinder", "RangeManager", "Terrain", "TerritoryManager", "WaterManager"})
			ASSERT_TEXT_CONTAINS(
				ScriptedMod().FirstTick("Engine.RemoveComponent(SYSTEM_ENTITY, IID_" + name + ")").Failure(),
				"cannot run without " + name);
		for (const std::string name : {"PositionIndex", "Pathfinder"})
			ASSERT_TEXT_CONTAINS(ScriptedMod()
									 .Template("a", "")
									 .FirstTick("Engine.AddComponent(Engine.AddEntity('a'), '" + name + "')")
									 .Failure(),
				name + " is a part of the system entity alone");
		TS_ASSERT_EQUALS(
			ScriptedMod().FirstTick("say(Engine.RemoveComponent(SYSTEM_ENTITY, IID_SoundManager))").Run(2, true),
			"true\n");
	}

	void test_entities_destroyed_during_a_flush_go_in_that_flush()
	{
		TS_ASSERT_EQUALS(ScriptedMod().Template("a", "<A/>").Components("manager/flush").Run(), "4\n3\n2\n");
	}

	void test_an_entity_that_destroys_itself_in_init_is_finished_first()
	{
		ScriptedMod mod;
		mod.Template("a", "<A/><B/>").Components("manager/destroyed-in-init").FirstTick("Engine.AddEntity('a')");
		TS_ASSERT_EQUALS(mod.Run(), "\"init\"\n\"deinit\"\n");
	}

	void test_querying_a_sibling_after_its_deinit_is_an_error()
	{
		ScriptedMod mod;
		mod.Template("a", "<A/><B/>").EmptyComponent("A").Components("manager/query-after-deinit");
		mod.FirstTick("Engine.DestroyEntity(Engine.AddEntity('a'))");
		ASSERT_TEXT_CONTAINS(mod.Failure(), "simulation/components/B.js:5:", "has had its Deinit");
	}

	void test_registration_mistakes_throw()
	{
		TS_ASSERT_EQUALS(ScriptedMod().FirstTick("0").Components("manager/registration").Run(), "\"undefined\"\n");
	}

	void test_files_are_listed_folder_by_folder()
	{
		ScriptedMod mod;
		for (const std::string name : {"z.json", "a/b.json", "a.json", "a/a/a.json", "skip.txt"})
			mod.File("simulation/data/" + name, R"({"n": 1})");
		TS_ASSERT_EQUALS(mod.Components("manager/files").Run(),
			"[\"a.json\", \"z.json\", \"a/b.json\", \"a/a/a.json\"]\n({n:1}) (void 0)\n");
	}

	void test_an_error_gives_file_line_stack_entity_template_and_tick()
	{
		ScriptedMod mod;
		mod.Template("units/archer", "<A/>").Components("errors/stack").FirstTick("Engine.AddEntity('units/archer')");
		ASSERT_TEXT_CONTAINS(mod.Failure(5), "simulation/components/A.js:5:", "error: TypeError",
			"at OnUpdate (simulation/components/A.js:11:", "entity 2 (units/archer), at tick 3");
	}

	void test_a_world_that_keeps_going_gives_an_entity_whose_init_throws_and_none_for_a_bad_template()
	{
		ScriptedMod mod;
		mod.setup.keepGoing = true;
		mod.Template("a", "<A/>").Components("errors/throwing-init").File("simulation/components/Broken.js", "}");
		mod.FirstTick("say(Engine.AddEntity('a'), Engine.AddEntity('none'), Engine.AddEntity('a'))");
		TS_ASSERT_EQUALS(mod.Run(), "2 0 4\n");
	}

	void test_a_game_cannot_add_a_name_twice_and_can_put_a_system_before_another()
	{
		using namespace maniple;
		GameNatives natives;
		natives.AddPacked({"Heat"});
		TS_ASSERT_THROWS(natives.AddPacked({"Heat"}), const Error&);
		TS_ASSERT_THROWS(
			natives.AddSystem(std::make_shared<System>(System{.name = "late", .before = "early"})), const Error&);
		for (const System& system : {System{.name = "a"}, System{.name = "c"}, System{.name = "b", .before = "c"}})
			natives.AddSystem(std::make_shared<System>(system));
		std::string order;
		for (const auto& system : natives.GetCatalog().systems)
			order += system->name;
		TS_ASSERT_EQUALS(order, "abc");
	}
};
