#include "app/Application.h"
#include "app/Commands.h"
#include "app/OutputPaths.h"
#include "core/Text.h"
#include "game/ReplayPlayer.h"
#include "game/Verify.h"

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

int DoReplay(const Options& options)
{
	const std::string path = options.Operands({"FILE"}, 1).front();
	const std::optional<std::uint32_t> to = options.Whole("to");
	CheckOutputs(PathsOf(options, {"save"}), {{"the replay", path}});
	Application application(options);
	Replay replay = ReadReplay(path);
	const std::uint32_t last = to.value_or(replay.GetLastTick());
	if (last < replay.start.tick || last > replay.GetLastTick())
		throw Error(
			{path}, "this replay holds ticks {} to {}, and not tick {}", replay.start.tick, replay.GetLastTick(), last);
	const FileSystem files =
		FindStampedMods(MakeModFinder(), replay.start.mods, options.All("mod"), path, application.log);
	ReplayPlayer player(application.MakeSetup(), files, std::move(replay));
	Match& match = player.GetMatch();

	// Unchanged mods need no hashing, unless it is asked for.
	const bool verify = options.Has("verify");
	const bool compare = verify || !player.ListChangedMods().empty();
	std::optional<std::uint32_t> divergence;
	while (true)
	{
		if (compare && !divergence && !player.MatchesRecording())
			divergence = match.GetTick();
		if (match.GetTick() >= last || (divergence && verify))
			break;
		const std::uint32_t tick = match.GetTick() + 1;
		try
		{
			player.Step();
		}
		catch (const Error&)
		{
			if (player.GetReplay().ticks[tick - player.GetReplay().start.tick - 1].hash || divergence)
				application.log.report(DescribeDivergence(player, path, divergence.value_or(tick)));
			throw;
		}
	}
	if (const std::optional<std::string> target = options.Text("save"))
		WriteSave(*target, match.Save());
	if (divergence)
	{
		Diagnostic diagnostic = DescribeDivergence(player, path, *divergence);
		diagnostic.severity = verify ? Severity::Error : Severity::Warning;
		application.log.report(diagnostic);
	}
	application.PrintHash(match, {{"divergesAt", divergence ? json::value(*divergence) : json::value()}});
	if (!player.GetReplay().defect.empty() && !to)
		throw Error({path}, "{}", player.GetReplay().defect);
	return divergence && verify ? 1 : 0;
}

} // namespace

Subcommand ReplayCommand()
{
	return {"replay", "FILE", "Runs a recording with no window. The last line is `tick N hash HEX`.",
		"maniple replay volley.replay --verify --to 200 --save tick200.save",
		OptionList{{"verify", nullptr, "stop at the first tick whose state is not as recorded, with status 1"},
			{"to", "TICK", "stop after this tick"}, {"save", "FILE", "save the game where it stops"},
			{"mod", "M", "where one of the recording's mods is now", true},
			{"keep-going", nullptr, "log a script error or broken template, and go on"}} +
			ScriptOptionList() + JsonOption(),
		&DoReplay};
}

} // namespace maniple
