#include "app/bench/Benchmarks.h"

#include "tools/bench/BenchWorld.h"

#include <numeric>
#include <random>

#if __has_include(<entt/entity/registry.hpp>)
#include <entt/entity/registry.hpp>
#endif

namespace maniple
{

// Maniple, plain arrays and EnTT are each timed on entities with just these two components.

struct PackedPlace
{
	PageHeader header;
	Column<std::int32_t> x, z;
};
MANIPLE_PACKED(PackedPlace, x, z);

struct PackedVelocity
{
	PageHeader header;
	Column<std::int16_t> vx, vz;
};
MANIPLE_PACKED(PackedVelocity, vx, vz);

namespace
{

constexpr std::uint32_t Population = BenchWorld::Count;
constexpr int Passes = 20;

/// The results of one implementation: nanoseconds by operation, and a sum of the looked-up places, which must be the
/// same for all.
struct Trial
{
	std::map<std::string, double> times;
	std::int64_t sum = 0;
};

void AddVelocities(std::int32_t* __restrict places, const std::int16_t* __restrict velocities)
{
	for (std::uint32_t row = 0; row < PageRows; ++row)
		places[row] += velocities[row];
}

std::int16_t VelocityOf(std::size_t index)
{
	return static_cast<std::int16_t>(index % 100);
}

template<class Action>
double TimePasses(const Action& action)
{
	std::vector<double> times;
	for (int pass = 0; pass < Passes; ++pass)
		times.push_back(TimeEach(action));
	return Median(times);
}

Trial TimeManiple(const BenchContext& context, ScriptEngine& engine, const std::vector<std::uint32_t>& shuffled)
{
	Trial trial;
	NativeCatalog natives = context.natives;
	for (const PackedLayout& layout : {DescribePacked<PackedPlace>(), DescribePacked<PackedVelocity>()})
		natives.packed.push_back(std::make_shared<PackedLayout>(layout));
	const std::string name = "mover";
	const BenchWorld bench({natives, context.finder, context.benchmarkMods}, engine, "movers");
	EntityStore& entities = bench.world.GetEntities();
	bench.world.GetComponentManager().GetTemplates().Get(name);
	EntityId first = InvalidEntity;
	trial.times["create"] = TimeEach([&] { first = entities.AddMany(name, Population); });
	const Columns<PackedPlace> positions(bench.world);
	const Columns<PackedVelocity> motions(bench.world);
	for (EntityId entity = first; entity < first + Population; ++entity)
		motions.Write(entity / PageRows).vx[entity % PageRows] =
			motions.Write(entity / PageRows).vz[entity % PageRows] = VelocityOf(entity - first);
	trial.times["iterate"] = TimePasses([&] {
		for (const std::size_t page : motions.ListPages())
			if (const PackedVelocity* motion = motions.Read(page); motion && positions.Read(page))
			{
				PackedPlace& position = positions.Write(page);
				AddVelocities(position.x.data(), motion->vx.data());
				AddVelocities(position.z.data(), motion->vz.data());
			}
	});
	trial.times["look up"] = TimeEach([&] {
		std::int64_t sum = 0;
		for (const std::uint32_t index : shuffled)
			if (const PackedPlace* position = positions.Find(first + index))
				sum += position->x[(first + index) % PageRows] + position->z[(first + index) % PageRows];
		trial.sum = sum;
	});
	trial.times["destroy"] = TimeEach([&] {
		entities.DestroyMany(first, Population);
		entities.Flush();
	});
	first = entities.GetNextId();
	trial.times["create singly"] = TimeEach([&] {
		for (std::uint32_t i = 0; i < Population; ++i)
			entities.Add(name);
	});
	trial.times["destroy singly"] = TimeEach([&] {
		for (const std::uint32_t index : shuffled)
			entities.Destroy(first + index);
		entities.Flush();
	});
	return trial;
}

Trial TimeArrays(const std::vector<std::uint32_t>& shuffled)
{
	Trial trial;
	const std::size_t size = (Population + PageRows - 1) / PageRows * PageRows;
	std::vector<std::int32_t> x(size), z(size);
	std::vector<std::int16_t> vx(size), vz(size);
	for (std::size_t i = 0; i < Population; ++i)
		vx[i] = vz[i] = VelocityOf(i);
	trial.times["iterate"] = TimePasses([&] {
		for (std::size_t i = 0; i < size; i += PageRows)
		{
			AddVelocities(&x[i], &vx[i]);
			AddVelocities(&z[i], &vz[i]);
		}
	});
	trial.times["look up"] = TimeEach([&] {
		std::int64_t sum = 0;
		for (const std::uint32_t index : shuffled)
			sum += x[index] + z[index];
		trial.sum = sum;
	});
	return trial;
}

#if __has_include(<entt/entity/registry.hpp>)
Trial TimeEntt(const std::vector<std::uint32_t>& shuffled)
{
	struct Place
	{
		std::int32_t x = 0, z = 0;
	};
	struct Velocity
	{
		std::int16_t x = 0, z = 0;
	};
	Trial trial;
	entt::registry registry;
	std::vector<entt::entity> ids(Population);
	trial.times["create"] = TimeEach([&] {
		registry.create(ids.begin(), ids.end());
		registry.insert<Place>(ids.begin(), ids.end());
		registry.insert<Velocity>(ids.begin(), ids.end());
	});
	for (std::size_t i = 0; i < Population; ++i)
		registry.get<Velocity>(ids[i]) = {VelocityOf(i), VelocityOf(i)};
	// An owning group is EnTT's quickest way to iterate. It slows creating and destroying single entities, so those are
	// timed in a registry without one.
	const auto group = registry.group<Place, Velocity>();
	trial.times["iterate"] = TimePasses([&] {
		group.each([](Place& place, const Velocity& velocity) {
			place = {place.x + velocity.x, place.z + velocity.z};
		});
	});
	trial.times["look up"] = TimeEach([&] {
		const auto& places = registry.storage<Place>();
		std::int64_t sum = 0;
		for (const std::uint32_t index : shuffled)
			if (const entt::entity id{index}; places.contains(id))
				sum += places.get(id).x + places.get(id).z;
		trial.sum = sum;
	});
	for (const bool singly : {false, true})
	{
		entt::registry plain;
		trial.times["create singly"] = TimeEach([&] {
			for (entt::entity& id : ids)
			{
				plain.emplace<Place>(id = plain.create());
				plain.emplace<Velocity>(id);
			}
		});
		trial.times[singly ? "destroy singly" : "destroy"] = TimeEach([&] {
			if (!singly)
				return plain.destroy(ids.begin(), ids.end());
			for (const std::uint32_t index : shuffled)
				plain.destroy(entt::entity{index});
		});
	}
	return trial;
}
#else
Trial TimeEntt(const std::vector<std::uint32_t>&)
{
	return {};
}
#endif

} // namespace

Table MeasureEntities(const BenchContext& context)
{
	std::vector<std::uint32_t> shuffled(Population);
	std::iota(shuffled.begin(), shuffled.end(), 0);
	std::ranges::shuffle(shuffled, std::mt19937());
	ScriptEngine engine;
	std::array<std::map<std::string, std::vector<double>>, 3> times;
	for (int run = 0; run < 7; ++run)
	{
		const std::array trials{TimeManiple(context, engine, shuffled), TimeArrays(shuffled), TimeEntt(shuffled)};
		for (std::size_t i = 0; i < trials.size(); ++i)
			for (const auto& [operation, time] : trials[i].times)
			{
				if (trials[i].sum != trials.front().sum)
					throw Error("the implementations have computed different places");
				times[i][operation].push_back(time);
			}
	}
	Table table;
	for (const auto& [operation, own] : times.front())
	{
		json::object& row = table.emplace_back(json::object{{"operation", operation}, {"Maniple", Median(own)}});
		for (const auto& [peer, name] : {std::pair(&times[1], "arrays"), std::pair(&times[2], "EnTT")})
		{
			const bool ran = peer->contains(operation);
			row[name] = ran ? json::value(Median(peer->at(operation))) : json::value("-");
			row[fmt::format("x {}", name)] =
				ran ? json::value(Median(own) / Median(peer->at(operation))) : json::value("-");
		}
	}
	return table;
}

} // namespace maniple
