#include "app/cli/Subcommand.h"
#include "app/runners/HeadlessRunner.h"
#include "app/runners/TestRunner.h"
#include "app/setup/SandboxRules.h"
#include "core/Text.h"
#include "game/session/LocalSession.h"
#include "game/session/ReplaySession.h"
#include "game/storage/ForeignFiles.h"
#include "presentation/Window.h"
#include "tools/debugger/DebugAdapter.h"

namespace maniple
{
namespace
{

OptionList DebugOptions()
{
	return OptionList{{"port", "P", "wait for the editor on 127.0.0.1:P, and not on stdin; 0 takes a free port"},
			   {"window", nullptr, "show the match or the replay in the window"},
			   {"ticks", "N",
				   "run this many ticks at full speed (default: in real time and hotloading, until the end)"},
			   {"watch", nullptr, "with --ticks, run in real time and hotload all the same"},
			   InputOption("commands", "FILE", "give orders from a file, as `run` does"),
			   InputOption("replay", "FILE", "debug a recording"),
			   {"test", "FILTER", "debug the tests with FILTER in their path; * for all"}} +
		MatchOptions();
}

/// The command line's options, with the keys of a launch request laid over them. Editors add keys of their own.
Options ApplyLaunch(const Options& given, const json::object& launch)
{
	const std::set<std::string_view> fixedAtStart{"port", "window", "threads", "no-jit", "script-timeout",
		"script-memory", "allow-read", "allow-write", "no-sandbox"};
	const OptionList known = DebugOptions() + SandboxOptions();
	std::vector<std::string> words;
	for (const Option& option : known)
	{
		const json::value* requested = launch.if_contains(option.name);
		// To an editor, `port` is where it connects.
		if (requested && fixedAtStart.contains(option.name) && !given.Has(option.name) &&
			std::string_view(option.name) != "port")
			throw UsageError("give --{} on the adapter's command line; at the launch it comes too late", option.name);
		json::array values;
		if (!requested || fixedAtStart.contains(option.name))
			for (const std::string& value : given.All(option.name))
				values.push_back(option.value ? json::value(value) : json::value(true));
		else
			values = requested->is_array() ? requested->get_array() : json::array(1, *requested);
		for (const json::value& value : values)
		{
			if (option.value ? !value.is_string() && !value.is_number() : !value.is_bool())
				throw UsageError("the launch's {} must be {}", Quote(option.name),
					option.value ? fmt::format("what --{} takes, or a list of such", option.name) : "true or false");
			if (option.value)
				words.push_back(fmt::format("--{}={}", option.name,
					value.is_string() ? std::string(value.get_string()) : SerializeJson(value)));
			else if (value.get_bool())
				words.push_back(fmt::format("--{}", option.name));
		}
	}
	return {known, words};
}

/// Opens what is to be debugged, and runs it.
class Debuggee
{
public:
	explicit Debuggee(Options given) : options(std::move(given)), application(options) {}

	int Serve()
	{
		const std::optional<std::uint32_t> port = options.Integer("port");
		if (port > UINT16_MAX)
			throw UsageError("--port must be at most {}", UINT16_MAX);
		DebugAdapter adapter(application.engine, port ? std::optional<std::uint16_t>(*port) : std::nullopt,
			NamesMods() ? std::optional(OpenFiles()) : std::nullopt,
			[this, commandLine = options](const json::object& launch) { return Launch(commandLine, launch); });
		application.SetLog(adapter.MakeLog());
		try
		{
			adapter.AwaitStart();
			platform::EndGrants();
			try
			{
				status = Run(adapter);
			}
			catch (const Error& error)
			{
				application.log.Report(error.GetDiagnostic());
				status = 1;
			}
			adapter.Finish(status);
		}
		catch (const DebuggingEnded&)
		{
			adapter.CheckChannel();
		}
		return status;
	}

private:
	bool NamesMods() const { return options.Has("mod") || options.Has("load") || options.Has("replay"); }

	FileSystem Launch(const Options& commandLine, const json::object& launch)
	{
		status = 1;
		std::error_code problem;
		if (const json::value* folder = launch.if_contains("cwd"); folder && folder->is_string())
			if (std::filesystem::current_path(folder->get_string().c_str(), problem); problem)
				throw Error("cannot work in the folder {}: {}", folder->get_string().c_str(), problem.message());
		options = ApplyLaunch(commandLine, launch);
		platform::AddGrants(ListGrants(DebugOptions(), options));
		if (!NamesMods())
			throw UsageError(R"(name a mod: "mod" in the launch, or --mod on the adapter's command line)");
		files = OpenFiles();
		status = 0;
		return *files;
	}

	FileSystem OpenFiles()
	{
		for (const char* name : {"map", "seed", "set", "civ", "ai", "load", "commands", "watch"})
			if (options.Has(name) && (options.Has("replay") || options.Has("test")))
				throw UsageError("--{} cannot go with --replay or --test", name);
		for (const char* name : {"replay", "window", "ticks"})
			if (options.Has(name) && options.Has("test"))
				throw UsageError("--{} cannot go with --test", name);
		if (options.Has("commands") && options.Has("window"))
			throw UsageError("--commands cannot go with --window");
		// Read here only so that a wrong value fails the launch request.
		options.Integer("ticks");
		ReadAttributes(options);
		if (const std::optional<std::string> path = options.Text("replay"))
		{
			OpenedReplay opened =
				OpenReplay(*path, application.natives, MakeModFinder(), options.All("mod"), application.log);
			replay = std::move(opened.replay);
			return opened.files;
		}
		std::optional<Snapshot> save;
		return application.FindMatchFiles(save);
	}

	int Run(DebugAdapter& adapter)
	{
		WorldSetup setup = application.MakeSetup();
		setup.watcher = &adapter;
		const std::optional<std::uint32_t> ticks = options.Integer("ticks");
		if (const std::optional<std::string> filter = options.Text("test"); filter && files)
			return RunTests(application, setup, *files, *filter);
		if (options.Has("window"))
			RunInWindow(adapter, setup, ticks);
		else if (options.Has("replay") && files && replay)
		{
			ReplayPlayer player(setup, *files, std::move(*replay), ReplayPlayer::OnDivergence::PlayOn);
			for (std::uint32_t done = 0; !player.IsAtEnd() && done < ticks.value_or(UINT32_MAX); ++done)
			{
				adapter.Idle();
				player.Step();
			}
			application.PrintHash(player.GetMatch());
		}
		else
			HeadlessRunner(application, !ticks || options.Has("watch"), &adapter).Run(ticks, [&] { adapter.Idle(); });
		return 0;
	}

	void RunInWindow(DebugAdapter& adapter, const WorldSetup& setup, std::optional<std::uint32_t> ticks)
	{
		WindowOptions window{DataFolder() / "interface", {}, ticks};
		window.first = [&](const SessionContext& context) -> std::unique_ptr<Session> {
			if (options.Has("replay") && files && replay)
				return std::make_unique<ReplaySession>(context.setup, *files, std::move(*replay));
			// It is not recorded, because a replay could not repeat what the debug console changes.
			return std::make_unique<LocalSession>(application.OpenMatch(context.setup), "", context.setup.log);
		};
		window.afterTick = [&](Match&) { adapter.Idle(); };
		window.beforeClose = [&](Session& session) {
			if (session.HasMatch())
				application.PrintHash(session.GetMatch());
		};
		RunWindow(setup, MakeModFinder(), window);
	}

	Options options;
	Application application;
	std::optional<FileSystem> files; ///< Once launched.
	std::optional<Replay> replay;
	int status = 0;
};

void PrepareDebug(const Options& options, platform::SandboxPolicy& policy)
{
	if (options.Has("window"))
		PrepareWindow(policy);
	policy.usesNetwork = policy.usesNetwork || options.Has("port");
	// The editor's launch request may name more files, after the sandbox has been entered.
	policy.hasLateGrants = true;
}

int DoDebug(const Options& options)
{
	options.RequireNoOperands();
	return Debuggee(options).Serve();
}

} // namespace

Subcommand DebugCommand()
{
	return {.name = "debug",
		.arguments = "[--mod M... | --load SAVE | --replay FILE] [--port P]",
		.summary = "Serves an editor's debugger, by the Debug Adapter Protocol on stdin and stdout.",
		.example = "maniple debug --mod volley --port 4711",
		.options = DebugOptions(),
		.run = &DoDebug,
		.prepare = &PrepareDebug};
}

} // namespace maniple
