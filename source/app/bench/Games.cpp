#include "app/bench/Benchmarks.h"

#include "app/Modules.h"
#include "app/setup/Application.h"
#include "files/Disk.h"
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
		{"99.9% ms", ticks.at("p999")},
		{"x mean", ticks.at("p999").to_number<double>() / ticks.at("mean").to_number<double>()},
		{"longest ms", ticks.at("longest")}, {"x real time", 16 / ticks.at("mean").to_number<double>()}};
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
	constexpr int Seats = 8;
	constexpr int PeaceTicks = 60'000;
	const ScratchPath save;
	const ScratchPath hashes;
	const ScratchPath war;
	RunInSubprocess("public",
		{"--set", "PlayerData=" + SerializeJson(json::array(Seats, seat)), "--set", "Size=240", "--set",
			"StartingAge=4", "--ticks", std::to_string(PeaceTicks), "--save", save.path});
	// Then the odd seats and the even ones declare war on each other.
	std::string commands;
	for (int player = 1; player <= Seats; ++player)
		for (int enemy = 1 + player % 2; enemy <= Seats; enemy += 2)
			commands += SerializeJson(json::object{{"tick", PeaceTicks + 1}, {"player", player},
							{"command", {{"type", "diplomacy"}, {"to", enemy}, {"stance", "enemy"}}}}) +
				"\n";
	WriteFileAtomically(war.path, commands);
	return {DescribeTicks("8 at war, hashed",
				RunInSubprocess("public",
					{"--load", save.path, "--commands", war.path, "--ticks", "10000", "--hashes", hashes.path})),
		DescribeTicks("2, unhashed", RunInSubprocess("public", {"--ai", "1:default", "--ai", "2:default"}))};
}

} // namespace maniple
