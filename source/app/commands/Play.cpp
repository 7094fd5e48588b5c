#include "app/Modules.h"
#include "app/cli/OutputPaths.h"
#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "app/setup/SandboxRules.h"
#include "game/session/LocalSession.h"
#include "game/session/ReplaySession.h"
#include "game/storage/ForeignFiles.h"
#include "presentation/Window.h"
#include "simulation/LenientGame.h"

namespace maniple
{
namespace
{

std::unique_ptr<Session> OpenChosen(const Application& application, const SessionContext& context)
{
	const Options& options = application.options;
	if (const std::optional<std::string> path = options.Text("replay"))
	{
		OpenedReplay opened =
			OpenReplay(*path, application.natives, context.finder, options.All("mod"), context.setup.log);
		return std::make_unique<ReplaySession>(context.setup, opened.files, std::move(opened.replay));
	}
	std::unique_ptr<Match> opened = application.OpenMatch([&](const FileSystem& files) {
		// A screenshot is a check that nobody watches, so an error fails it, unless the game is known to have some.
		const bool isCheck = options.Has("screenshot") && !options.Has("on-error") &&
			!IsLenientGame(application.natives.extensions, files);
		return isCheck ? context.setup : context.MakeLocalSetup(files);
	});
	const std::string recording = options.Text("record").value_or("");
	if (options.Has("screenshot"))
		return std::make_unique<LocalSession>(std::move(opened), recording, context.setup.log);
	return MakeRecordedSession(context, std::move(opened), recording);
}

void PreparePlay(const Options& options, platform::SandboxPolicy& policy)
{
	PrepareWindow(policy, !options.Has("screenshot"));
}

int DoPlay(const Options& options)
{
	options.RequireNoOperands();
	const bool hasMatch = options.Has("mod") || options.Has("load") || options.Has("replay");
	for (const char* name : {"map", "seed", "set", "civ", "ai", "record", "load", "add-ons"})
		if (options.Has(name) && (!hasMatch || options.Has("replay")))
			throw UsageError("--{} needs a match to play, from --mod or --load, and no --replay", name);
	if (options.Has("ticks") && !hasMatch)
		throw UsageError("--ticks needs a match, from --mod, --load or --replay");
	if (options.Has("frames") && !options.Has("screenshot"))
		throw UsageError("--frames needs --screenshot");
	const bool pausesOnError = options.ChoosesAlternative("on-error", "continue", "stop");
	if (pausesOnError && options.Has("keep-going"))
		throw UsageError("--keep-going cannot go with --on-error stop");
	std::vector<NamedPath> inputs = PathsOf(options, {"load"});
	if (const std::optional<std::string> path = options.Text("replay"))
		inputs.emplace_back("--replay", FindReplayFile(*path, GetCatalog()));
	CheckOutputs(PathsOf(options, {"record", "hashes", "screenshot"}), inputs);
	const unsigned speed = options.Integer("speed", 1).value_or(100);
	Application application(options);
	WindowOptions window{DataFolder() / "interface", {}, options.Integer("ticks"),
		options.Text("screenshot").value_or(""), options.Integer("fps", 1).value_or(0)};
	window.pausesOnError = pausesOnError;
	window.measuredFrames = options.Integer("frames", 1).value_or(0);
	window.reportFrameCost = [](const json::object& cost) { fmt::print("{}\n", SerializeJson(cost)); };
	if (hasMatch)
		window.first = [&](const SessionContext& context) {
			std::unique_ptr<Session> session = OpenChosen(application, context);
			session->SetSpeed(speed);
			return session;
		};
	std::optional<OutputFile> hashes;
	if (const std::optional<std::string> path = options.Text("hashes"))
		window.afterTick = [&file = hashes.emplace(*path)](
							   Match& match) { WriteHashLine(file, match.GetTick(), match.GetHash()); };
	window.beforeClose = [&](Session& session) {
		if (session.HasMatch())
			application.PrintHash(session.GetMatch());
	};
	RunWindow(application.MakeSetup(), MakeModFinder(), window);
	return 0;
}

} // namespace

Subcommand PlayCommand()
{
	return {.name = "play",
		.arguments = "[--mod M... | --load SAVE | --replay FILE]",
		.summary = "Opens the window; with no match, on the menu of games.",
		.example = "maniple play --mod invaders --ai 2:default",
		.options = MatchOptions() + AddOnsOption() +
			OptionList{InputOption("replay", "FILE", "show a recording"), {"ticks", "N", "close after this many ticks"},
				OutputOption("screenshot", "open no window: run --ticks at once, and draw the result as a PNG"),
				{"frames", "N", "after the screenshot, draw this many frames, and print what one costs"},
				{"speed", "PERCENT", "the speed to start at (default 100)"},
				{"on-error", "WHAT", "continue (default) or stop at a script error, until the file is mended"},
				{"fps", "N", "draw at most this many frames a second"},
				OutputOption("record", "write the replay here, and not among your own"),
				OutputOption("hashes", "write a line `TICK HEX` for each tick")},
		.run = &DoPlay,
		.prepare = &PreparePlay};
}

} // namespace maniple
