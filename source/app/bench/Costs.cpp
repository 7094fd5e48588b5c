// The benchmarks that show whether a tick costs what has changed, and not what exists.

#include "app/bench/Benchmarks.h"
#include "core/Stopwatch.h"
#include "core/TaskPool.h"
#include "game/content/ModChecker.h"
#include "game/match/Match.h"
#include "simulation/World.h"

namespace maniple
{
namespace
{

constexpr int LargeWorld = 100'000;

FileSystem OpenBenchmarkMod(const BenchContext& context, const char* name)
{
	return FileSystem(context.finder.Resolve({(context.benchmarkMods / name).string()})).Frozen();
}

template<class Action>
double TimeInMilliseconds(const Action& action)
{
	const Stopwatch watch;
	action();
	return watch.Seconds() * 1000;
}

/// Gives a row for each of three forests. `measure` is called after each tick, and gives its figures.
Table MeasureForests(const BenchContext& context, const std::function<json::object(ComponentManager&)>& measure)
{
	constexpr int FirstTicks = 20;
	constexpr int Ticks = 40;
	ScriptEngine engine;
	TaskPool tasks(0);
	Table table;
	for (const auto& [name, growing, spacing] : {std::tuple("1%, together", LargeWorld / 100, 1),
			 {"1%, scattered", LargeWorld / 100, 100}, {"all", LargeWorld, 1}})
	{
		Match match({.engine = engine, .natives = context.natives, .tasks = &tasks},
			OpenBenchmarkMod(context, "forest"),
			{{"settings", json::object{{"Trees", LargeWorld}, {"Growing", growing}, {"Spacing", spacing}}}});
		Table ticks;
		for (int tick = -FirstTicks; tick < Ticks; ++tick)
		{
			match.Step({});
			ticks.push_back(measure(match.GetWorld().GetComponentManager()));
		}
		table.push_back({{"changed", name}});
		for (const auto& [key, ignored] : ticks.front())
		{
			std::vector<double> figures;
			for (const json::object& tick : std::span(ticks).last(Ticks))
				figures.push_back(tick.at(key).to_number<double>());
			table.back()[key] = Median(figures);
		}
	}
	return table;
}

} // namespace

Table MeasureHash(const BenchContext& context)
{
	return MeasureForests(context, [](ComponentManager& manager) -> json::object {
		std::array<Digest, 2> hashes;
		const double incremental = TimeInMilliseconds([&] { hashes[0] = manager.Hash().hash; });
		const double full = TimeInMilliseconds([&] { hashes[1] = manager.HashAfresh().hash; });
		if (hashes[0] != hashes[1])
			throw Error("the incremental hash is not the full one");
		return {{"full ms", full}, {"incremental ms", incremental}, {"times cheaper", full / incremental}};
	});
}

Table MeasureSnapshots(const BenchContext& context)
{
	return MeasureForests(context, [](ComponentManager& manager) -> json::object {
		manager.Hash();
		StateSnapshot snapshot;
		std::string save;
		const double shared = TimeInMilliseconds([&] { snapshot = manager.Snapshot(); });
		const double whole = TimeInMilliseconds([&] { save = manager.Save(); });
		if (snapshot.Join() != save)
			throw Error("a snapshot is not the save");
		return {{"save ms", whole}, {"snapshot ms", shared}, {"times cheaper", whole / shared},
			{"save KiB", save.size() / 1024}, {"new KiB", snapshot.CountNewBytes() / 1024},
			{"times smaller", static_cast<double>(save.size()) / static_cast<double>(snapshot.CountNewBytes())}};
	});
}

Table MeasureReload(const BenchContext& context)
{
	constexpr int Reloads = 7;
	constexpr int TicksBetween = 30;
	ScriptEngine engine;
	const FileSystem files = OpenBenchmarkMod(context, "crowd");
	Match match({engine, context.natives}, files, {{"settings", json::object{{"Entities", LargeWorld}}}});
	Table table;
	for (const char* path : {"simulation/components/Diary.js", "simulation/templates/walker.xml"})
	{
		std::vector<double> reloads, ratios;
		for (int i = 1; i <= Reloads; ++i)
		{
			for (int tick = 0; tick < TicksBetween; ++tick)
				match.Step({});
			Digest before;
			const double hash =
				TimeInMilliseconds([&] { before = match.GetWorld().GetComponentManager().HashAfresh().hash; });
			const FileChanges changes{{path, files.Read(path) + std::string(static_cast<std::size_t>(i), '\n')}};
			reloads.push_back(TimeInMilliseconds(
				[&] { match.Reload(changes, [&](World& next) { CheckReload(match.GetWorld(), next, changes); }); }));
			ratios.push_back(reloads.back() / hash);
			if (match.GetHash() != before)
				throw Error("a reload of {} has changed the state", path);
		}
		table.push_back({{"file", std::filesystem::path(path).filename().string()}, {"reload ms", Median(reloads)},
			{"in full hashes", Median(ratios)}});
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
					OpenBenchmarkMod(context, "churn"), json::object{{"settings", settings}}));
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

} // namespace maniple
