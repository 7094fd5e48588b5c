#include "game/mods/ModLibrary.h"

#include "core/Text.h"
#include "files/ModClashes.h"
#include "game/content/GameOfMods.h"
#include "game/mods/EnabledMods.h"

#include <algorithm>

namespace maniple
{
namespace
{

using ModKind = InstalledMod::Kind;

std::string DescribeFault(const Error& error)
{
	const Diagnostic& fault = error.GetDiagnostic();
	return fault.where.file.empty() ? fault.message : fmt::format("{}: {}", fault.where.ToString(), fault.message);
}

std::string DescribeModClash(const ModClash& clash)
{
	const std::string place = clash.where.ToString();
	return clash.message.find(place) == std::string::npos ? fmt::format("{}: {}", place, clash.message) : clash.message;
}

/// Finds from a mod's files whether it is a game, and whether the simulation can read any of them.
void InspectFiles(InstalledMod& entry)
{
	entry.changesOnlyInterface = !entry.mod.tickMs && entry.mod.defaultMap.empty();
	try
	{
		for (const std::shared_ptr<const FileSource>& source : OpenSources(entry.mod.path))
			for (const std::string& path : source->List())
			{
				if (path == GameDescriptionFile)
					entry.kind = ModKind::Game;
				// A tile set may lie in any folder.
				entry.changesOnlyInterface = entry.changesOnlyInterface && !IsRuleFile(path);
				// Without its slash, a folder's name also matches the `.DELETED` file that hides the folder.
				for (const std::string_view folder : RuleFolders)
					if (path.starts_with(folder.substr(0, folder.size() - 1)))
						entry.changesOnlyInterface = false;
			}
	}
	catch (const Error& error)
	{
		entry.kind = ModKind::Broken;
		entry.problem = DescribeFault(error);
	}
}

bool CanBeEnabled(const InstalledMod& entry)
{
	return entry.kind == ModKind::AddOn || entry.kind == ModKind::Other;
}

bool ListsMod(const std::vector<Dependency>& list, const Mod& mod)
{
	return std::ranges::any_of(
		list, [&](const Dependency& each) { return each.name == mod.name && each.Accepts(mod.version); });
}

bool AreInConflict(const Mod& one, const Mod& other)
{
	return ListsMod(one.conflicts, other) || ListsMod(other.conflicts, one);
}

/// What `ModFinder::Resolve` needs to find this very mod. A name is best, because it stays true in a save on another
/// machine, but the finder prefers a file of that name in the working folder.
std::string WordFor(const Mod& mod)
{
	return mod.name.find('/') != std::string::npos || LooksLikeMod(mod.name) ? mod.path.string() : mod.name;
}

} // namespace

std::string_view KindName(InstalledMod::Kind kind)
{
	constexpr std::array<std::string_view, 4> Names{"game", "add-on", "other", "broken"};
	return Names.at(static_cast<std::size_t>(kind));
}

ModLibrary::ModLibrary(const ModFinder& given) : finder(given), enabled(ReadEnabledMods())
{
	Scan();
	for (const std::string& name : enabled)
		mods.try_emplace(name,
			InstalledMod{
				.mod = {.name = name}, .kind = ModKind::Broken, .problem = "it is enabled, but not installed"});
	for (auto& [name, entry] : mods)
		if (entry.kind == ModKind::Other)
			FindGames(entry);
	FindProblems();
}

void ModLibrary::Scan()
{
	const std::vector<std::filesystem::path>& folders = finder.GetFolders();
	const std::filesystem::path ownFolder = FindUserModFolder();
	// As for the finder, the first mod with a name hides the others.
	for (const std::filesystem::path& folder : folders)
		for (const std::filesystem::path& path : ListModsIn(folder))
		{
			InstalledMod found{.isBundled = folder == folders.front()};
			try
			{
				found.mod = ReadManifest(path);
			}
			catch (const Error& error)
			{
				if (folder != ownFolder)
					continue;
				found.mod.name = (IsModArchive(path) ? path.stem() : path.filename()).string();
				found.mod.path = path;
				found.kind = ModKind::Broken;
				found.problem = DescribeFault(error);
			}
			const auto [place, isNew] = mods.try_emplace(found.mod.name, found);
			if (isNew && found.kind != ModKind::Broken)
				InspectFiles(place->second);
			if (folder == ownFolder)
				place->second.ownCopies.push_back(path.filename().string());
		}
}

const InstalledMod* ModLibrary::Find(const std::string& name) const
{
	const auto found = mods.find(name);
	return found == mods.end() ? nullptr : &found->second;
}

const InstalledMod& ModLibrary::Get(const std::string& name) const
{
	if (const InstalledMod* found = Find(name))
		return *found;
	std::vector<std::string> names;
	names.reserve(mods.size());
	for (const auto& entry : mods)
		names.push_back(entry.first);
	const std::string suggestion = Suggest(name, names);
	throw Error("no mod named {} is installed{}", Quote(name),
		suggestion.empty() ? "; `mods list` shows the names" : suggestion);
}

std::set<std::string> ModLibrary::ListNeeds(const Mod& mod) const
{
	std::set<std::string> needs;
	for (std::vector<const Mod*> waiting{&mod}; !waiting.empty();)
	{
		const Mod* next = waiting.back();
		waiting.pop_back();
		for (const Dependency& dependency : next->dependencies)
			if (const InstalledMod* found = Find(dependency.name); needs.insert(dependency.name).second && found)
				waiting.push_back(&found->mod);
	}
	return needs;
}

void ModLibrary::FindGames(InstalledMod& entry) const
{
	const auto isGame = [&](const std::string& name) { return Find(name) && Find(name)->kind == ModKind::Game; };
	std::vector<std::string> needed;
	std::ranges::copy_if(ListNeeds(entry.mod), std::back_inserter(needed), isGame);
	// An add-on for a game that is built on another is not for that other.
	std::ranges::copy_if(needed, std::back_inserter(entry.games), [&](const std::string& game) {
		return std::ranges::none_of(needed,
			[&](const std::string& other) { return other != game && ListNeeds(Get(other).mod).contains(game); });
	});
	for (const Dependency& dependency : entry.mod.optionalDependencies)
		if (needed.empty() && isGame(dependency.name))
			entry.games.push_back(dependency.name);
	if (!entry.games.empty())
		entry.kind = ModKind::AddOn;
}

std::string ModLibrary::FindUnmetDependency(const Mod& mod) const
{
	for (const Dependency& dependency : mod.dependencies)
	{
		const InstalledMod* found = Find(dependency.name);
		const std::string need =
			fmt::format("{} needs {}{}{}", mod.name, dependency.name, dependency.relation, dependency.version);
		if (!found || found->mod.path.empty())
			return need + ", which is not installed";
		if (found->kind == ModKind::Broken)
			return need + ", which is broken";
		if (!dependency.Accepts(found->mod.version))
			return fmt::format("{}, but version {} is installed", need, found->mod.version);
	}
	return {};
}

std::string ModLibrary::FindConflict(const InstalledMod& entry) const
{
	const std::set<std::string> needs = ListNeeds(entry.mod);
	for (const auto& [name, other] : mods)
	{
		if (&other == &entry || !AreInConflict(entry.mod, other.mod))
			continue;
		if (needs.contains(name))
			return fmt::format("{} conflicts with {}, which it needs", entry.mod.name, name);
		const bool sharesGame = entry.games.empty() || other.games.empty() ||
			std::ranges::find_first_of(entry.games, other.games) != entry.games.end();
		if (other.isEnabled && sharesGame)
			return fmt::format("{} conflicts with {}; only one of them can be enabled", entry.mod.name, name);
	}
	return {};
}

void ModLibrary::FindProblems()
{
	for (auto& [name, entry] : mods)
		entry.isEnabled = entry.kind != ModKind::Game && enabled.contains(name);
	for (auto& [name, entry] : mods)
	{
		if (entry.kind == ModKind::Broken)
			continue;
		const std::set<std::string> needs = ListNeeds(entry.mod);
		entry.problem = needs.contains(name) ? fmt::format("{} is in a cycle of dependencies", name)
											 : FindUnmetDependency(entry.mod);
		if (entry.problem.empty() && CanBeEnabled(entry))
			entry.problem = FindConflict(entry);
	}
	// A mod has the problem of any that it needs.
	for (auto& [name, entry] : mods)
		for (const std::string& need : ListNeeds(entry.mod))
			if (const InstalledMod* found = Find(need); found && entry.problem.empty())
				entry.problem = found->problem;
}

std::vector<std::string> ModLibrary::Enable(const std::vector<std::string>& names)
{
	ModLibrary next = *this;
	std::vector<std::string> lines;
	for (const std::string& name : names)
	{
		const InstalledMod& entry = Get(name);
		if (entry.kind == ModKind::Game)
		{
			lines.push_back(fmt::format("{} is a game, and is always in the menu", name));
			continue;
		}
		next.enabled.insert(name);
		lines.push_back(entry.games.empty()
				? fmt::format("enabled {}; it depends on no game of the menu, so it does not apply to one", name)
				: fmt::format("enabled {} for {}", name, Join(entry.games, ", ")));
		for (const std::string& need : ListNeeds(entry.mod))
			if (Find(need) && Get(need).kind == ModKind::AddOn && next.enabled.insert(need).second)
				lines.push_back(fmt::format("enabled {}, which {} needs", need, name));
	}
	next.FindProblems();
	for (const std::string& name : names)
		if (const std::string& problem = next.Get(name).problem; !problem.empty())
			throw Error("cannot enable {}: {}", name, problem);
	WriteEnabledMods(next.enabled);
	enabled = std::move(next.enabled);
	FindProblems();
	return lines;
}

std::vector<std::string> ModLibrary::Disable(const std::vector<std::string>& names)
{
	std::set<std::string> next = enabled;
	std::vector<std::string> lines;
	for (const std::string& name : names)
	{
		const bool isAddOn = Get(name).kind == ModKind::AddOn;
		lines.push_back(next.erase(name) > 0 || enabled.contains(name) ? "disabled " + name : name + " is not enabled");
		for (const auto& [other, entry] : mods)
			if (isAddOn && std::ranges::count(names, other) == 0 && ListNeeds(entry.mod).contains(name) &&
				next.erase(other) > 0)
				lines.push_back(fmt::format("disabled {}, which needs {}", other, name));
	}
	if (next != enabled)
		WriteEnabledMods(next);
	enabled = std::move(next);
	FindProblems();
	return lines;
}

std::vector<const InstalledMod*> ModLibrary::ListAddOnsOf(const FileSystem& base) const
{
	const std::string& game = FindGame(base).name;
	const auto isForGame = [&](const InstalledMod& entry) {
		return entry.games.empty() ? ListNeeds(entry.mod).contains(game) : std::ranges::count(entry.games, game) > 0;
	};
	std::set<std::string> optional;
	const auto noteOptional = [&](const Mod& mod) {
		for (const Dependency& dependency : mod.optionalDependencies)
			optional.insert(dependency.name);
	};
	std::ranges::for_each(base.GetMods(), noteOptional);
	for (const auto& [name, entry] : mods)
		if (entry.isEnabled && isForGame(entry))
			noteOptional(entry.mod);
	std::vector<const InstalledMod*> addOns;
	for (const auto& [name, entry] : mods)
		if (entry.isEnabled && std::ranges::count(base.GetMods(), name, &Mod::name) == 0 &&
			(isForGame(entry) || (entry.games.empty() && optional.contains(name))))
			addOns.push_back(&entry);
	return addOns;
}

FileSystem ModLibrary::OpenWithAddOns(std::vector<std::string> words, const Log& log) const
{
	const FileSystem base(finder.Resolve(words));
	const std::size_t named = words.size();
	for (const auto& [name, entry] : mods)
		if (entry.isEnabled && entry.kind == ModKind::Broken)
			log.Warn({}, fmt::format("the add-on {} is left out: {}", name, entry.problem));
	for (const InstalledMod* addOn : ListAddOnsOf(base))
		if (addOn->problem.empty())
			words.push_back(WordFor(addOn->mod));
		else if (addOn->kind != ModKind::Broken)
			log.Warn({}, fmt::format("the add-on {} is left out: {}", addOn->mod.name, addOn->problem));
	return words.size() == named ? base : FileSystem(finder.Resolve(words));
}

std::vector<Mod> ModLibrary::AddInterfaceAddOns(const FileSystem& match) const
{
	const std::vector<Mod>& present = match.GetMods();
	const auto leavesRulesAlone = [&](const std::string& name) {
		return std::ranges::count(present, name, &Mod::name) > 0 || (Find(name) && Get(name).changesOnlyInterface);
	};
	std::vector<std::string> words;
	words.reserve(present.size());
	for (const Mod& mod : present)
		words.push_back(mod.path.string());
	for (const InstalledMod* addOn : ListAddOnsOf(match))
		if (addOn->problem.empty() && addOn->changesOnlyInterface &&
			std::ranges::none_of(present, [&](const Mod& mod) { return AreInConflict(mod, addOn->mod); }) &&
			std::ranges::all_of(ListNeeds(addOn->mod), leavesRulesAlone))
			words.push_back(WordFor(addOn->mod));
	return words.size() == present.size() ? present : finder.Resolve(words);
}

std::vector<AddOnWarning> ModLibrary::ListWarnings() const
{
	std::map<std::string, std::vector<std::string>> addOnsByGame;
	for (const auto& [name, entry] : mods)
		for (const std::string& game : entry.games)
			if (entry.isEnabled && entry.problem.empty())
				addOnsByGame[game].push_back(name);
	std::vector<AddOnWarning> warnings;
	for (const auto& [game, addOns] : addOnsByGame)
	{
		try
		{
			for (const ModClash& clash : FindClashes(OpenWithAddOns({WordFor(Get(game).mod)}, Log())))
				warnings.push_back({{clash.firstMod, clash.secondMod}, DescribeModClash(clash)});
		}
		catch (const Error& error)
		{
			warnings.push_back(
				{{game}, fmt::format("{} cannot start with its enabled add-ons: {}", game, DescribeFault(error))});
		}
	}
	return warnings;
}

json::array ModLibrary::Describe() const
{
	const auto toJson = [](const std::vector<std::string>& texts) { return json::array(texts.begin(), texts.end()); };
	const auto spell = [](const std::vector<Dependency>& list) {
		json::array spelt;
		for (const Dependency& each : list)
			spelt.emplace_back(each.name + each.relation + each.version);
		return spelt;
	};
	std::map<std::string, std::vector<std::string>> warningsByMod;
	for (const AddOnWarning& warning : ListWarnings())
		for (const std::string& name : warning.mods)
			warningsByMod[name].push_back(warning.text);
	json::array list;
	for (const ModKind kind : {ModKind::Game, ModKind::AddOn, ModKind::Other, ModKind::Broken})
		for (const auto& [name, entry] : mods)
			if (const Mod& mod = entry.mod; entry.kind == kind)
				list.push_back(json::object{{"name", name}, {"version", mod.version},
					{"label", mod.label.empty() ? name : mod.label}, {"description", mod.description},
					{"kind", KindName(kind)}, {"games", toJson(entry.games)}, {"enabled", entry.isEnabled},
					{"interfaceOnly", kind == ModKind::AddOn && entry.changesOnlyInterface},
					{"removable", !entry.ownCopies.empty()}, {"path", mod.path.string()},
					{"dependencies", spell(mod.dependencies)},
					{"optionalDependencies", spell(mod.optionalDependencies)}, {"conflicts", spell(mod.conflicts)},
					{"problem", entry.problem.empty() ? json::value() : json::value(entry.problem)},
					{"warnings", toJson(warningsByMod[name])}});
	return list;
}

} // namespace maniple
