#pragma once

#include "app/runners/Profiling.h"
#include "app/setup/Application.h"
#include "game/hotload/Hotloader.h"
#include "game/storage/CommandFile.h"

namespace maniple
{

/// Runs a match with no window, as the options of `run` say.
class HeadlessRunner
{
public:
	/// Opens the match. With `inRealTime`, ticks keep pace with the clock, and changed files are hotloaded. `watcher`
	/// takes the place of the profiler, so it cannot go with `ProfileOptions`.
	HeadlessRunner(Application& owner, bool inRealTime, WorldWatcher* watcher = nullptr);

	/// Runs the match, writes its output files, and prints its last line. `idle` is called before each tick, and now
	/// and then while waiting for one.
	void Run(
		std::optional<std::uint32_t> ticks, const std::function<void()>& idle = [] {});

private:
	bool AwaitTick(const std::function<void()>& idle);
	void Step();
	void WriteOutputs(bool afterTick);
	void WriteEvents();
	json::object DescribeOutcome() const;
	json::object SummariseTicks() const;
	json::object ReportProfile() const;

	Application& application;
	const Options& options;
	Profile profile;
	Profiling profiling;
	CommandSchedule schedule;
	std::unique_ptr<Match> match;
	std::optional<OutputFile> hashes;
	std::optional<OutputFile> events;
	std::optional<Diagnostic> outputFailure; ///< A failed write. It stops the match, which is still saved.
	std::optional<Hotloader> hotloader;
	std::vector<float> tickSeconds;
	Stopwatch clock;
	double due = 0; ///< When the next tick is due, in seconds of `clock`.
};

} // namespace maniple
