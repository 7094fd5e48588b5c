#include "app/bench/Benchmarks.h"

#include "app/Modules.h"
#include "app/setup/Application.h"
#include "core/Stopwatch.h"
#include "core/TaskPool.h"
#include "game/session/ReplayPlayer.h"

namespace maniple
{

namespace
{

constexpr int Runs = 3;

std::string CrowdMod()
{
	return (DataFolder() / "benchmarks/crowd").string();
}

json::object TimeSeeks(const std::string& mod, std::uint32_t minutes, std::vector<std::string> arguments)
{
	const ScratchPath recording;
	arguments.insert(
		arguments.end(), {"--ticks", std::to_string(minutes * 60 * 1000 / 16), "--record", recording.path});
	RunInSubprocess(mod, arguments);
	ScriptEngine engine;
	const NativeCatalog& natives = GetCatalog();
	const Stopwatch opening;
	ReplayPlayer player(
		{engine, natives}, FileSystem(MakeModFinder().Resolve({mod})).Frozen(), ReadReplay(recording.path));
	const double open = opening.Seconds() * 1000;
	// A tick just before a keyframe is the slowest to reach. The order makes the seeks go both forward and back.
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
	const double hours = player.GetReplay().GetLastTick() * 16.0 / 3'600'000;
	return {{"game", mod}, {"computers", player.GetMatch().GetComputerSeats().size()}, {"minutes", hours * 60},
		{"open ms", open}, {"median ms", Median(times)}, {"slowest ms", std::ranges::max(times)},
		{"MB an hour", static_cast<double>(std::filesystem::file_size(recording.path)) / 1e6 / hours}};
}

json::object DescribeTicks(const char* name, const json::object& report)
{
	const json::value& ticks = report.at("tickMs");
	return {{"match", name}, {"entities", report.at("entities")}, {"mean ms", ticks.at("mean")},
		{"99.9% ms", ticks.at("p999")}, {"longest ms", ticks.at("longest")},
		{"x real time", 16 / ticks.at("mean").to_number<double>()}};
}

} // namespace

Table MeasureScale(const BenchContext&)
{
	static constexpr int Ticks = 40;
	// Asking for the hashes is what makes a run hash each tick.
	const ScratchPath hashes;
	const auto run = [&](int entities) {
		return RunInSubprocess(CrowdMod(),
			{"--set", fmt::format("Entities={}", entities), "--ticks", fmt::format("{}", Ticks), "--hashes",
				hashes.path});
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

Table MeasureIds(const BenchContext& context)
{
	constexpr int BirthsEachTick = 500; // As in Churn.js.
	constexpr int TimedTicks = 101;
	constexpr std::array Births{100'000, 10'000'000};
	const std::string mod = (context.benchmarkMods / "churn").string();
	Table table;
	for (const char* kind : {"scripted", "native", "packed"})
		for (const char* survivors : {"first", "scattered"})
		{
			ScriptEngine engine;
			std::vector<std::unique_ptr<Match>> matches;
			std::vector<double> peaks;
			for (const int births : Births)
			{
				const json::object settings{{"Kind", kind}, {"Survivors", survivors}, {"Births", births}};
				std::vector<std::string> arguments{"--ticks", std::to_string(births / BirthsEachTick)};
				for (const auto& [key, value] : settings)
					arguments.insert(
						arguments.end(), {"--set", fmt::format("{}={}", std::string_view(key), SerializeJson(value))});
				peaks.push_back(RunInSubprocess(mod, arguments).at("peakMiB").to_number<double>());
				Match& match = *matches.emplace_back(std::make_unique<Match>(WorldSetup{engine, context.natives},
					FileSystem(context.finder.Resolve({mod})).Frozen(), json::object{{"settings", settings}}));
				for (int tick = 0; tick < births / BirthsEachTick; ++tick)
					match.Step({});
			}
			// The two matches take turns, so that a busy machine slows both alike.
			std::array<std::vector<double>, 2> ticks;
			std::array<std::vector<double>, 2> hashes;
			for (int tick = 0; tick < TimedTicks; ++tick)
				for (std::size_t i = 0; i < matches.size(); ++i)
				{
					const Stopwatch watch;
					matches[i]->Step({});
					ticks[i].push_back(watch.Seconds() * 1000);
					matches[i]->GetHash();
					hashes[i].push_back(watch.Seconds() * 1000 - ticks[i].back());
				}
			table.push_back({{"entities", kind}, {"survivors", survivors}, {"tick ms", Median(ticks[0])},
				{"x tick", Median(ticks[1]) / Median(ticks[0])}, {"hash ms", Median(hashes[0])},
				{"x hash", Median(hashes[1]) / Median(hashes[0])}, {"peak MiB", peaks[0]},
				{"x peak", peaks[1] / peaks[0]}});
		}
	return table;
}

Table MeasureHash(const BenchContext& context)
{
	constexpr int Trees = 100'000;
	constexpr int FirstTicks = 20;
	constexpr int Ticks = 64;
	ScriptEngine engine;
	TaskPool tasks(0);
	const FileSystem files = FileSystem(context.finder.Resolve({(context.benchmarkMods / "forest").string()})).Frozen();
	Table table;
	for (const auto& [name, growing, spacing] :
		{std::tuple("1%, together", Trees / 100, 1), {"1%, scattered", Trees / 100, 100}, {"all", Trees, 1}})
	{
		Match match({.engine = engine, .natives = context.natives, .tasks = &tasks}, files,
			{{"settings", json::object{{"Trees", Trees}, {"Growing", growing}, {"Spacing", spacing}}}});
		ComponentManager& manager = match.GetWorld().GetComponentManager();
		std::vector<double> full, incremental, ratio;
		for (int tick = -FirstTicks; tick < Ticks; ++tick)
		{
			match.Step({});
			const Stopwatch first;
			const Digest hash = manager.Hash().hash;
			const double seconds = first.Seconds();
			const Stopwatch second;
			if (manager.HashAfresh().hash != hash)
				throw Error("the incremental hash of tick {} is not the full one", match.GetTick());
			if (tick < 0)
				continue;
			full.push_back(second.Seconds() * 1000);
			incremental.push_back(seconds * 1000);
			ratio.push_back(full.back() / incremental.back());
		}
		table.push_back({{"changed", name}, {"full ms", Median(full)}, {"incremental ms", Median(incremental)},
			{"times cheaper", Median(ratio)}});
	}
	return table;
}

Table MeasureRoutes(const BenchContext&)
{
	constexpr int Ticks = 900;
	Table table;
	for (const char* order : {"shore", "island", "outside", "heap", "scattered"})
	{
		std::vector<double> search, motion;
		for (int i = 0; i < Runs; ++i)
		{
			const json::value phases = RunInSubprocess((DataFolder() / "benchmarks/march").string(),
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

Table MeasureStart(const BenchContext&)
{
	std::vector<double> times;
	for (int i = 0; i < 5 * Runs; ++i)
	{
		const Stopwatch watch;
		RunInSubprocess(CrowdMod(), {"--set", "Entities=10", "--ticks", "1"});
		times.push_back(watch.Seconds() * 1000);
	}
	return {{{"median ms", Median(times)}, {"slowest ms", std::ranges::max(times)}}};
}

Table MeasureSave(const BenchContext&)
{
	constexpr int Ticks = 20;
	const ScratchPath save;
	const ScratchPath hashes;
	std::vector<double> hash;
	std::vector<double> snapshot;
	std::vector<double> ratio;
	for (int i = 0; i < 2 * Runs - 1; ++i)
	{
		const json::object phases = RunInSubprocess(CrowdMod(),
			{"--set", "Entities=100000", "--ticks", std::to_string(Ticks), "--hashes", hashes.path, "--save",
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

Table MeasureSeek(const BenchContext&)
{
	std::vector<std::string> eight{"--seed", "3"};
	for (int seat = 1; seat <= 8; ++seat)
		eight.insert(eight.end(), {"--ai", fmt::format("{}:default", seat)});
	return {TimeSeeks("invaders", 30, {"--ai", "1:default"}),
		TimeSeeks("public", 15, {"--ai", "1:default", "--ai", "2:default"}), TimeSeeks("public", 30, eight)};
}

Table MeasureStrategy(const BenchContext&)
{
	// All on one team and with full stores, so that each reaches the population limit and none is beaten.
	const json::object seat{{"AI", "hard"}, {"Team", 0},
		{"Resources", {{"food", 20000}, {"wood", 20000}, {"gold", 20000}, {"stone", 2000}}}};
	const ScratchPath save;
	const ScratchPath hashes;
	RunInSubprocess("public",
		{"--set", "PlayerData=" + SerializeJson(json::array(8, seat)), "--set", "Size=240", "--set", "StartingAge=4",
			"--ticks", "60000", "--save", save.path});
	return {DescribeTicks("8, hashed",
				RunInSubprocess("public", {"--load", save.path, "--ticks", "10000", "--hashes", hashes.path})),
		DescribeTicks("2, unhashed", RunInSubprocess("public", {"--ai", "1:default", "--ai", "2:default"}))};
}

} // namespace maniple
