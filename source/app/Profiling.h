#pragma once

#include "app/Application.h"
#include "tools/profiling/Profiler.h"

namespace maniple
{

OptionList ProfileOptions();

/// What those options ask of a command. Without them it does nothing.
class Profiling
{
public:
	explicit Profiling(Application& owner);
	Profiling(const Profiling&) = delete;
	Profiling& operator=(const Profiling&) = delete;

	/// For the match's set-up; null if nothing is asked.
	WorldWatcher* GetWatcher() { return profiler ? &*profiler : nullptr; }

	/// If the tick fails, the trace is completed.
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
