#include "app/Application.h"
#include "app/Commands.h"
#include "app/OutputPaths.h"
#include "components/Terrain.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "game/CommandFile.h"
#include "game/Hotloader.h"
#include "game/Verify.h"

#include <numeric>

namespace maniple
{
namespace
{

constexpr double MiB = 1 << 20;

class Runner
{
public:
	explicit Runner(const Options& given) : options(given), application(options)
	{
		if (const std::optional<std::string> path = options.Text("commands"))
			schedule = ReadCommandFile(*path);
		WorldSetup setup = application.MakeSetup();
		setup.profile = options.Has("perf") ? &profile : nullptr;
		const Profile::Timer timer(profile, "start");
		OpenedMatch opened = application.OpenMatch(setup);
		match = std::move(opened.match);
		if (!options.Has("ticks") && !options.Has("watch") && Service<const Terrain>(match->GetWorld()).IsBlank())
			throw UsageError("say how long to run with --ticks, or run until stopped with --watch");
		if (const std::optional<std::string> path = options.Text("record"))
			match->Record(*path);
		if (const std::optional<std::string> path = options.Text("hashes"))
			hashes.emplace(*path);
		if (const std::optional<std::string> path = options.Text("events"))
			events.emplace(*path);
		if (options.Has("watch"))
			hotloader.emplace(opened.files, application.log).CatchUp(*match);
	}

	void Run(std::optional<std::uint32_t> ticks)
	{
		platform::CatchStopRequests();
		const std::uint64_t last =
			std::min<std::uint64_t>(std::uint64_t{match->GetTick()} + ticks.value_or(UINT32_MAX), UINT32_MAX);
		WriteEvents();
		try
		{
			while (match->GetTick() < last && !match->GetWorld().hasEnded && AwaitTick())
				Step();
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
		application.PrintHash(*match, options.Has("perf") ? ReportProfile() : DescribeOutcome());
		if (ticks && match->GetTick() < last && !match->GetWorld().hasEnded)
			throw Error("stopped by a signal at tick {} of {}", match->GetTick(), last);
	}

private:
	/// Under `--watch`, waits until the next tick is due, reloading meanwhile. Returns false on a request to stop.
	bool AwaitTick()
	{
		while (hotloader && !platform::StopRequested())
		{
			const double wait = due - clock.Seconds();
			hotloader->Poll(*match,
				std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(std::max(wait, 0.0))));
			if (clock.Seconds() < due)
				continue;
			// After a slow tick or a pause, the match goes on at its own pace and does not race to catch up.
			due = std::max(due + match->GetWorld().GetRules().GetTickMs() / 1000.0, clock.Seconds());
			break;
		}
		return !platform::StopRequested();
	}

	void Step()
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

	void StopIfDecided()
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

	json::object DescribeOutcome() const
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

	void WriteEvents()
	{
		if (!events)
			return;
		std::string lines;
		for (const Event& event : match->GetWorld().GetEvents())
			lines += fmt::format(
				"{{\"tick\":{},\"type\":{},\"data\":{}}}\n", match->GetTick(), Quote(event.type), event.json);
		events->Write(lines);
	}

	/// Of whole ticks, with the computer players and any hash.
	json::object SummariseTicks() const
	{
		std::vector<float> sorted = tickSeconds.empty() ? std::vector{0.F} : tickSeconds;
		std::ranges::sort(sorted);
		return {
			{"mean", std::accumulate(sorted.begin(), sorted.end(), 0.0) * 1000 / static_cast<double>(sorted.size())},
			{"p999", sorted[sorted.size() * 999 / 1000] * 1000.0}, {"longest", sorted.back() * 1000.0}};
	}

	json::object ReportProfile() const
	{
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

	const Options& options;
	Application application;
	Profile profile;
	CommandSchedule schedule;
	std::unique_ptr<Match> match;
	std::optional<OutputFile> hashes;
	std::optional<OutputFile> events;
	std::optional<Hotloader> hotloader;
	std::vector<float> tickSeconds;
	Stopwatch clock;
	double due = 0; ///< Seconds on the clock.
};

int DoRun(const Options& options)
{
	options.Operands({}, 0);
	const std::optional<std::uint32_t> ticks = options.Whole("ticks");
	if (!options.Has("mod") && !options.Has("load"))
		throw UsageError("name a mod with --mod, or a save with --load");
	// A save may replace the one that was loaded, because that is atomic.
	CheckOutputs(PathsOf(options, {"save", "record", "hashes", "events"}), PathsOf(options, {"commands"}));
	CheckOutputs(PathsOf(options, {"record", "hashes", "events"}), PathsOf(options, {"load"}));
	Runner(options).Run(ticks);
	return 0;
}

} // namespace

Subcommand RunCommand()
{
	return {"run", "(--mod M... | --load SAVE) --ticks N",
		"Runs a match with no window. The last line is `tick N hash HEX`.",
		"maniple run --mod volley --seed 7 --ticks 500 --save volley.save",
		OptionList{{"ticks", "N",
			"how many ticks to run; with --load, how many more (default on a map: until the match ends)"}} +
			MatchOptions() +
			OptionList{{"save", "FILE", "save the game at the end"}, {"record", "FILE", "write a replay"},
				{"hashes", "FILE", "write a line `TICK HEX` for each tick"},
				{"commands", "FILE", R"(read JSON lines of {"tick", "player", "command"})"},
				{"events", "FILE", R"(write the event log, as JSON lines of {"tick", "type", "data"})"},
				{"perf", nullptr, "report the schedule, the time of each phase and system, and the peak memory"},
				{"watch", nullptr, "run in real time, and reload scripts and templates when they are saved"},
				{"verify", nullptr, "check in each tick that a saved and loaded game goes on identically"}} +
			JsonOption(),
		&DoRun};
}

} // namespace maniple
