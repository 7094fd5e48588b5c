#include "app/runners/HeadlessRunner.h"

#include "components/terrain/Terrain.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "game/match/Verify.h"
#include "game/storage/ReplayWriter.h"
#include "game/storage/SaveFile.h"

#include <numeric>

namespace maniple
{

HeadlessRunner::HeadlessRunner(Application& owner, bool inRealTime, WorldWatcher* watcher) :
	application(owner), options(owner.options), profiling(owner)
{
	if (const std::optional<std::string> path = options.Text("commands"))
		schedule = ReadCommandFile(*path);
	WorldSetup setup = application.MakeSetup();
	setup.profile = options.Has("perf") ? &profile : nullptr;
	setup.watcher = watcher ? watcher : profiling.GetWatcher();
	const Profile::Timer timer(profile, "start");
	match = application.OpenMatch(setup);
	if (!options.Has("ticks") && !inRealTime && Service<const Terrain>(match->GetWorld()).IsBlank())
		throw UsageError("say how long to run with --ticks, or run until stopped with --watch");
	if (const std::optional<std::string> path = options.Text("record"))
		Record(*match, *path, [this](const Diagnostic& failure) { outputFailure = failure; });
	if (const std::optional<std::string> path = options.Text("hashes"))
		hashes.emplace(*path);
	if (const std::optional<std::string> path = options.Text("events"))
		events.emplace(*path);
	if (inRealTime)
		hotloader.emplace(match->GetFirstFiles(), application.log).CatchUp(*match);
}

void HeadlessRunner::Run(std::optional<std::uint32_t> ticks, const std::function<void()>& idle)
{
	platform::CatchStopRequests();
	const std::uint64_t last =
		std::min<std::uint64_t>(std::uint64_t{match->GetTick()} + ticks.value_or(UINT32_MAX), UINT32_MAX);
	if (const std::optional<MatchResult>& result = match->GetResult(); result && options.Has("load"))
		application.log.Note(fmt::format("this match ended at tick {}", result->tick));
	WriteOutputs(false);
	try
	{
		while (match->GetTick() < last && !match->GetResult() && !outputFailure && AwaitTick(idle))
			profiling.TimeTick(match->GetTick() + 1, [this] { Step(); });
	}
	catch (const Error&)
	{
		match->FinishRecording();
		throw;
	}
	match->FinishRecording();
	if (const std::optional<std::string> path = options.Text("save"))
		WriteSave(*path, match->TakeSnapshot());
	if (outputFailure)
		throw Error(*outputFailure);
	if (const std::optional<MatchResult>& result = match->GetResult(); result && result->isByPlayerStates)
		for (const PlayerId player : result->winners)
			application.PrintLine(fmt::format("player {} has won", player));
	if (const auto unused = schedule.upper_bound(match->GetTick()); unused != schedule.end())
		application.log.Note(fmt::format("the commands from tick {} on were not reached", unused->first));
	// Hashed now, so that the profile includes the time for it.
	match->GetHash();
	json::object report = options.Has("perf") ? ReportProfile() : json::object();
	if (options.Has("json"))
		for (const auto& [key, value] : DescribeOutcome())
			report[key] = value;
	profiling.Finish(report);
	application.PrintHash(*match, report);
	if (ticks && match->GetTick() < last && !match->GetResult())
		throw Error("stopped by a signal at tick {} of {}", match->GetTick(), last);
}

/// In real time, waits until the next tick is due, reloading meanwhile. Returns false on a request to stop.
bool HeadlessRunner::AwaitTick(const std::function<void()>& idle)
{
	idle();
	while (hotloader && !platform::StopRequested())
	{
		const double wait = due - clock.Seconds();
		hotloader->Poll(
			*match, std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(std::max(wait, 0.0))));
		idle();
		if (clock.Seconds() < due)
			continue;
		// After a slow tick or a pause, the match goes on at its own pace and does not race to catch up.
		due = std::max(due + match->GetWorld().GetData().GetTickMs() / 1000.0, clock.Seconds());
		break;
	}
	return !platform::StopRequested();
}

void HeadlessRunner::Step()
{
	const Stopwatch watch;
	const double splitBefore = application.tasks.GetSplitSeconds();
	const auto found = schedule.find(match->GetTick() + 1);
	const TickInput input = match->Decide(found == schedule.end() ? std::vector<Command>() : found->second);
	if (options.Has("verify"))
		StepAndVerify(*match, input);
	else
		match->Step(input);
	WriteOutputs(true);
	if (!options.Has("perf"))
		return;
	tickSeconds.push_back(static_cast<float>(watch.Seconds()));
	if (application.tasks.GetThreads() == 1)
		profile.Add("serial", tickSeconds.back() - (application.tasks.GetSplitSeconds() - splitBefore));
}

void HeadlessRunner::WriteOutputs(bool afterTick)
{
	// Hashed before the `try`, because state that cannot be hashed is a failure of the match, and not of an output
	// file.
	if (hashes && afterTick)
		match->GetHash();
	try
	{
		if (hashes && afterTick)
			WriteHashLine(*hashes, match->GetTick(), match->GetHash());
		WriteEvents();
	}
	catch (const Error& error)
	{
		outputFailure = error.GetDiagnostic();
	}
}

void HeadlessRunner::WriteEvents()
{
	if (!events)
		return;
	std::string lines;
	for (const Event& event : match->GetWorld().GetEvents())
		lines +=
			fmt::format("{{\"tick\":{},\"type\":{},\"data\":{}}}\n", match->GetTick(), Quote(event.type), event.json);
	events->Write(lines);
}

json::object HeadlessRunner::DescribeOutcome() const
{
	const std::vector<PlayerId> winners = match->GetResult().value_or(MatchResult()).winners;
	return {{"ended", match->GetResult().has_value()}, {"winners", json::array(winners.begin(), winners.end())},
		{"seconds", static_cast<double>(match->GetTick()) * match->GetFiles().GetTickMs() / 1000}};
}

/// Statistics, in milliseconds, of the time of whole ticks, including the computer players and any hash.
json::object HeadlessRunner::SummariseTicks() const
{
	std::vector<float> sorted = tickSeconds.empty() ? std::vector{0.F} : tickSeconds;
	std::ranges::sort(sorted);
	return {{"mean", std::accumulate(sorted.begin(), sorted.end(), 0.0) * 1000 / static_cast<double>(sorted.size())},
		{"p999", sorted[sorted.size() * 999 / 1000] * 1000.0}, {"longest", sorted.back() * 1000.0}};
}

json::object HeadlessRunner::ReportProfile() const
{
	constexpr double MiB = 1 << 20;
	json::object sections;
	std::string table =
		fmt::format("{:<26}{:>9}{:>12}{:>12}{:>12}\n", "phase", "calls", "total ms", "mean ms", "longest ms");
	for (const auto& [name, calls, seconds, longest] : profile.GetSections())
	{
		sections[name] = {{"calls", calls}, {"seconds", seconds}, {"longest", longest}};
		table += fmt::format("{:<26}{:>9}{:>12.2f}{:>12.4f}{:>12.3f}\n", name, calls, seconds * 1000,
			seconds * 1000 / static_cast<double>(calls), longest * 1000);
	}
	const json::object ticks = SummariseTicks();
	table += fmt::format("a tick takes {:.3f} ms; 99.9% take at most {:.3f}\n", ticks.at("mean").as_double(),
		ticks.at("p999").as_double());
	const std::size_t entities = match->GetWorld().GetEntities().Count();
	const std::string waves = match->GetWorld().GetComponentManager().GetScheduler().Describe();
	const double peak = static_cast<double>(platform::PeakResidentBytes()) / MiB;
	if (!options.Has("json"))
		fmt::print(stderr, "schedule, with at most {}:\n{}{}{} entities; peak memory {:.1f} MiB\n",
			CountOf(application.tasks.GetThreads(), "thread"), waves, table, entities, peak);
	return {{"perf", std::move(sections)}, {"schedule", waves}, {"tickMs", ticks}, {"entities", entities},
		{"peakMiB", peak}};
}

} // namespace maniple
