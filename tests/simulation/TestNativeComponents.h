#pragma once

#include "components/Catalog.h"
#include "components/IOwnership.h"
#include "serialization/StateCopy.h"
#include "simulation/ScriptedMod.h"
#include "simulation/World.h"
#include "simulation/types/Component.h"

#include <cxxtest/TestSuite.h>

namespace maniple::test
{

MANIPLE_INTERFACE(
	Test1, (Script, GetLeft, Fixed()), (Script, AskOther, std::int32_t(EntityId)), (Native, GetLength, Fixed()));
MANIPLE_INTERFACE(Test2, (Script, Twice, std::int32_t(std::int32_t)));

/// Burns down, then destroys its entity.
struct Fuse
{
	static constexpr std::string_view Schema = R"(<element name="Seconds"><ref name="positiveFixed"/></element>)";

	Fixed remaining;
	Derived<Fixed> length;

	void Init(const ParamNode& params) { remaining = *(length = params["Seconds"].ToFixed()); }
	Fixed GetLeft() const { return remaining; }
	Fixed GetLength() const { return *length; }
	static std::int32_t AskOther(EntityId other, Entity self)
	{
		return Entity{self.world, other}.Require<ITest2>().Twice(21);
	}

	void On(const Update& update, Entity self)
	{
		if ((remaining -= update.turnLength) <= Fixed())
			self.world.GetEntities().Destroy(self.id);
	}

	static void On(const OwnershipChanged&, Entity self) { self.world.GetLog().Print("native "); }
	static void OnGlobal(const OwnershipChanged&, Entity self) { self.world.GetLog().Print("native-global "); }
};
MANIPLE_COMPONENT(Fuse, ITest1, Saved(remaining));

struct Doubler
{
	std::int32_t calls = 0;

	std::int32_t Twice(std::int32_t number)
	{
		++calls;
		return 2 * number;
	}
};
MANIPLE_COMPONENT(Doubler, ITest2, Saved(calls));

namespace later
{

/// The next release of the type above: its field has another name and lives in a map, which needs a hand-written pair.
struct Doubler
{
	static constexpr std::uint32_t SaveVersion = 1;

	std::map<std::string, std::int32_t> counts;

	std::int32_t Twice(std::int32_t) { return ++counts["twice"]; }
	std::vector<std::int32_t> Serialize() const { return {counts.empty() ? 0 : counts.begin()->second}; }
	void Deserialize(const std::vector<std::int32_t>& state) { counts["twice"] = state.at(0); }
	void Migrate(const SavedValue& old, std::uint32_t) { counts["twice"] = old["calls"].As<std::int32_t>(); }
};
MANIPLE_COMPONENT(Doubler, ITest2, Saved());

} // namespace later

struct Bench
{
	template<class DoublerType = Doubler>
	explicit Bench(const DoublerType& = {}) : natives(MakeCatalog())
	{
		natives.types.push_back(DescribeComponent<Fuse>());
		natives.types.push_back(DescribeComponent<DoublerType>());
		setup.log = maniple::Log(nullptr, [this](std::string_view text) { printed += text; });
		const FileChanges files{{"simulation/components/Tripler.js", test::ScriptedMod::ReadScript("native/Tripler")},
			{"simulation/templates/fuse.xml",
				"<Entity><Fuse><Seconds>0.5</Seconds></Fuse><Ownership/><Tripler/></Entity>"},
			{"simulation/templates/doubler.xml", "<Entity><Doubler/></Entity>"}};
		rules = std::make_shared<GameData>(FileSystem({}).With(files), setup.log);
		world = std::make_unique<World>(setup, rules);
		world->Start({});
	}

	std::string Evaluate(const std::string& code) const
	{
		return world->GetRealm().Run("test.js", code, ScriptScope::Global).ToText();
	}
	Entity Add(const std::string& name) const { return {*world, world->GetEntities().Add(name)}; }

	std::string printed;
	NativeCatalog natives;
	WorldSetup setup{SharedEngine(), natives};
	std::shared_ptr<GameData> rules;
	std::unique_ptr<World> world;
};

} // namespace maniple::test

class TestNativeComponents : public CxxTest::TestSuite
{
	using Bench = maniple::test::Bench;
	using ITest1 = maniple::test::ITest1;
	using ITest2 = maniple::test::ITest2;

public:
	void test_a_caller_cannot_tell_which_language_answers()
	{
		const Bench bench;
		TS_ASSERT_EQUALS(bench.Add("fuse").Require<ITest2>().Twice(5), 15);
		TS_ASSERT_EQUALS(bench.Add("doubler").Require<ITest2>().Twice(5), 10);
		TS_ASSERT_EQUALS(
			bench.Evaluate("[2, 3].map(other => Engine.QueryInterface(2, IID_Test1).AskOther(other))"), "63,42");
		TS_ASSERT_EQUALS(
			bench.Evaluate("Engine.GetComponentsWithInterface(IID_Test2).map(each => each.Twice(1))"), "3,2");
	}

	void test_scripts_see_only_the_methods_exposed_to_them()
	{
		const Bench bench;
		TS_ASSERT_EQUALS(bench.Add("fuse").Require<ITest1>().GetLength().ToString(), "0.5");
		TS_ASSERT_EQUALS(
			bench.Evaluate("['GetLeft', 'GetLength'].map(name => name in Engine.QueryInterface(2, IID_Test1))"),
			"true,false");
	}

	void test_a_required_component_that_is_missing_is_named()
	{
		const Bench bench;
		const maniple::Entity entity = bench.Add("doubler");
		TS_ASSERT(!entity.Query<ITest1>());
		TS_ASSERT_THROWS_EQUALS(entity.Require<ITest1>(), const maniple::Error& error, error.GetDiagnostic().message,
			"entity 2 (doubler) needs a component with the interface Test1; add one to its template");
	}

	void test_local_handlers_come_before_global_ones_and_natives_before_scripts()
	{
		const Bench bench;
		bench.Add("fuse").Require<maniple::IOwnership>().SetOwner(1);
		TS_ASSERT_EQUALS(bench.printed, "native script native-global script-global ");
	}

	void test_a_loaded_component_has_its_saved_fields_and_its_caches()
	{
		const Bench bench;
		bench.Add("fuse");
		bench.world->Step();
		const auto loaded =
			maniple::World::Load(bench.setup, bench.rules, bench.world->GetComponentManager().Save(), false);
		const ITest1 fuse = maniple::Entity{*loaded, 2}.Require<ITest1>();
		TS_ASSERT_EQUALS(fuse.GetLeft().Raw(), 32768 - 13107);
		TS_ASSERT_EQUALS(fuse.GetLength().ToString(), "0.5");
		loaded->Step();
		TS_ASSERT(loaded->GetEntities().Find(2));
		loaded->Step();
		TS_ASSERT(!loaded->GetEntities().Find(2));
	}

	void test_a_migration_opens_an_old_save_and_a_newer_save_is_refused()
	{
		const Bench old;
		const ITest2 doubler = old.Add("doubler").Require<ITest2>();
		doubler.Twice(1);
		doubler.Twice(1);
		const Bench next{maniple::test::later::Doubler()};
		const auto migrated =
			maniple::World::Load(next.setup, next.rules, old.world->GetComponentManager().Save(), true);
		const auto again = maniple::World::Load(next.setup, next.rules, migrated->GetComponentManager().Save(), false);
		TS_ASSERT_EQUALS((maniple::Entity{*again, 2}.Require<ITest2>().Twice(0)), 3);
		TS_ASSERT_THROWS(maniple::World::Load(old.setup, old.rules, again->GetComponentManager().Save(), true),
			const maniple::Error&);
	}

	void test_a_saved_state_hashes_as_its_world_does_with_no_mod()
	{
		const Bench bench;
		bench.Add("fuse");
		bench.Add("doubler");
		bench.Evaluate(
			"(c => { c.list = [c, , 1.5, 2n, new Map([['k', c.self = {}]])]; })(Engine.QueryInterface(2, IID_Test2))");
		const std::string state = bench.world->GetComponentManager().Save();
		TS_ASSERT(HashState(maniple::StateGraph(state)).hash == bench.world->GetComponentManager().Hash().hash);
	}

	void test_the_hash_tree_leads_to_the_one_component_that_differs()
	{
		const Bench bench;
		for (int i = 0; i < 600; ++i)
			bench.Add("doubler");
		const maniple::HashTree before = bench.world->GetComponentManager().Hash(true);
		maniple::Entity{*bench.world, 300}.Require<ITest2>().Twice(1);
		const maniple::HashTree after = bench.world->GetComponentManager().Hash(true);
		const auto differing = [](const auto& first, const auto& second) {
			std::vector<std::size_t> places;
			for (std::size_t i = 0; i < first.size(); ++i)
				if (first[i].hash != second.at(i).hash)
					places.push_back(i);
			TS_ASSERT_EQUALS(places.size(), 1U);
			return std::tie(first.at(places.at(0)), second.at(places.at(0)));
		};
		TS_ASSERT(before.hash != after.hash);
		const auto [type, otherType] = differing(before.types, after.types);
		const auto [range, otherRange] = differing(type.ranges, otherType.ranges);
		TS_ASSERT_EQUALS(type.name, "Doubler");
		TS_ASSERT_EQUALS(std::get<0>(differing(range.leaves, otherRange.leaves)).entity, 300U);
	}
};
