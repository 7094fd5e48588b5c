#include "app/Application.h"
#include "app/BenchNetwork.h"
#include "app/Commands.h"
#include "components/Catalog.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "game/ReplayPlayer.h"

#include <random>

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

constexpr int Runs = 3;

/// The last line of `run --perf --json`, from a process of its own, so that its memory is its own.
json::object RunApart(const std::string& mod, std::vector<std::string> arguments)
{
	arguments.insert(arguments.begin(), {platform::ExecutablePath().string(), "run", "--perf", "--json", "--mod", mod});
	const std::string output(Trim(platform::RunProgram(arguments)));
	return ParseJson(output.substr(output.rfind('\n') + 1), {}).as_object();
}

std::string CrowdMod()
{
	return (DataFolder() / "benchmarks/crowd").string();
}

double Median(std::vector<double> values)
{
	std::ranges::sort(values);
	return values[values.size() / 2];
}

Table MeasureScale()
{
	static constexpr int Ticks = 40;
	const auto run = [](int entities) {
		return RunApart(CrowdMod(),
			{"--set", fmt::format("Entities={}", entities), "--ticks", fmt::format("{}", Ticks), "--hashes",
				"/dev/null"});
	};
	const double emptyMiB = run(0).at("peakMiB").to_number<double>();
	Table table;
	for (const int entities : {10'000, 25'000, 50'000, 100'000})
	{
		std::vector<double> spawn, tick, hash, peak;
		for (int i = 0; i < Runs; ++i)
		{
			const json::object report = run(entities);
			const auto milliseconds = [&](const char* phase) {
				return report.at("perf").at(phase).at("seconds").to_number<double>() * 1000;
			};
			spawn.push_back(milliseconds("turn start"));
			tick.push_back((milliseconds("update") + milliseconds("destruction")) / Ticks);
			hash.push_back(milliseconds("hash") / Ticks);
			peak.push_back(report.at("peakMiB").to_number<double>());
		}
		table.push_back({{"entities", entities}, {"spawn ms", Median(spawn)}, {"tick ms", Median(tick)},
			{"hash ms", Median(hash)}, {"peak MiB", Median(peak)}, {"tick ns each", Median(tick) * 1e6 / entities},
			{"hash ns each", Median(hash) * 1e6 / entities},
			{"KiB each", (Median(peak) - emptyMiB) * 1024 / entities}});
	}
	return table;
}

Table MeasureRoutes()
{
	constexpr int Ticks = 900;
	Table table;
	for (const char* order : {"shore", "island", "outside", "heap", "scattered"})
	{
		std::vector<double> search, motion;
		for (int i = 0; i < Runs; ++i)
		{
			const json::value phases = RunApart((DataFolder() / "benchmarks/march").string(),
				{"--set", fmt::format("Order={}", order), "--ticks", std::to_string(Ticks), "--threads", "1"})
										   .at("perf");
			search.push_back(phases.at("system route units").at("longest").to_number<double>() * 1000);
			motion.push_back(phases.at("motion").at("seconds").to_number<double>() * 1000 / Ticks);
		}
		table.push_back({{"order", order}, {"worst search", Median(search)}, {"mean tick", Median(motion)}});
		for (const auto& [key, ratio] :
			{std::pair("worst search", "search ratio"), std::pair("mean tick", "tick ratio")})
			table.back()[ratio] = table.back().at(key).as_double() / table.front().at(key).as_double();
	}
	return table;
}

Table MeasureStart()
{
	std::vector<double> times;
	for (int i = 0; i < 5 * Runs; ++i)
	{
		const Stopwatch watch;
		RunApart(CrowdMod(), {"--set", "Entities=10", "--ticks", "1"});
		times.push_back(watch.Seconds() * 1000);
	}
	return {{{"median ms", Median(times)}, {"slowest ms", std::ranges::max(times)}}};
}

/// A file that is removed with this object.
struct ScratchFile
{
	ScratchFile() = default;
	ScratchFile(const ScratchFile&) = delete;
	ScratchFile& operator=(const ScratchFile&) = delete;
	~ScratchFile() { std::remove(path.c_str()); }

	const std::string path =
		std::filesystem::temp_directory_path() / fmt::format("maniple-bench-{:x}", std::random_device()());
};

Table MeasureSave()
{
	constexpr int Ticks = 20;
	const ScratchFile save;
	std::vector<double> hash;
	std::vector<double> snapshot;
	std::vector<double> ratio;
	for (int i = 0; i < 2 * Runs - 1; ++i)
	{
		const json::object phases = RunApart(CrowdMod(),
			{"--set", "Entities=100000", "--ticks", std::to_string(Ticks), "--hashes", "/dev/null", "--save",
				save.path})
										.at("perf")
										.as_object();
		hash.push_back(phases.at("hash").at("seconds").to_number<double>() * 1000 / Ticks);
		snapshot.push_back(phases.at("snapshot").at("seconds").to_number<double>() * 1000);
		ratio.push_back(snapshot.back() / hash.back());
	}
	return {{{"hash ms", Median(hash)}, {"snapshot ms", Median(snapshot)}, {"in hashes", Median(ratio)},
		{"file MiB", static_cast<double>(std::filesystem::file_size(save.path)) / (1 << 20)}}};
}

json::object TimeSeeks(const std::string& mod, std::uint32_t minutes, std::vector<std::string> arguments)
{
	const ScratchFile recording;
	arguments.insert(
		arguments.end(), {"--ticks", std::to_string(minutes * 60 * 1000 / 16), "--record", recording.path});
	RunApart(mod, arguments);
	ScriptEngine engine;
	const NativeCatalog natives = MakeCatalog();
	const Stopwatch opening;
	ReplayPlayer player(
		{engine, natives}, FileSystem(MakeModFinder().Resolve({mod})).Frozen(), ReadReplay(recording.path));
	const double open = opening.Seconds() * 1000;
	// The worst places, just before a keyframe, in an order that goes both ways.
	const std::uint32_t keyframes = player.GetReplay().GetLastTick() / Match::KeyframeInterval;
	std::vector<double> times;
	for (std::uint32_t i = 0; i < 30; ++i)
	{
		const Stopwatch watch;
		player.Seek((i * 107 % keyframes + 1) * Match::KeyframeInterval - 1);
		times.push_back(watch.Seconds() * 1000);
		if (!player.MatchesRecording())
			throw Error("a seek to tick {} gave another state than was recorded", player.GetMatch().GetTick());
	}
	return {{"game", mod}, {"open ms", open}, {"median ms", Median(times)}, {"slowest ms", std::ranges::max(times)},
		{"file MiB", static_cast<double>(std::filesystem::file_size(recording.path)) / (1 << 20)}};
}

Table MeasureSeek()
{
	return {TimeSeeks("invaders", 30, {"--ai", "1:default"}),
		TimeSeeks("public", 15, {"--ai", "1:default", "--ai", "2:default"})};
}

json::object DescribeTicks(const char* name, const json::object& report)
{
	const json::value& ticks = report.at("tickMs");
	return {{"match", name}, {"entities", report.at("entities")}, {"mean ms", ticks.at("mean")},
		{"99.9% ms", ticks.at("p999")}, {"longest ms", ticks.at("longest")},
		{"x real time", 16 / ticks.at("mean").to_number<double>()}};
}

Table MeasureStrategy()
{
	// One team with full stores, so that all eight reach their 200 before any is beaten.
	const json::object seat{{"AI", "hard"}, {"Team", 0},
		{"Resources", {{"food", 20000}, {"wood", 20000}, {"gold", 20000}, {"stone", 2000}}}};
	const ScratchFile save;
	RunApart("public",
		{"--set", "PlayerData=" + json::serialize(json::array(8, seat)), "--set", "Size=240", "--set", "StartingAge=4",
			"--ticks", "60000", "--save", save.path});
	return {DescribeTicks(
				"8, hashed", RunApart("public", {"--load", save.path, "--ticks", "10000", "--hashes", "/dev/null"})),
		DescribeTicks("2, unhashed", RunApart("public", {"--ai", "1:default", "--ai", "2:default"}))};
}

constexpr std::array Benchmarks{
	Benchmark{"desync", "what is sent to find one changed field among 100,000 entities", &MeasureDesync},
	Benchmark{"rejoin", "joining a running match of 10,000 entities, on loopback", &MeasureRejoin},
	Benchmark{"routes", "ms of motion for 500 units, against an order to a shore that they can reach", &MeasureRoutes},
	Benchmark{"rts", "ticks of the public mod: eight full computer players on a giant map, and a whole duel",
		&MeasureStrategy},
	Benchmark{"save", "how long a save of 100,000 scripted entities holds the tick", &MeasureSave},
	Benchmark{"seek", "seeks in replays of 30 minutes of Invaders and 15 of the public mod", &MeasureSeek},
	Benchmark{"scale", "time and memory by the count of entities, each with three script components", &MeasureScale},
	Benchmark{"start", "a whole process that loads a small mod and runs one tick", &MeasureStart}};

void Print(const Benchmark& benchmark, const Table& table)
{
	fmt::print("{}: {}\n", benchmark.name, benchmark.about);
	for (const auto& [key, value] : table.front())
		fmt::print("{:>14}", std::string_view(key));
	for (const json::object& row : table)
	{
		fmt::print("\n");
		for (const auto& [key, value] : row)
			if (value.is_string())
				fmt::print("{:>14}", std::string_view(value.get_string()));
			else
				fmt::print("{:>14.{}f}", value.to_number<double>(), value.is_double() ? 2 : 0);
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
		fmt::print("{}\n", json::serialize(results));
	return 0;
}

} // namespace

Subcommand BenchCommand()
{
	return {"bench", "[desync | rejoin | routes | rts | save | scale | seek | start]",
		"Runs the engine's own benchmarks, or one of them.", "maniple bench scale", JsonOption(), &DoBench};
}

} // namespace maniple
