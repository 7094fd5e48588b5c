#include "app/Application.h"
#include "app/Commands.h"
#include "app/OutputPaths.h"
#include "app/Profiling.h"
#include "core/Text.h"
#include "game/session/ReplayPlayer.h"
#include "tools/FieldHistory.h"

namespace maniple
{
namespace
{

/// Says where the recording stops holding, and what can be known of why.
Diagnostic DescribeDivergence(ReplayPlayer& player, const std::string& path, std::uint32_t tick)
{
	const std::vector<std::string> changed = player.ListChangedMods();
	Diagnostic diagnostic{Severity::Error, {path}, fmt::format("the replay diverges at tick {}", tick), {}};
	diagnostic.details = changed.empty()
		? "\n  the mods are as recorded, so a script keeps state outside its components, or the engine's rules have changed"
		: fmt::format("\n  changed since the recording: {}", Join(changed, ", "));
	return diagnostic;
}

std::vector<WatchedField> ReadWatchedFields(const Options& options)
{
	std::vector<WatchedField> fields;
	for (const std::string& text : options.All("when"))
		if (std::optional<WatchedField> field = WatchedField::Parse(text))
			fields.push_back(std::move(*field));
		else
			throw UsageError(
				"write --when ENTITY:COMPONENT.FIELD, as in 5:Health.hitpoints or system:Timer.queue[0].due, not {}",
				Quote(text));
	return fields;
}

class ReplayRun
{
public:
	explicit ReplayRun(const Options& given) :
		options(given), path(options.Operands({"FILE"}, 1).front()), application(options), profiling(application)
	{
		if (options.Has("when"))
			history.emplace(ReadWatchedFields(options));
	}

	int Run()
	{
		const std::optional<std::uint32_t> to = options.Whole("to");
		Replay replay = ReadReplay(path);
		const std::uint32_t last = to.value_or(replay.GetLastTick());
		if (last < replay.start.tick || last > replay.GetLastTick())
			throw Error({path}, "this replay holds ticks {} to {}, and not tick {}", replay.start.tick,
				replay.GetLastTick(), last);
		const FileSystem files =
			FindStampedMods(MakeModFinder(), replay.start.mods, options.All("mod"), path, application.log);
		const WorldSetup setup = MakeSetup();
		ReplayPlayer player(setup, files, std::move(replay));

		// Unchanged mods need no hashing, unless it is asked for.
		const bool verify = options.Has("verify");
		const bool compare = verify || !player.ListChangedMods().empty();
		if (to && !compare && !setup.watcher && !options.Has("from-start"))
			SkipAhead(player, last);
		const std::optional<std::uint32_t> divergence = Play(player, last, compare, verify);
		if (const std::optional<std::string> target = options.Text("save"))
			WriteSave(*target, player.GetMatch().Save());
		if (divergence)
		{
			Diagnostic diagnostic = DescribeDivergence(player, path, *divergence);
			diagnostic.severity = verify ? Severity::Error : Severity::Warning;
			application.log.report(diagnostic);
		}
		json::object report{{"divergesAt", divergence ? json::value(*divergence) : json::value()}};
		if (history)
			report["changes"] = changes;
		profiling.Finish(report);
		application.PrintHash(player.GetMatch(), report);
		if (!player.GetReplay().defect.empty() && !to)
			throw Error({path}, "{}", player.GetReplay().defect);
		if (history)
			history->RequireAllSeen();
		return divergence && verify ? 1 : 0;
	}

private:
	WorldSetup MakeSetup()
	{
		WorldSetup setup = application.MakeSetup();
		setup.watcher = history ? &*history : profiling.GetWatcher();
		const auto say = [this](std::function<void()> line) { held ? held->push_back(std::move(line)) : line(); };
		setup.log.report = [this, say](const Diagnostic& diagnostic) {
			say([this, diagnostic] { application.log.report(diagnostic); });
		};
		// Under --when, the changes are the result, and the scripts' own lines would bury them.
		setup.log.print = [this, say](std::string_view text) {
			if (!history)
				say([this, copy = std::string(text)] { application.log.print(copy); });
		};
		return setup;
	}

	/// Goes to the tick from the last keyframe before it, and stays there only if that gives the recorded state. It
	/// need not: a script may keep state outside its components, which no keyframe holds.
	void SkipAhead(ReplayPlayer& player, std::uint32_t tick)
	{
		const Replay& replay = player.GetReplay();
		const auto after = replay.keyframes.upper_bound(tick);
		if (after == replay.keyframes.begin() || std::prev(after)->first <= replay.start.tick)
			return;
		held.emplace();
		bool isSound = false;
		try
		{
			player.Seek(tick);
			isSound = player.MatchesRecording();
		}
		catch (const Error&)
		{
			// If the recording is at fault, playing it from the start will say so.
			isSound = false;
		}
		if (!isSound)
			player.Seek(replay.start.tick);
		const std::vector<std::function<void()>> lines = std::exchange(held, std::nullopt).value_or(Lines());
		if (!isSound)
			return;
		application.log.Note(fmt::format(
			"went on from the keyframe of tick {}; --from-start also shows what scripts printed up to there",
			std::prev(after)->first));
		for (const std::function<void()>& line : lines)
			line();
	}

	/// Returns the first tick that is not as recorded, if it compares and there is one.
	std::optional<std::uint32_t> Play(ReplayPlayer& player, std::uint32_t last, bool compare, bool stopAtDivergence)
	{
		const Replay& replay = player.GetReplay();
		if (history)
			history->Start(
				std::ranges::any_of(replay.ticks, [](const ReplayTick& each) { return !each.reloads.empty(); }));
		std::optional<std::uint32_t> divergence;
		while (true)
		{
			ReportChanges();
			const std::uint32_t tick = player.GetMatch().GetTick();
			if (compare && !divergence && !player.MatchesRecording())
				divergence = tick;
			if (tick >= last || (divergence && stopAtDivergence))
				return divergence;
			try
			{
				profiling.TimeTick(tick + 1, [&] { player.Step(); });
			}
			catch (const Error&)
			{
				ReportChanges();
				if (history && options.Has("json"))
					application.PrintLine(json::serialize(json::object{{"failsAt", tick + 1}, {"changes", changes}}));
				if (replay.ticks[tick - replay.start.tick].hash || divergence)
					application.log.report(DescribeDivergence(player, path, divergence.value_or(tick + 1)));
				throw;
			}
		}
	}

	void ReportChanges()
	{
		for (const FieldChange& change : history ? history->TakeChanges() : std::vector<FieldChange>())
			if (options.Has("json"))
				changes.push_back(change.ToJson());
			else
				application.PrintLine(change.ToString());
	}

	using Lines = std::vector<std::function<void()>>;

	const Options& options;
	const std::string path;
	Application application;
	Profiling profiling;
	std::optional<FieldHistory> history;
	json::array changes;
	std::optional<Lines> held; ///< What is logged during an attempt that may be dropped.
};

int DoReplay(const Options& options)
{
	CheckOutputs(PathsOf(options, {"save", "trace"}), {{"the replay", options.Operands({"FILE"}, 1).front()}});
	for (const Option& option : ProfileOptions())
		if (options.Has(option.name) && options.Has("when"))
			throw UsageError("--{} cannot go with --when, which would take most of the time", option.name);
	return ReplayRun(options).Run();
}

} // namespace

Subcommand ReplayCommand()
{
	return {"replay", "FILE", "Runs a recording with no window. The last line is `tick N hash HEX`.",
		"maniple replay volley.replay --verify --to 200 --save tick200.save",
		OptionList{{"verify", nullptr, "stop at the first tick whose state is not as recorded, with status 1"},
			{"to", "TICK",
				"stop after this tick; it starts from the last keyframe before it, if that gives the recorded state"},
			{"from-start", nullptr, "with --to, play every tick all the same"},
			{"when", "ENTITY:COMPONENT.FIELD", "list each change of this field, and what made it", true},
			{"save", "FILE", "save the game where it stops"},
			{"mod", "M", "where one of the recording's mods is now", true},
			{"keep-going", nullptr, "log a script error or broken template, and go on"}} +
			ProfileOptions() + ScriptOptionList() + JsonOption(),
		&DoReplay};
}

} // namespace maniple
