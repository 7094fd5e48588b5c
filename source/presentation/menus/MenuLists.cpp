#include "presentation/menus/MenuLists.h"

#include "core/Product.h"
#include "core/Text.h"
#include "game/mods/EnabledMods.h"
#include "presentation/menus/AddOnChoices.h"
#include "presentation/menus/GameDescription.h"

namespace maniple
{
namespace
{

bool HoldsGameDescription(const std::shared_ptr<const FileSource>& source)
{
	return std::ranges::count(source->List(), GameDescriptionFile) > 0;
}

} // namespace

std::optional<ModLibrary> MenuLists::OpenLibrary() const
{
	try
	{
		if (!ReadEnabledMods().empty())
			return ModLibrary(context.finder);
	}
	catch (const Error& error)
	{
		log.Warn(error.GetDiagnostic().where, error.GetDiagnostic().message + "; no add-on is enabled");
	}
	return std::nullopt;
}

json::object MenuLists::DescribeGame(const FileSystem& files) const
{
	json::object game = ReadGameDescription(files).as_object();
	game["name"] = FindGame(files).name;
	if (std::ranges::count(files.GetMods(), GetProduct().game, &Mod::name) > 0)
		game["label"] = GetProduct().title;
	AddAddOnChoices(game, context.setup.natives, files);
	return game;
}

void MenuLists::ApplyAddOns(json::object& game, const ModLibrary& library, const std::string& name) const
{
	const auto isForGame = [&](const auto& entry) {
		return entry.second.isEnabled && std::ranges::count(entry.second.games, name) > 0;
	};
	try
	{
		// A standalone game may inherit its description, and with it the add-ons of another game.
		if (name == GetProduct().game || std::ranges::any_of(library.GetMods(), isForGame))
			game = DescribeGame(library.OpenWithAddOns({name}, Log()));
	}
	catch (const Error& error)
	{
		log.Warn({}, fmt::format("{} cannot start with its enabled add-ons: {}", name, error.what()));
	}
}

json::array MenuLists::ListGames() const
{
	const std::optional<ModLibrary> library = OpenLibrary();
	json::array games;
	// A standalone game is always listed, with what it inherits, and the games that it is built on are not.
	const std::string own(GetProduct().game);
	std::vector<Mod> ownMods;
	try
	{
		if (!own.empty())
			ownMods = context.finder.Resolve({own});
	}
	catch (const Error& error)
	{
		log.Report(error.GetDiagnostic());
	}
	for (Mod& mod : context.finder.List())
	{
		if (mod.name != own && std::ranges::count(ownMods, mod.name, &Mod::name) > 0)
			continue;
		try
		{
			mod.sources = OpenSources(mod.path);
			if (mod.name != own && std::ranges::none_of(mod.sources, &HoldsGameDescription))
				continue;
			const FileSystem files(mod.name == own && !ownMods.empty() ? ownMods : std::vector{mod});
			json::object game = ReadGameDescription(files).as_object();
			if (library && !game.empty())
				ApplyAddOns(game, *library, mod.name);
			if (mod.name == own)
				game["label"] = GetProduct().title;
			if (game.empty())
				continue;
			game["name"] = mod.name;
			if (const std::optional<std::string> icon = files.TryRead("art/icon.png"))
			{
				images.Provide("icon:" + mod.name, *icon);
				game["icon"] = "icon:" + mod.name;
			}
			games.push_back(std::move(game));
		}
		catch (const Error& error)
		{
			log.Warn({mod.path.string()}, fmt::format("this mod is left out of the menu: {}", error.what()));
		}
	}
	return games;
}

json::array MenuLists::ListSaves() const
{
	constexpr std::size_t MaxThumbnails = 200;
	context.userFiles.Poll(true);
	json::array list;
	std::map<std::string, std::string> changes; // Cached by a save's list of mods, which many saves share.
	for (const auto& [path, age] : context.userFiles.List("saves", ".save"))
	{
		json::object entry{{"path", path.string()}, {"name", path.stem().string()}, {"age", age}};
		try
		{
			const Snapshot save = ReadSave(path, SaveParts::Summary);
			entry["tick"] = save.tick;
			if (const std::string name = "save:" + path.string();
				!save.thumbnail.empty() && list.size() < MaxThumbnails)
			{
				images.Provide(name, save.thumbnail);
				entry["thumbnail"] = name;
			}
			const std::string mods = SerializeJson(ModReferencesToJson(save.mods));
			if (!changes.contains(mods))
				changes.emplace(mods,
					Join(ListChangedMods(save.mods,
							 ListModReferences(OpenReferencedMods(context.finder, save.mods, {}, path, log))),
						", "));
			entry["changed"] = changes.at(mods);
		}
		catch (const Error& error)
		{
			entry["problem"] = error.GetDiagnostic().message;
		}
		list.push_back(std::move(entry));
	}
	return list;
}

json::array MenuLists::ListReplays() const
{
	json::array replays;
	for (const auto& [path, age] : context.userFiles.List("replays", ".replay"))
		replays.push_back({{"path", path.string()}, {"name", path.stem().string()}, {"age", age}});
	return replays;
}

json::array MenuLists::ListHosts()
{
	const char* lan = std::getenv("MANIPLE_LAN");
	return (discovery ? *discovery : discovery.emplace(true, lan ? lan : "0.0.0.0")).List();
}

} // namespace maniple
