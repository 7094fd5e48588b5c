#pragma once

#include "game/mods/ModLibrary.h"
#include "game/session/SessionContext.h"
#include "network/transport/Discovery.h"
#include "presentation/render/Canvas.h"

namespace maniple
{

/// What the engine's menus offer to choose from. bindings/ShellApi.cpp declares the fields of each list's entries.
class MenuLists
{
public:
	/// The icons of games and the thumbnails of saves are added to `pictures`.
	MenuLists(const SessionContext& given, AssetCache<ImagePtr>& pictures, Log reports) :
		context(given), images(pictures), log(std::move(reports))
	{
	}

	json::array ListGames() const;

	/// The entry of the game in `files`, as it is with the add-ons there.
	json::object DescribeGame(const FileSystem& files) const;

	/// The installed mods; nothing if no add-on is enabled, or that cannot be told.
	std::optional<ModLibrary> OpenLibrary() const;

	json::array ListSaves() const;
	json::array ListReplays() const;

	/// A mod whose gui/addon.json cannot be read is left out. That is reported when it is played.
	json::array ListAddOnSettings() const;

	/// The hosts on the local network that have answered so far. The first call starts the search.
	json::array ListHosts();
	void StopSearchingForHosts() { discovery.reset(); }

private:
	void ApplyAddOns(json::object& game, const ModLibrary& library, const std::string& name) const;

	const SessionContext& context;
	AssetCache<ImagePtr>& images;
	const Log log;
	std::optional<Discovery> discovery;
};

} // namespace maniple
