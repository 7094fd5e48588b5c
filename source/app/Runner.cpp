#include "app/Runner.h"

#include "components/Terrain.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "game/match/Verify.h"

#include <numeric>

namespace maniple
{

Runner::Runner(Application& owner, bool inRealTime, WorldWatcher* watcher) :
	application(owner), options(owner.options), profiling(owner)
{
	if (const std::optional<std::string> path = options.Text("commands"))
		schedule = ReadCommandFile(*path);
	WorldSetup setup = application.MakeSetup();
	setup.profile = options.Has("perf") ? &profile : nullptr;
	setup.watcher = watcher ? watcher : profiling.GetWatcher();
	const Profile::Timer timer(profile, "start");
	OpenedMatch opened = application.OpenMatch(setup);
	match = std::move(opened.match);
	if (!options.Has("ticks") && !inRealTime && Service<const Terrain>(match->GetWorld()).IsBlank())
		throw UsageError("say how long to run with --ticks, or run until stopped with --watch");
	if (const std::optional<std::string> path = options.Text("record"))
		match->Record(*path);
	if (const std::optional<std::string> path = options.Text("hashes"))
		hashes.emplace(*path);
	if (const std::optional<std::string> path = options.Text("events"))
		events.emplace(*path);
	if (inRealTime)
		hotloader.emplace(opened.files, application.log).CatchUp(*match);
}

void Runner::Run(std::optional<std::uint32_t> ticks, const std::function<void()>& idle)
{
	platform::CatchStopRequests();
	const std::uint64_t last =
		std::min<std::uint64_t>(std::uint64_t{match->GetTick()} + ticks.value_or(UINT32_MAX), UINT32_MAX);
	WriteEvents();
	try
	{
		while (match->GetTick() < last && !match->GetWorld().hasEnded && AwaitTick(idle))
			profiling.TimeTick(match->GetTick() + 1, [this] { Step(); });
	}
	catch (const Error&)
	{
		match->FinishRecording();
		throw;
	}
	match->FinishRecording();
	if (const std::optional<std::string> path = options.Text("save"))
		WriteSave(*path, match->Save());
	if (const auto unused = schedule.upper_bound(match->GetTick()); unused != schedule.end())
		application.log.Note(fmt::format("the commands from tick {} on were not reached", unused->first));
	match->GetHash();
	json::object report = options.Has("perf") ? ReportProfile() : json::object();
	if (options.Has("json"))
		for (const auto& [key, value] : DescribeOutcome())
			report[key] = value;
	profiling.Finish(report);
	application.PrintHash(*match, report);
	if (ticks && match->GetTick() < last && !match->GetWorld().hasEnded)
		throw Error("stopped by a signal at tick {} of {}", match->GetTick(), last);
}

/// In real time, waits until the next tick is due, reloading meanwhile. Returns false on a request to stop.
bool Runner::AwaitTick(const std::function<void()>& idle)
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
		due = std::max(due + match->GetWorld().GetRules().GetTickMs() / 1000.0, clock.Seconds());
		break;
	}
	return !platform::StopRequested();
}

void Runner::Step()
{
	const Stopwatch watch;
	const auto found = schedule.find(match->GetTick() + 1);
	std::vector<Command> commands = match->AskComputers();
	if (found != schedule.end())
		commands.insert(commands.begin(), found->second.begin(), found->second.end());
	if (options.Has("verify"))
		StepAndVerify(*match, commands);
	else
		match->Step(commands);
	if (hashes)
		WriteHashLine(*hashes, *match);
	WriteEvents();
	if (options.Has("perf"))
		tickSeconds.push_back(static_cast<float>(watch.Seconds()));
	StopIfDecided();
}

void Runner::StopIfDecided()
{
	World& world = match->GetWorld();
	if (world.hasEnded || Service<const Terrain>(world).IsBlank())
		return;
	if (const std::optional<std::vector<PlayerId>> winners = FindWinners(world))
	{
		world.hasEnded = true;
		for (const PlayerId player : *winners)
			application.PrintLine(fmt::format("player {} has won", player));
	}
}

void Runner::WriteEvents()
{
	if (!events)
		return;
	std::string lines;
	for (const Event& event : match->GetWorld().GetEvents())
		lines +=
			fmt::format("{{\"tick\":{},\"type\":{},\"data\":{}}}\n", match->GetTick(), Quote(event.type), event.json);
	events->Write(lines);
}

/// Who has won is what the event `ended` says, or else the players' states.
json::object Runner::DescribeOutcome() const
{
	World& world = match->GetWorld();
	json::value winners = json::array();
	if (const auto decided = world.hasEnded ? FindWinners(world) : std::nullopt)
		winners = json::array(decided->begin(), decided->end());
	for (const Event& event : world.GetEvents())
		if (const json::value data = event.type == "ended" ? ParseJson(event.json, {}) : json::value();
			data.is_object() && data.get_object().contains("winners") && data.at("winners").is_array())
			winners = data.at("winners");
	return {{"ended", world.hasEnded}, {"winners", winners},
		{"seconds", static_cast<double>(match->GetTick()) * world.GetRules().GetTickMs() / 1000}};
}

/// Of whole ticks, with the computer players and any hash.
json::object Runner::SummariseTicks() const
{
	std::vector<float> sorted = tickSeconds.empty() ? std::vector{0.F} : tickSeconds;
	std::ranges::sort(sorted);
	return {{"mean", std::accumulate(sorted.begin(), sorted.end(), 0.0) * 1000 / static_cast<double>(sorted.size())},
		{"p999", sorted[sorted.size() * 999 / 1000] * 1000.0}, {"longest", sorted.back() * 1000.0}};
}

json::object Runner::ReportProfile() const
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
	const std::string waves = match->GetWorld().GetScheduler().Describe();
	const double peak = static_cast<double>(platform::PeakResidentBytes()) / MiB;
	if (!options.Has("json"))
		fmt::print(stderr, "schedule, with at most {}:\n{}{}{} entities; peak memory {:.1f} MiB\n",
			CountOf(application.tasks.GetThreads(), "thread"), waves, table, entities, peak);
	return {{"perf", std::move(sections)}, {"schedule", waves}, {"tickMs", ticks}, {"entities", entities},
		{"peakMiB", peak}};
}

} // namespace maniple
