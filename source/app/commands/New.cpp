#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "core/Text.h"
#include "tools/scaffold/NewMod.h"

#include <boost/algorithm/string/replace.hpp>

namespace maniple
{
namespace
{

/// The word as it must be typed in a POSIX shell.
std::string QuoteForShell(const std::string& word)
{
	if (word.find_first_of(" \t'\"$&()*;<>?[\\]`{|}~#!") == std::string::npos)
		return word;
	return "'" + boost::replace_all_copy(word, "'", "'\\''") + "'";
}

std::string ReadNewFolder(const Options& options)
{
	std::string folder = options.Operands({"NAME"}, 1).front();
	if (const std::string name = NameModAt(folder); !IsPlainModName(name))
		throw UsageError("{} is no name for a mod; start with a letter, and use letters, digits, - and _", Quote(name));
	return folder;
}

/// The folder of data/starters that the options ask for.
const char* ChooseStarterGame(const Options& options)
{
	for (const char* game : {"tiles", "3d"})
	{
		if (!options.Has(game))
			continue;
		if (options.Has("extends") || options.Has("typescript"))
			throw UsageError("--{} writes a whole game in JavaScript, so it takes no --extends or --typescript", game);
		if (options.Has("tiles") && options.Has("3d"))
			throw UsageError("--tiles and --3d write different games; choose one");
		return game;
	}
	return "game";
}

void PrepareNew(const Options& options, platform::SandboxPolicy& policy)
{
	policy.grants.push_back({ReadNewFolder(options), platform::Grant::Access::WriteNewTree});
}

int DoNew(const Options& options)
{
	const std::string folder = ReadNewFolder(options);
	const std::string name = NameModAt(folder);
	Application application(options);
	const bool isTypeScript = options.Has("typescript");
	const StartedMod started =
		StartMod(application.MakeSetup(), MakeModFinder(), DataFolder(), folder, options.Text("extends"),
			isTypeScript ? StarterLanguage::TypeScript : StarterLanguage::JavaScript, ChooseStarterGame(options));
	if (options.Has("json"))
	{
		application.PrintLine(SerializeJson(json::object{{"name", name}, {"folder", started.folder.string()},
			{"files", json::array(started.files.begin(), started.files.end())}}));
		return 0;
	}
	const std::string base = started.basePath.empty() ? "" : "--mod " + QuoteForShell(started.basePath) + " ";
	application.PrintLine(fmt::format("wrote {} into {}; its README.md says what is where. Next:\n  cd {}",
		CountOf(started.files.size(), "file"), started.folder.string(), QuoteForShell(folder)));
	for (const char* command : {"play", "check", "test"})
		application.PrintLine(fmt::format("  maniple {} {}--mod .", command, base));
	if (isTypeScript)
		application.PrintLine("and, to compile src/ as you edit it:\n  npm install\n  npx tsc --watch");
	return 0;
}

} // namespace

Subcommand NewCommand()
{
	return {.name = "new",
		.arguments = "NAME [--extends MOD] [--typescript] [--tiles] [--3d]",
		.summary = "Writes a small game, or an add-on to another mod, into the folder NAME.",
		.example = "maniple new my-game",
		.options = OptionList{{"extends", "MOD", "write an add-on to this mod: a folder, a zip or a name", false,
								  PathUse::Mod},
					   {"typescript", nullptr, "write the scripts in TypeScript, in src/, and compiled"},
					   {"tiles", nullptr, "write a game of two levels, with maps for the editor Tiled"},
					   {"3d", nullptr, "write a game in three dimensions, with an animated model"}} +
			JsonOption(),
		.run = &DoNew,
		.prepare = &PrepareNew};
}

} // namespace maniple
