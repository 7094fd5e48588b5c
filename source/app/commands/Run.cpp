#include "app/cli/OutputPaths.h"
#include "app/cli/Subcommand.h"
#include "app/runners/HeadlessRunner.h"

namespace maniple
{
namespace
{

int DoRun(const Options& options)
{
	options.RequireNoOperands();
	const std::optional<std::uint32_t> ticks = options.Integer("ticks");
	if (!options.Has("mod") && !options.Has("load"))
		throw UsageError("name a mod with --mod, or a save with --load");
	// A save may replace the one that was loaded, because that is atomic.
	CheckOutputs(PathsOf(options, {"save", "record", "hashes", "events", "trace"}), PathsOf(options, {"commands"}));
	CheckOutputs(PathsOf(options, {"record", "hashes", "events", "trace"}), PathsOf(options, {"load"}));
	Application application(options);
	HeadlessRunner(application, options.Has("watch")).Run(ticks);
	return 0;
}

} // namespace

Subcommand RunCommand()
{
	return {.name = "run",
		.arguments = "(--mod M... | --load SAVE) --ticks N",
		.summary = "Runs a match with no window. The last line is `tick N hash HEX`.",
		.example = "maniple run --mod volley --seed 7 --ticks 500 --save volley.save",
		.options = OptionList{{"ticks", "N",
					   "how many ticks to run; with --load, how many more (default on a map: until the match ends)"}} +
			MatchOptions() +
			OptionList{OutputOption("save", "save the game at the end"), OutputOption("record", "write a replay"),
				OutputOption("hashes", "write a line `TICK HEX` for each tick"),
				InputOption("commands", "FILE", R"(read JSON lines of {"tick", "player", "command"})"),
				OutputOption("events", R"(write the event log, as JSON lines of {"tick", "type", "data"})"),
				{"perf", nullptr, "report the schedule, the time of each phase and system, and the peak memory"},
				{"watch", nullptr, "run in real time, and reload scripts and templates when they are saved"},
				{"verify", nullptr, "check in each tick that a saved and loaded game goes on identically"}} +
			ProfileOptions() + JsonOption(),
		.run = &DoRun};
}

} // namespace maniple
