#include "app/runners/Profiling.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

std::string FormatProfileTable(const char* heading, const json::array& rows, double allMs, double ticks)
{
	constexpr std::size_t MaxRows = 15;
	const std::size_t shown = std::min(rows.size(), MaxRows);
	std::size_t width = 36;
	for (std::size_t i = 0; i < shown; ++i)
		width = std::max(width, rows[i].at("name").as_string().size());
	std::string text = fmt::format("{:<{}}{:>11}{:>11}{:>8}{:>11}{:>14}{}\n", heading, width, "calls", "self ms",
		"self %", "total ms", "self us/tick", std::string_view(heading) == "handler" ? "  source" : "");
	for (std::size_t i = 0; i < shown; ++i)
	{
		const double self = rows[i].at("selfMs").as_double();
		const json::value* source = rows[i].as_object().if_contains("source");
		text +=
			fmt::format("{:<{}}{:>11}{:>11.2f}{:>8.1f}{:>11.2f}{:>14.1f}{}\n", rows[i].at("name").as_string().c_str(),
				width, rows[i].at("calls").as_uint64(), self, 100 * self / allMs, rows[i].at("totalMs").as_double(),
				1000 * self / ticks, source ? "  " + std::string(source->as_string()) : "");
	}
	return text + (shown < rows.size() ? fmt::format("and {} more, which --json lists\n", rows.size() - shown) : "");
}

} // namespace

OptionList ProfileOptions()
{
	return {{"profile", nullptr, "report the time of each component, handler and message"},
		{"profile-calls", nullptr, "as --profile, and time each call from one component to another too; slower"},
		OutputOption("trace", "write each tick's handlers as JSON that Perfetto opens")};
}

Profiling::Profiling(Application& owner) : application(owner)
{
	const Options& options = application.options;
	if (const std::optional<std::string> path = options.Text("trace"))
		trace.emplace(*path);
	if (trace || options.Has("profile") || options.Has("profile-calls"))
		profiler.emplace(options.Has("profile-calls"), trace ? &*trace : nullptr);
}

void Profiling::TimeTick(std::uint32_t tick, const std::function<void()>& step)
{
	if (!profiler)
		return step();
	try
	{
		profiler->TimeTick(tick, step);
	}
	catch (const Error&)
	{
		FinishTrace();
		throw;
	}
}

void Profiling::FinishTrace()
{
	if (!trace)
		return;
	trace->Finish();
	if (const std::uint32_t tick = trace->GetFirstThinnedTick(); tick != 0)
		application.log.Note(
			fmt::format("the trace has {} slices by tick {}, so from there on it leaves out those under {} ms",
				TraceFile::MaxSlices, tick, TraceFile::LongSlice / 1e6));
}

void Profiling::Finish(json::object& report)
{
	FinishTrace();
	const Options& options = application.options;
	if (!profiler || (!options.Has("profile") && !options.Has("profile-calls")))
		return;
	const json::object profile = profiler->Report();
	report["profile"] = profile;
	if (options.Has("json"))
		return;
	const std::uint64_t ticks = profile.at("ticks").as_uint64();
	const double ms = profile.at("ms").as_double();
	for (const char* heading : {"phase", "system", "component", "handler", "message", "mark"})
		if (const json::array& rows = profile.at(fmt::format("{}s", heading)).as_array(); !rows.empty())
			application.PrintLine(FormatProfileTable(heading, rows, ms, static_cast<double>(ticks)));
	application.PrintLine(fmt::format("{} took {:.2f} ms", CountOf(ticks, "tick"), ms));
}

} // namespace maniple
