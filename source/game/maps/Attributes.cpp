#include "game/maps/Attributes.h"

#include "simulation/Players.h"

#include <algorithm>

namespace maniple
{
namespace
{

json::array ListPlayers(const json::value& attributes)
{
	json::error_code ignored;
	const json::value* players = attributes.find_pointer("/settings/PlayerData", ignored);
	json::array list = players && players->is_array() ? players->get_array() : json::array();
	// A map's set-up scripts may have put a null in front, for player 0.
	if (attributes.find_pointer("/mapType", ignored) && !list.empty() && list.front().is_null())
		list.erase(list.begin());
	return list;
}

} // namespace

json::object& SettingsOf(json::object& attributes)
{
	json::value& settings = attributes["settings"];
	return settings.is_object() ? settings.get_object() : settings.emplace_object();
}

json::object& PlayerDataOf(json::object& attributes, PlayerId player)
{
	json::value& list = SettingsOf(attributes)["PlayerData"];
	json::array& players = list.is_array() ? list.get_array() : list.emplace_array();
	players.resize(std::max(players.size(), static_cast<std::size_t>(player)), json::object());
	json::value& entry = players[static_cast<std::size_t>(player) - 1];
	return entry.is_object() ? entry.get_object() : entry.emplace_object();
}

ComputerSeats FindComputerSeats(const json::value& attributes)
{
	ComputerSeats seats;
	PlayerId player = 0;
	for (const json::value& entry : ListPlayers(attributes))
	{
		++player;
		json::error_code ignored;
		if (const json::value* name = entry.find_pointer("/AI", ignored);
			name && name->is_string() && !name->get_string().empty())
			seats[player] = name->get_string();
	}
	return seats;
}

PlayerId CountPlayers(const json::value& attributes)
{
	json::error_code ignored;
	const json::value* count = attributes.find_pointer("/settings/Players", ignored);
	return std::clamp(std::max(count ? count->to_number<PlayerId>(ignored) : 0,
						  static_cast<PlayerId>(ListPlayers(attributes).size())),
		1, MaxPlayers);
}

std::uint32_t FindComputerSeed(const json::value& attributes)
{
	json::error_code ignored;
	const json::value* seed = attributes.find_pointer("/settings/AISeed", ignored);
	seed = seed ? seed : attributes.find_pointer("/settings/Seed", ignored);
	return seed ? seed->to_number<std::uint32_t>(ignored) : 0;
}

} // namespace maniple
