#pragma once

#include "core/Stopwatch.h"
#include "game/match/Match.h"
#include "simulation/Columns.h"
#include "tools/bench/Benchmark.h"

namespace maniple
{

/// A new match of one of the mods in benchmarks/, for a benchmark that runs in this process.
struct BenchWorld
{
	static constexpr std::uint32_t Count = 1'000'000; ///< How many entities such a benchmark makes.

	BenchWorld(const BenchContext& context, ScriptEngine& engine, const char* mod) :
		match({engine, context.natives},
			FileSystem(context.finder.Resolve({(context.benchmarkMods / mod).string()})).Frozen(), json::object())
	{
	}

	/// Calls a method of its system component `Rules`.
	void Call(std::string_view method) const
	{
		world.Enter([&] {
			world.GetComponentManager()
				.QueryScriptInterface(
					SystemEntity, world.GetComponentManager().GetRegistry().interfaces.Find("Rules").value())
				.CallMethod(method);
		});
	}

	Match match;
	World& world = match.GetWorld();
};

/// Times an action on `BenchWorld::Count` entities, and gives the nanoseconds for each entity.
template<class Action>
double TimeEach(const Action& action)
{
	const Stopwatch watch;
	action();
	return watch.Seconds() * 1e9 / BenchWorld::Count;
}

} // namespace maniple
