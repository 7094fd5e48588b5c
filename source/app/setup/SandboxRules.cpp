#include "app/setup/SandboxRules.h"

#include "app/Modules.h"
#include "app/setup/Application.h"
#include "core/Files.h"
#include "core/Platform.h"
#include "core/Product.h"
#include "files/ModPlaces.h"
#include "game/mods/EnabledMods.h"
#include "game/storage/ForeignFiles.h"
#include "game/storage/UserFiles.h"
#include "presentation/Window.h"
#include "presentation/menus/ModsMenu.h"

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

using Access = platform::Grant::Access;

/// Whether a word after `--mod` stands for the path that it spells, and not for an installed mod of that name.
bool IsPathOfMod(const std::string& word)
{
	if (std::error_code ignored; LooksLikeMod(word) || !fs::exists(word, ignored))
		return LooksLikeMod(word);
	try
	{
		MakeModFinder().Find(word);
		return false;
	}
	catch (const Error&)
	{
		// The command will fail, and looks into the folder to say what is wrong with it.
		return true;
	}
}

bool IsInAnyMod(const fs::path& path)
{
	return IsPartOfMod(path, GetCatalog().extensions.List<ExternalMods>());
}

void GrantProgramFiles(std::vector<platform::Grant>& grants)
{
	// A portable archive has its libraries and fonts beside `system` and `data`.
	const fs::path programs = platform::ExecutablePath().parent_path();
	if (programs.filename() == "system" && !platform::IsGeneralFolder(programs.parent_path()))
		grants.push_back({programs.parent_path(), Access::ReadTree});
	grants.push_back({DataFolder(), Access::ReadTree});
	// A game's build fills its data folder with links.
	std::error_code ignored;
	for (const fs::directory_entry& entry : platform::ListFolder(DataFolder(), ignored))
		if (entry.is_symlink(ignored))
			grants.push_back({entry.path(), Access::ReadTree});
	for (const fs::path& folder : ListModFolders(DataFolder() / "mods", GetCatalog().extensions.List<ExternalMods>()))
	{
		grants.push_back({folder, Access::ReadTree});
		for (const fs::path& mod : ListModsIn(folder))
			if (fs::is_symlink(mod, ignored) && IsInAnyMod(fs::canonical(mod, ignored)))
				grants.push_back({mod, Access::ReadTree});
	}
}

void GrantAllowedPaths(const Options& options, std::vector<platform::Grant>& grants)
{
	std::error_code ignored;
	for (const std::string& path : options.All("allow-read"))
	{
		if (!fs::exists(path, ignored))
			throw Error({path}, "there is no such file or folder; give --allow-read one that exists");
		grants.push_back({path, Access::ReadTree});
	}
	for (const std::string& path : options.All("allow-write"))
	{
		if (!fs::is_directory(fs::absolute(path).parent_path(), ignored))
			throw Error({path}, "there is no such folder; make it before you give it to --allow-write");
		grants.push_back({path, fs::is_directory(path, ignored) ? Access::WriteTree : Access::WriteFile});
	}
}

void GrantUserFiles(platform::SandboxPolicy& policy)
{
	std::ranges::copy(UserFiles(Log()).ListGrants(), std::back_inserter(policy.grants));
}

/// Reports what the sandbox cannot enforce on this system. The text is kept among the user's files, so that it is shown
/// again only when it changes.
void ReportSandboxGapsOnce(const std::string& gaps)
{
	const fs::path told = UserFiles(Log()).PathOf("", "sandbox-note.txt");
	try
	{
		if (fs::exists(told) && ReadFile(told) == gaps + "\n")
			return;
		WriteFileAtomically(told, gaps + "\n");
	}
	catch (const std::runtime_error&)
	{
		return Log::Console().Note(gaps);
	}
	Log::Console().Note(gaps + "; this is said only once");
}

} // namespace

OptionList SandboxOptions()
{
	return {{"allow-read", "PATH", "let the sandbox read this file or folder too", true},
		{"allow-write", "PATH", "let the sandbox read and write this file or folder too", true},
		{"no-sandbox", nullptr, "run the mods with all of your rights"}};
}

std::vector<platform::Grant> ListGrants(const OptionList& known, const Options& options)
{
	std::vector<platform::Grant> grants;
	for (const Option& option : known)
		for (const std::string& value : options.All(option.name))
			if (option.path == PathUse::Input)
				grants.push_back({FindReplayFile(value, GetCatalog()), Access::ReadFile});
			else if (option.path == PathUse::Output)
				grants.push_back({value, Access::WriteFile});
			else if (option.path == PathUse::OutputFolder)
				grants.push_back({value, Access::WriteTree});
			else if (option.path == PathUse::Mod && IsPathOfMod(value))
				grants.push_back({value, Access::ReadTree});
	return grants;
}

void AllowEnabledMods(platform::SandboxPolicy& policy, bool toWrite)
{
	if (std::error_code reportedOnWrite; toWrite)
		fs::create_directories(EnabledModsFile().parent_path(), reportedOnWrite);
	policy.grants.push_back({EnabledModsFile(), toWrite ? Access::WriteFile : Access::ReadFile});
}

void AllowInstalling(platform::SandboxPolicy& policy, UserModFolder::Disposal disposal)
{
	policy.service = std::bind_front(&UserModFolder::Serve, UserModFolder(disposal));
}

void PrepareWindow(platform::SandboxPolicy& policy, bool isVisible)
{
	RequireWindow();
	GrantUserFiles(policy);
	AllowEnabledMods(policy, isVisible);
	if (isVisible)
		AllowInstalling(policy, ModsMenu::Disposal);
	policy.usesDesktop = isVisible;
	// The menu can host and join.
	policy.usesNetwork = policy.usesNetwork || isVisible;
}

void PrepareNetworkGame(const Options& options, platform::SandboxPolicy& policy)
{
	policy.usesNetwork = true;
	if (!options.Has("headless"))
		return PrepareWindow(policy);
	GrantUserFiles(policy);
	if (options.Has("add-ons"))
		AllowEnabledMods(policy, false);
}

void PrepareOperands(const Options& options, platform::SandboxPolicy& policy)
{
	for (const std::string& path : options.AllOperands())
		policy.grants.push_back({FindReplayFile(path, GetCatalog()), Access::ReadFile});
}

void EnterCommandSandbox(const Subcommand& command, const Options& options)
{
	platform::SandboxPolicy policy{.isReadable = &IsInAnyMod};
	if (command.prepare)
		command.prepare(options, policy);
	if (!command.isSandboxed || options.Has("no-sandbox"))
		return;
	GrantProgramFiles(policy.grants);
	GrantAllowedPaths(options, policy.grants);
	std::ranges::copy(ListGrants(command.options, options), std::back_inserter(policy.grants));
	if (const std::string gaps = platform::EnterSandbox(policy); !gaps.empty())
		ReportSandboxGapsOnce(gaps);
}

} // namespace maniple
