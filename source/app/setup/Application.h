#pragma once

#include "app/cli/Options.h"
#include "files/Disk.h"
#include "game/match/Match.h"

namespace maniple
{

/// Options that several commands share.
OptionList ModOption();
OptionList AddOnsOption();
OptionList JsonOption();
OptionList ScriptOptionList();
OptionList MatchOptions();

/// The folder of the bundled mods and benchmarks.
std::filesystem::path DataFolder();

ModFinder MakeModFinder();

/// The mods after `--mod`, frozen. With `--add-ons`, their game's enabled add-ons are among them.
FileSystem OpenMods(const Options& options);

/// `InitAttributes` for a new match, from `--map`, `--seed`, `--set`, `--civ` and `--ai`.
json::object ReadAttributes(const Options& options);

/// Writes one line of the file of `--hashes`.
void WriteHashLine(const OutputFile& file, std::uint32_t tick, const Digest& hash);

/// What a command needs to run scripts: the script engine, the threads, the native types and the log, all as its
/// options say.
class Application
{
public:
	explicit Application(const Options& given);

	/// Replaces the console as the log of the set-ups that `MakeSetup` gives from now on.
	void SetLog(const Log& target);

	WorldSetup MakeSetup();

	/// Opens the mods of `--mod`. With `--load`, it reads the save into `save`, and opens the mods that the save names.
	FileSystem FindMatchFiles(std::optional<Snapshot>& save) const;

	/// Starts or loads what `MatchOptions` describe.
	std::unique_ptr<Match> OpenMatch(const WorldSetup& setup) const;
	std::unique_ptr<Match> OpenMatch(const std::function<WorldSetup(const FileSystem& files)>& makeSetup) const;

	/// Writes a line of results, after ending any line that a script left open.
	void PrintLine(std::string_view line);

	/// Prints `tick N hash HEX`, the last line of `run` and `replay`. With `--json` it is an object, which also holds
	/// `more`.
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
