#include "network/server/Lobby.h"

#include "game/content/GameOfMods.h"
#include "network/match/Content.h"

namespace maniple
{
namespace
{

json::array ListAt(const json::value& parent, std::string_view pointer)
{
	json::error_code ignored;
	const json::value* list = parent.find_pointer(pointer, ignored);
	return list && list->is_array() ? list->get_array() : json::array();
}

bool IsOffered(const protocol::ChooseOption& chosen, const FileSystem& files)
{
	const std::string path(GameDescriptionFile);
	const auto holds = [](const json::value& object, const char* field, const json::value& value) {
		return object.is_object() && object.get_object().contains(field) && object.at(field) == value;
	};
	for (const json::value& option :
		ListAt(ParseJson(files.TryRead(path).value_or("{}"), {path}), "/setup/seatOptions"))
		for (const json::value& choice : ListAt(option, "/choices"))
			if (holds(option, "key", json::string(chosen.key.c_str())) && holds(choice, "value", chosen.value.value))
				return true;
	return false;
}

} // namespace

void Lobby::Prepare(const WorldSetup& setup, const SeatHolder& own)
{
	const Log::Mute mute(setup.log, Log::Mute::Level::All);
	ComputerSeats computers = FindComputerSeats(attributes);
	// Try the maps backwards, so that `attributes` is left with the first.
	for (std::size_t left = host.maps.size(); left > 0; --left)
	{
		attributes["map"] = host.maps[left - 1];
		if (left > 1)
			Match(setup, files, attributes).GetHash();
	}
	const std::unique_ptr<Match> trial = host.saved
		? std::make_unique<Match>(setup, files, *host.saved, LoadOptions{.moreComputers = computers})
		: std::make_unique<Match>(setup, files, attributes);
	content = DescribeContent(*trial);
	if (host.saved)
		computers = trial->GetComputerSeats();
	const PlayerId count = std::max((host.dedicated ? 0 : 1) + host.joiners + static_cast<PlayerId>(computers.size()),
		host.saved ? CountPlayers(ParseJson(trial->GetWorld().GetAttributes(), {})) : 0);
	seats.Arrange(count, computers, host.saved && host.saved->holders ? *host.saved->holders : SeatHolders());
	if (!host.dedicated)
		seats.SeatHost(own, host.seat);
}

void Lobby::RequireNewMatch() const
{
	if (host.saved)
		throw Error("the save has settled that");
}

void Lobby::Handle(const protocol::ChooseTeam& choice)
{
	RequireNewMatch();
	seats.At(choice.player).team = std::min<std::uint32_t>(choice.team, MaxPlayers / 2);
}

void Lobby::Handle(const protocol::ChooseOption& choice)
{
	RequireNewMatch();
	seats.At(choice.player);
	// Without this check, a client could choose a value with which the match cannot start.
	if (!IsOffered(choice, files))
		throw Error("this game offers no such choice for a seat");
	PlayerDataOf(attributes, choice.player)[choice.key.c_str()] = choice.value.value;
}

void Lobby::Handle(const protocol::SetSeatCount& change)
{
	RequireNewMatch();
	seats.Resize(change.count);
}

void Lobby::Handle(const protocol::ChangeSettings& change)
{
	RequireNewMatch();
	if (!change.settings.value.is_object())
		throw Error("the settings must be an object");
	for (const auto& [key, value] : change.settings.value.get_object())
		SettingsOf(attributes)[key] = value;
}

bool Lobby::IsFull() const
{
	PlayerId ready = 0;
	PlayerId possible = 0;
	for (PlayerId player = 1; player <= seats.Count(); ++player)
	{
		ready += seats.At(player).ready ? 1 : 0;
		possible += seats.At(player).computer.empty() ? 1 : 0;
	}
	return ready >= std::min(host.joiners, possible);
}

bool Lobby::IsEveryoneReady(Peers& peers) const
{
	return std::all_of(peers.begin(), peers.end(),
		[&](const Peer& peer) { return !peer.IsAdmitted() || peer.seat == 0 || seats.At(peer.seat).ready; });
}

std::unique_ptr<Match> Lobby::CreateMatch(const WorldSetup& setup) const
{
	if (host.saved)
	{
		auto match = std::make_unique<Match>(
			setup, files, *host.saved, LoadOptions{.moreComputers = FindComputerSeats(attributes)});
		match->SetComputerSeats(seats.ListComputers());
		return match;
	}
	json::object chosen = attributes;
	for (PlayerId player = 1; player <= seats.Count(); ++player)
	{
		const Seat& seat = seats.At(player);
		json::object& entry = PlayerDataOf(chosen, player);
		entry["Name"] = seat.holder.name;
		entry["Team"] = static_cast<int>(seat.team) - 1;
		entry["AI"] = seat.computer.empty() ? json::value(false) : json::value(seat.computer);
	}
	json::value& players = SettingsOf(chosen)["PlayerData"];
	(players.is_array() ? players.get_array() : players.emplace_array())
		.resize(static_cast<std::size_t>(seats.Count()));
	SettingsOf(chosen)["Players"] = seats.Count();
	chosen["beforeLobby"] = attributes;
	return std::make_unique<Match>(setup, files, chosen);
}

void Lobby::PrepareNextMatch()
{
	++played;
	if (!host.maps.empty())
		attributes["map"] = host.maps[played % host.maps.size()];
	json::error_code ignored;
	json::value& seed = SettingsOf(attributes)["Seed"];
	seed = seed.to_number<std::uint32_t>(ignored) + 1;
	seats.Reset();
}

} // namespace maniple
