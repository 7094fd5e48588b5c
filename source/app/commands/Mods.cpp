#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "app/setup/SandboxRules.h"
#include "core/Platform.h"
#include "core/Product.h"
#include "core/Text.h"
#include "game/mods/ModInstaller.h"

#include <iostream>

namespace maniple
{
namespace
{

constexpr UserModFolder::Disposal CommandDisposal = UserModFolder::Disposal::Delete;

struct ModsAction
{
	std::string verb;
	std::vector<std::string> operands;
};

ModsAction ReadModsAction(const Options& options)
{
	const std::vector<std::string> verbs{"list", "install", "enable", "disable", "remove"};
	const std::vector<std::string>& words = options.AllOperands();
	ModsAction action{"list"};
	if (!words.empty())
		action = {words.front(), {words.begin() + 1, words.end()}};
	if (std::ranges::count(verbs, action.verb) == 0)
		throw UsageError("{} is none of {}{}", Quote(action.verb), Join(verbs, ", "), Suggest(action.verb, verbs));
	if (action.verb == "list" && !action.operands.empty())
		throw UsageError("list takes no argument, but got {}", Quote(action.operands.front()));
	if (action.verb != "list" && action.operands.empty())
		throw UsageError(
			"{} needs {}", action.verb, action.verb == "install" ? "a folder, a .zip or a .pyromod" : "a mod's name");
	if (options.Has("json") && action.verb != "list")
		throw UsageError("--json goes only with list");
	if (options.Has("replace") && action.verb != "install")
		throw UsageError("--replace goes only with install");
	return action;
}

void PrepareMods(const Options& options, platform::SandboxPolicy& policy)
{
	const auto [verb, operands] = ReadModsAction(options);
	if (verb == "install")
		for (const std::string& source : operands)
			policy.grants.push_back({source, platform::Grant::Access::ReadTree});
	if (verb == "install" || verb == "remove")
		AllowInstalling(policy, CommandDisposal);
	AllowEnabledMods(policy, verb != "list" && verb != "install");
}

/// A mod's own words go to a terminal, where a control character could rewrite the screen.
void PrintModLines(const std::vector<std::string>& lines)
{
	for (std::string line : lines)
	{
		std::ranges::replace_if(
			line, [](unsigned char each) { return each < ' ' || each == 0x7F; }, ' ');
		fmt::print("{}\n", line);
	}
	std::fflush(stdout);
}

void PrintModTable(const ModLibrary& library)
{
	constexpr std::size_t MaxPaddedWidth = 40;
	std::size_t nameWidth = 0;
	std::size_t versionWidth = 0;
	for (const auto& [name, entry] : library.GetMods())
	{
		nameWidth = std::clamp(name.size(), nameWidth, MaxPaddedWidth);
		versionWidth = std::clamp(entry.mod.version.size(), versionWidth, MaxPaddedWidth);
	}
	for (const auto& [name, entry] : library.GetMods())
	{
		const char* state = entry.isEnabled ? "enabled" : entry.kind == InstalledMod::Kind::AddOn ? "disabled" : "";
		PrintModLines({fmt::format("{:{}}  {:{}}  {:8}  {}{}{}", name, nameWidth, entry.mod.version, versionWidth,
			state, KindName(entry.kind), entry.games.empty() ? "" : " for " + Join(entry.games, ", "),
			entry.problem.empty() ? "" : "; " + entry.problem)});
	}
}

void WarnOfAddOns(const ModLibrary& library)
{
	for (const AddOnWarning& warning : library.ListWarnings())
		Log::Console().Warn({}, warning.text);
}

void RequireConsent(const std::string& source, const InstallPlan& plan)
{
	if (!platform::IsInputTerminal())
		throw Error({source}, "{}; to replace it all the same, add --replace", plan.objection);
	fmt::print(stderr, "{}. Replace it? [y/N] ", plan.objection);
	std::string answer;
	std::getline(std::cin, answer);
	if (answer = ToLowerCase(Trim(answer)); answer != "y" && answer != "yes")
		throw Error({source}, "this is not installed, because {}", plan.objection);
}

void InstallAll(const ModFinder& finder, const std::vector<std::string>& sources, bool replaces)
{
	const UserModFolder folder(CommandDisposal);
	// All are checked first, so that one broken archive installs none.
	std::vector<InstallPlan> plans;
	for (const std::string& source : sources)
	{
		InstallPlan plan = PlanInstall(finder, folder, source);
		for (const InstallPlan& other : plans)
			if (other.mod.name == plan.mod.name)
				throw Error({source}, "{} is also the mod {}; give only one", other.mod.path.string(), plan.mod.name);
		if (!plan.objection.empty() && !replaces)
			RequireConsent(source, plan);
		plans.push_back(std::move(plan));
	}
	// Ctrl-C now lets the running copy finish, so that no part of one is left.
	platform::CatchStopRequests();
	for (const InstallPlan& plan : plans)
	{
		if (platform::StopRequested())
			throw Error("stopped before installing {}", plan.mod.name);
		PrintModLines({InstallMod(folder, plan)});
	}
	const ModLibrary library(finder);
	for (const InstallPlan& plan : plans)
		if (const InstalledMod& entry = library.Get(plan.mod.name); !entry.problem.empty())
			Log::Console().Warn({}, entry.problem);
		else if (entry.kind == InstalledMod::Kind::AddOn && !entry.isEnabled)
			Log::Console().Note(fmt::format("`{} mods enable {}` switches it on", GetProduct().name, plan.mod.name));
}

int DoMods(const Options& options)
{
	const auto [verb, operands] = ReadModsAction(options);
	const ModFinder finder = MakeModFinder();
	if (verb == "install")
		InstallAll(finder, operands, options.Has("replace"));
	else if (verb == "remove")
		PrintModLines(RemoveMods(finder, UserModFolder(CommandDisposal), operands));
	else if (ModLibrary library(finder); options.Has("json"))
		fmt::print("{}\n", SerializeJson(library.Describe()));
	else
	{
		if (verb == "list")
			PrintModTable(library);
		else
			PrintModLines(verb == "enable" ? library.Enable(operands) : library.Disable(operands));
		WarnOfAddOns(library);
	}
	return 0;
}

} // namespace

Subcommand ModsCommand()
{
	return {.name = "mods",
		.arguments = "list | install PATH... | enable NAME... | disable NAME... | remove NAME...",
		.summary = "Lists, installs and removes mods, and switches add-ons on and off.",
		.example = "maniple mods install more-maps.zip",
		.options = OptionList{{"replace", nullptr, "install over a newer version without asking"}} + JsonOption(),
		.run = &DoMods,
		.prepare = &PrepareMods};
}

} // namespace maniple
