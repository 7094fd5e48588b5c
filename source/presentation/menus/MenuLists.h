#pragma once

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
	MenuLists(const SessionContext& given, AssetCache<Texture>& pictures, Log reports) :
		context(given), images(pictures), log(std::move(reports))
	{
	}

	json::array ListGames() const;
	json::array ListSaves() const;
	json::array ListReplays() const;

	/// A mod whose gui/addon.json cannot be read is left out. That is reported when it is played.
	json::array ListAddOnSettings() const;

	/// The hosts on the local network that have answered so far. The first call starts the search.
	json::array ListHosts();
	void StopSearchingForHosts() { discovery.reset(); }

private:
	const SessionContext& context;
	AssetCache<Texture>& images;
	const Log log;
	std::optional<Discovery> discovery;
};

} // namespace maniple
