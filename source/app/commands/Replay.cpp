#include "app/Modules.h"
#include "app/cli/OutputPaths.h"
#include "app/cli/Subcommand.h"
#include "app/runners/Profiling.h"
#include "app/setup/Application.h"
#include "app/setup/SandboxRules.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "game/session/ReplayPlayer.h"
#include "game/storage/ForeignFiles.h"
#include "game/storage/SaveFile.h"
#include "tools/history/FieldHistory.h"

namespace maniple
{
namespace
{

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
		options(given), path(FindReplayFile(options.Operands({"FILE"}, 1).front(), GetCatalog())), application(options),
		profiling(application)
	{
		if (options.Has("when"))
			history.emplace(ReadWatchedFields(options));
	}

	int Run()
	{
		const std::optional<std::uint32_t> to = options.Integer("to");
		auto [replay, files] =
			OpenReplay(path, application.natives, MakeModFinder(), options.All("mod"), application.log);
		if (replay.imported && options.Has("verify"))
			throw Error(
				{path}, "another engine recorded this, so it has no hashes for --verify to check; leave that out");
		const std::uint32_t last = to.value_or(replay.GetLastTick());
		if (last < replay.start.tick || last > replay.GetLastTick())
			throw Error({path}, "this replay holds ticks {} to {}, and not tick {}", replay.start.tick,
				replay.GetLastTick(), last);
		const WorldSetup setup = MakeSetup();
		// Under --when, the changes are the result, and the scripts' own lines would bury them.
		std::optional<Log::Mute> mute;
		if (history)
			mute.emplace(setup.log, Log::Mute::Level::Scripts);
		const bool verify = options.Has("verify");
		const bool playsEveryTick = verify || setup.watcher || options.Has("from-start");
		using OnDivergence = ReplayPlayer::OnDivergence;
		ReplayPlayer player(setup, files, std::move(replay),
			verify               ? OnDivergence::Fail
				: playsEveryTick ? OnDivergence::PlayOn
								 : OnDivergence::UseKeyframes,
			false);
		if (!to || playsEveryTick || !player.DescribeChanges().empty() || !SkipAhead(player, last))
			player.Restart();
		Play(player, last, verify);
		if (const std::optional<std::string> target = options.Text("save"))
			WriteSave(*target, player.TakeSnapshot());
		const std::optional<std::uint32_t> divergence = player.GetDivergence();
		json::object report{{"divergesAt", divergence ? json::value(*divergence) : json::value()}};
		if (player.GetReplay().imported)
			ReportImport(player.GetImportedCommands(), report);
		if (history)
			report["changes"] = changes;
		profiling.Finish(report);
		application.PrintHash(player.GetMatch(), report);
		if (const Replay& played = player.GetReplay(); !played.defect.empty() && !to)
			throw Error({path, played.defectAt.line, played.defectAt.column}, "{}", played.defect);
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
		setup.log =
			Log([this, say](
					const Diagnostic& diagnostic) { say([this, diagnostic] { application.log.Report(diagnostic); }); },
				[this, say](
					std::string_view text) { say([this, copy = std::string(text)] { application.log.Print(copy); }); });
		return setup;
	}

	/// Goes to `tick` from the last keyframe before it, and returns whether that gives the recorded state. It may not:
	/// a keyframe of format 2 lacks the state that scripts keep outside their components.
	bool SkipAhead(ReplayPlayer& player, std::uint32_t tick)
	{
		const std::uint32_t keyframe = player.GetReplay().FindKeyframe(tick).value_or(0);
		if (keyframe <= player.GetReplay().start.tick)
			return false;
		held.emplace();
		const bool isSound = player.TrySeek(tick);
		const std::vector<std::function<void()>> lines = std::exchange(held, std::nullopt).value_or(Lines());
		if (!isSound)
			return false;
		application.log.Note(fmt::format(
			"went on from the keyframe of tick {}; --from-start also shows what scripts printed up to there",
			keyframe));
		for (const std::function<void()>& line : lines)
			line();
		return true;
	}

	void Play(ReplayPlayer& player, std::uint32_t last, bool stopAtDivergence)
	{
		if (history)
			history->Start(std::ranges::any_of(
				player.GetReplay().ticks, [](const ReplayTick& each) { return !each.input.reloads.empty(); }));
		while (true)
		{
			ReportChanges();
			const std::uint32_t tick = player.GetMatch().GetTick();
			if (tick >= last || (stopAtDivergence && player.GetDivergence()))
				return;
			try
			{
				profiling.TimeTick(tick + 1, [&] { player.Step(last); });
			}
			catch (const Error&)
			{
				ReportChanges();
				if (history && options.Has("json"))
					application.PrintLine(SerializeJson(json::object{{"failsAt", tick + 1}, {"changes", changes}}));
				throw;
			}
		}
	}

	void ReportImport(const ReplayPlayer::CommandCount& count, json::object& report) const
	{
		report["commands"] = count.given;
		report["staleCommands"] = count.stale;
		if (count.given > 0)
			application.log.Note(
				fmt::format("{} of {} recorded commands still applied", count.given - count.stale, count.given));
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
	std::optional<Lines> held; ///< Output that is held back until `SkipAhead` knows that it succeeded.
};

int DoReplay(const Options& options)
{
	CheckOutputs(PathsOf(options, {"save", "trace"}),
		{{"the replay", FindReplayFile(options.Operands({"FILE"}, 1).front(), GetCatalog())}});
	for (const Option& option : ProfileOptions())
		if (options.Has(option.name) && options.Has("when"))
			throw UsageError("--{} cannot go with --when, which would take most of the time", option.name);
	if (options.Has("save"))
		platform::SurviveClosedPipes();
	return ReplayRun(options).Run();
}

} // namespace

Subcommand ReplayCommand()
{
	return {.name = "replay",
		.arguments = "FILE",
		.summary = "Runs a recording with no window. The last line is `tick N hash HEX`.",
		.example = "maniple replay volley.replay --verify --to 200 --save tick200.save",
		.options =
			OptionList{{"verify", nullptr, "stop at the first tick whose state is not as recorded, with status 1"},
				{"to", "TICK",
					"stop after this tick; it starts from the last keyframe before it, if that gives the recorded state"},
				{"from-start", nullptr, "use no keyframe: play every tick, also with --to or after a divergence"},
				{"when", "ENTITY:COMPONENT.FIELD", "list each change of this field, and what made it", true},
				OutputOption("save", "save the game where it stops"),
				ModsOption("where one of the recording's mods is now"),
				{"keep-going", nullptr, "log a script error or broken template, and go on"}} +
			ProfileOptions() + ScriptOptionList() + JsonOption(),
		.run = &DoReplay,
		.prepare = &PrepareOperands};
}

} // namespace maniple
