#pragma once

#include "app/setup/Application.h"
#include "tools/profiling/Profiler.h"

namespace maniple
{

OptionList ProfileOptions();

/// Profiles or traces a match, as `ProfileOptions` ask. Without those options it does nothing.
class Profiling
{
public:
	explicit Profiling(Application& owner);
	Profiling(const Profiling&) = delete;
	Profiling& operator=(const Profiling&) = delete;

	/// The value for `WorldSetup::watcher`; null if no profile or trace is wanted.
	WorldWatcher* GetWatcher() { return profiler ? &*profiler : nullptr; }

	/// Runs `step` as that tick. If it throws, the trace file is completed first.
	void TimeTick(std::uint32_t tick, const std::function<void()>& step);

	/// Completes the trace. Prints the tables, or, under `--json`, adds them to the last line's object.
	void Finish(json::object& report);

private:
	void FinishTrace();

	Application& application;
	std::optional<TraceFile> trace;
	std::optional<Profiler> profiler;
};

} // namespace maniple
