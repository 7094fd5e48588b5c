#include "modules/mass/bench/Benchmarks.h"

#include "core/Memory.h"
#include "core/TaskSplit.h"
#include "modules/mass/battle/Kernels.h"

namespace maniple
{

namespace
{

/// The milliseconds that a memcpy of 48 MB takes, between buffers that are already paged in.
double TimeLargeCopy()
{
	constexpr std::size_t Bytes = 48'000'000;
	std::string from(Bytes, 'a'), to(Bytes, 'b');
	std::vector<double> times;
	for (int i = 0; i < 11; ++i)
	{
		const Stopwatch watch;
		std::memcpy(to.data(), from.data(), Bytes);
		times.push_back(watch.Seconds() * 1000);
		from.swap(to);
	}
	return Median(times);
}

} // namespace

Table MeasureLegion(const BenchContext&)
{
	// The timed ticks go on from a save, made once every soldier has met the enemy.
	constexpr int Warming = 40;
	constexpr int Timed = 160;
	struct Case
	{
		int units = 1'000'000;
		unsigned threads = 1;
		std::string vectors = kernels::GetInstructionSetName();
		std::vector<double> ticks;
		std::vector<double> copies;
		std::vector<double> serialShares;
		double peak = 0;
	};
	constexpr int MostUnits = 10'000'000;
	std::vector<Case> cases{{}};
	for (unsigned threads = 2; threads <= std::max(TaskSplitter::CountCores(), 2U); threads *= 2)
		cases.push_back({.threads = threads});
	cases.insert(cases.end(), {{.vectors = "none"}, {.units = 100'000}});
	// A soldier takes up to 200 bytes.
	if (SpareMemoryBytes() / 300 > MostUnits)
		cases.push_back({.units = MostUnits});
	const auto begin = [](int units, int ticks, const std::string& save) {
		return RunInSubprocess("legion",
			{"--set", fmt::format("units={}", units), "--set", "deploy=melee", "--ticks", std::to_string(ticks),
				"--save", save});
	};
	const ScratchPath hashes;
	std::map<int, ScratchPath> saves;
	std::map<int, json::value> unbroken;
	for (const Case& each : cases)
		if (!saves.contains(each.units))
		{
			unbroken[each.units] = begin(each.units, Warming + Timed, saves[each.units].path).at("hash");
			begin(each.units, Warming, saves[each.units].path);
		}
	for (int run = 0; run < 3; ++run)
		for (Case& each : cases)
		{
			each.copies.push_back(TimeLargeCopy());
			const json::object report = RunInSubprocess("legion",
				{"--load", saves[each.units].path, "--ticks", std::to_string(Timed), "--hashes", hashes.path,
					"--threads", std::to_string(each.threads)},
				{"MANIPLE_VECTORS=" + each.vectors});
			if (report.at("hash") != unbroken[each.units])
				throw Error("with {} threads and the vectors {}, a loaded battle has another hash than an unbroken one",
					each.threads, each.vectors);
			each.ticks.push_back(report.at("tickMs").at("mean").to_number<double>());
			const json::value* serial = report.at("perf").as_object().if_contains("serial");
			each.serialShares.push_back(
				serial ? serial->at("seconds").to_number<double>() * 1000 / Timed / each.ticks.back() : 0);
			each.peak = std::max(each.peak, report.at("peakMiB").to_number<double>() * (1 << 20));
		}
	Table table;
	for (const Case& each : cases)
	{
		const double tick = Median(each.ticks);
		table.push_back({{"units", each.units}, {"threads", each.threads}, {"vectors", each.vectors}, {"tick ms", tick},
			{"memcpy ms", Median(each.copies)}, {"x memcpy", tick / Median(each.copies)},
			{"ns each", tick * 1e6 / each.units},
			{"speed", Median(cases.front().ticks) / cases.front().units * each.units / tick},
			{"serial %", each.threads == 1 ? json::value(100 * Median(each.serialShares)) : json::value("")},
			{"peak bytes each", each.peak / each.units}});
	}
	return table;
}

} // namespace maniple
