#include "app/Application.h"
#include "app/Commands.h"
#include "app/bench/Benchmarks.h"
#include "core/Text.h"

namespace maniple
{
namespace
{

struct Benchmark
{
	const char* name;
	const char* about;
	Table (*measure)();
};

constexpr std::array Benchmarks{
	Benchmark{"bulk", "ns for each of a million entities: a rule in JS, against the same in C++", &MeasureBulk},
	Benchmark{"desync", "what is sent to find one changed field among 100,000 entities", &MeasureDesync},
	Benchmark{"entities", "ns for each of a million packed entities, against plain arrays and EnTT", &MeasureEntities},
	Benchmark{"legion", "a hashed tick of the legion mod in a melee, against a memcpy of 48 MB", &MeasureLegion},
	Benchmark{"rejoin", "joining a running match of 10,000 entities, on loopback", &MeasureRejoin},
	Benchmark{"routes", "ms of motion for 500 units, against an order to a shore that they can reach", &MeasureRoutes},
	Benchmark{"rts", "ticks of the public mod: eight full computer players on a giant map, and a whole duel",
		&MeasureStrategy},
	Benchmark{"save", "how long a save of 100,000 scripted entities holds the tick", &MeasureSave},
	Benchmark{"seek", "seeks in replays of 30 minutes of Invaders and 15 of the public mod", &MeasureSeek},
	Benchmark{"scale", "time and memory by the count of entities, each with three script components", &MeasureScale},
	Benchmark{"server", "what a tick costs a host of 16 players and 24 observers, on loopback", &MeasureServer},
	Benchmark{"start", "a whole process that loads a small mod and runs one tick", &MeasureStart}};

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
	for (const Benchmark& benchmark : Benchmarks)
	{
		names.emplace_back(benchmark.name);
		if (!chosen.empty() && chosen.front() != benchmark.name)
			continue;
		const Table table = benchmark.measure();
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
	return {"bench", "[bulk | desync | entities | legion | rejoin | routes | rts | save | scale | seek | start]",
		"Runs the engine's own benchmarks, or one of them.", "maniple bench scale", JsonOption(), &DoBench};
}

} // namespace maniple
