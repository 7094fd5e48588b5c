#include "game/MatchSetup.h"

namespace maniple
{
namespace
{

json::array ListPlayers(const json::value& attributes)
{
	json::error_code ignored;
	const json::value* players = attributes.find_pointer("/settings/PlayerData", ignored);
	return players && players->is_array() ? players->get_array() : json::array();
}

} // namespace

ComputerSeats FindComputerSeats(const json::value& attributes)
{
	ComputerSeats seats;
	PlayerId player = 0;
	for (const json::value& entry : ListPlayers(attributes))
	{
		++player;
		json::error_code ignored;
		if (const json::value* name = entry.find_pointer("/AI", ignored); name && name->is_string())
			seats[player] = name->get_string();
	}
	return seats;
}

PlayerId CountPlayers(const json::value& attributes)
{
	constexpr PlayerId Most = 64;
	json::error_code ignored;
	const json::value* count = attributes.find_pointer("/settings/Players", ignored);
	return std::clamp(std::max(count ? count->to_number<PlayerId>(ignored) : 0,
						  static_cast<PlayerId>(ListPlayers(attributes).size())),
		1, Most);
}

OpenedMatch StartMatch(const WorldSetup& setup, const FileSystem& files, const json::object& attributes)
{
	auto match = std::make_unique<Match>(setup, files, attributes);
	for (const auto& [player, name] : FindComputerSeats(attributes))
		match->AddComputer(player, name);
	return {files, std::move(match)};
}

OpenedMatch LoadMatch(const WorldSetup& setup, const FileSystem& files, const SaveGame& save, const ComputerSeats& more)
{
	auto match = std::make_unique<Match>(setup, files, save);
	match->AddComputers(save);
	for (const auto& [player, name] : more)
		if (!match->IsComputer(player))
			match->AddComputer(player, name);
	return {files, std::move(match)};
}

} // namespace maniple
