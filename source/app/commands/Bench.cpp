#include "app/Modules.h"
#include "app/bench/Benchmarks.h"
#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "core/Text.h"

namespace maniple
{
namespace
{

/// The benchmarks of the engine and of the modules, sorted by name.
std::vector<Benchmark> ListBenchmarks()
{
	std::vector<Benchmark> all{
		{"desync", "what is sent to find one changed field among 100,000 entities", &MeasureDesync},
		{"entities", "ns for each of a million packed entities, against plain arrays and EnTT", &MeasureEntities},
		{"hash", "the incremental hash of 100,000 scripted entities, against the full one", &MeasureHash},
		{"ids", "a tick and the peak memory after 10 million births at a steady population, against 100,000",
			&MeasureIds},
		{"mods", "loading the public mod with 200 add-ons that patch the same 50 templates, against loading it bare",
			&MeasureAddOns},
		{"rejoin", "joining a running match of 10,000 entities, on loopback", &MeasureRejoin},
		{"reload", "a reload of one file among 100,000 entities, against their full hash", &MeasureReload},
		{"routes", "ms of motion for 500 units, against an order to a shore that they can reach", &MeasureRoutes},
		{"rts", "ticks of the public mod: eight full computer players at war on a giant map, and a whole duel",
			&MeasureStrategy},
		{"save", "how long a save of 100,000 scripted entities holds the tick", &MeasureSave},
		{"seek", "seeks in replays of 30 minutes of Invaders and 15 of the public mod", &MeasureSeek},
		{"scale", "time and memory by the count of entities, each with three script components", &MeasureScale},
		{"server", "what a tick costs a host of 16 players and 24 observers, on loopback", &MeasureServer},
		{"snapshots", "the state that a network game keeps in each tick, against a whole save", &MeasureSnapshots},
		{"sprites", "a frame of 50,000 moving sprites of four images, by each way to draw them", &MeasureSprites},
		{"start", "a whole process that loads a small mod and runs one tick", &MeasureStart},
		{"units", "a frame of the 3D scene with 2,000 animated units in view", &MeasureUnits}};
	std::ranges::copy(GetCatalog().extensions.List<Benchmark>(), std::back_inserter(all));
	std::ranges::sort(all, {}, &Benchmark::name);
	return all;
}

void Print(const Benchmark& benchmark, const Table& table)
{
	fmt::print("{}: {}\n", benchmark.name, benchmark.about);
	for (const auto& [key, value] : table.front())
		fmt::print("{:>16}", std::string_view(key));
	for (const json::object& row : table)
	{
		fmt::print("\n");
		for (const auto& [key, value] : row)
			if (value.is_string())
				fmt::print("{:>16}", std::string_view(value.get_string()));
			else
				fmt::print("{:>16.{}f}", value.to_number<double>(), value.is_double() ? 2 : 0);
	}
	fmt::print("\n\n");
	std::fflush(stdout);
}

int DoBench(const Options& options)
{
	const std::vector<std::string> chosen = options.Operands({"NAME"}, 0);
	std::vector<std::string> names;
	json::object results;
	const ModFinder finder = MakeModFinder();
	for (const Benchmark& benchmark : ListBenchmarks())
	{
		names.emplace_back(benchmark.name);
		if (!chosen.empty() && chosen.front() != benchmark.name)
			continue;
		const Table table = benchmark.measure({GetCatalog(), finder, DataFolder() / "benchmarks"});
		results[benchmark.name] = json::array(table.begin(), table.end());
		if (!options.Has("json"))
			Print(benchmark, table);
	}
	if (results.empty())
		throw UsageError("there is no benchmark {}; choose from {}", Quote(chosen.front()), Join(names, ", "));
	if (options.Has("json"))
		fmt::print("{}\n", SerializeJson(results));
	return 0;
}

} // namespace

Subcommand BenchCommand()
{
	return {.name = "bench",
		.arguments = "[NAME]",
		.summary = "Runs the engine's own benchmarks, or one of them. An unknown name lists them.",
		.example = "maniple bench scale",
		.options = JsonOption(),
		.run = &DoBench,
		// It runs only bundled mods, and has to start processes.
		.isSandboxed = false};
}

} // namespace maniple
