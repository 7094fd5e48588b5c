#pragma once

#include "app/cli/Options.h"
#include "files/Disk.h"
#include "game/match/Match.h"

namespace maniple
{

/// Options that several commands share.
OptionList ModOption();
OptionList JsonOption();
OptionList ScriptOptionList();
OptionList MatchOptions();

/// The folder of the bundled mods and benchmarks.
std::filesystem::path DataFolder();

ModFinder MakeModFinder();

/// The mods after `--mod`, frozen.
FileSystem OpenMods(const Options& options);

/// `InitAttributes` for a new match, from `--map`, `--seed`, `--set`, `--civ` and `--ai`.
json::object ReadAttributes(const Options& options);

/// A line of `--hashes`.
void WriteHashLine(const OutputFile& file, Match& match);

/// What the commands that run scripts need.
class Application
{
public:
	explicit Application(const Options& given);

	/// In place of the console, for set-ups that are made from now on.
	void SetLog(const Log& target);

	WorldSetup MakeSetup();

	/// The mods of `--mod`, or those of `--load`, whose save it reads too.
	FileSystem FindMatchFiles(std::optional<Snapshot>& save) const;

	/// Starts or loads what `MatchOptions` describe.
	std::unique_ptr<Match> OpenMatch(const WorldSetup& setup) const;

	/// Writes a line of results, after ending any line that a script left open.
	void PrintLine(std::string_view line);

	/// The last line of `run` and `replay`. With `--json` it is an object, which also holds `more`.
	void PrintHash(Match& match, const json::object& more = {});

	const Options& options;
	ScriptEngine engine;
	TaskPool tasks;
	const NativeCatalog& natives;
	Log log;

private:
	bool lineIsOpen = false;
};

} // namespace maniple
