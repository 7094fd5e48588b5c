// How the host reports its status: to its clients, to its user, to `maniple status` and to the local network.

#include "network/server/HostSession.h"

#include "game/content/GameOfMods.h"

namespace maniple
{

protocol::SeatStatus HostSession::DescribeSeat(PlayerId player, json::object& attributes)
{
	const Seat& seat = seats.At(player);
	const Peer* peer = peers.FindInSeat(player);
	// A map may bring computer players of its own.
	const bool isRunning = running && match->GetComputerSeats().contains(player);
	const std::string& computer = isRunning ? match->GetComputerSeats().at(player) : seat.computer;
	const char* state = peer || player == seats.GetOwn() ? "here"
		: seat.IsHeld()                                  ? "dropped"
		: computer.empty()                               ? "open"
														 : "computer";
	return {.player = player,
		.name = seat.holder.name,
		.state = state,
		.computer = computer,
		.key = seat.holder.key,
		.tokenHash = seat.holder.tokenHash,
		.team = seat.team,
		.ready = seat.ready,
		.options = {PlayerDataOf(attributes, player)},
		.latency = peer ? static_cast<std::uint32_t>(std::lround(peers.GetStatus(*peer).latency * 1000)) : 0,
		.agreed = !running ? 0
			: peer         ? peer->GetChecked()
						   : running->checker.GetAgreed()};
}

void HostSession::UpdateStatus()
{
	nextStatus = now + 1;
	json::object attributes = lobby.GetAttributes();
	status = {.game = FindGame(files).name,
		.match = running ? CountMatches() : 0,
		.port = GetPort(),
		.settings = {SettingsOf(attributes)},
		.isSave = lobby.IsSave(),
		.waits = waitsForDropped,
		.absent = running ? seats.FindAbsent() : 0};
	for (PlayerId player = 1; player <= seats.Count(); ++player)
		status.seats.push_back(DescribeSeat(player, attributes));
	for (const Peer& peer : peers)
		if (peer.IsObserver())
			status.observers.emplace_back(peer.name);
	peers.Broadcast(status);
	if (!running)
		return;
	match.SetHolders(seats.ListHolders());
	if (now < nextStatusLine)
		return;
	nextStatusLine = now + limits::StatusLineSeconds;
	std::string line = fmt::format("tick {}, agreed {}", match->GetTick(), running->checker.GetAgreed());
	for (const protocol::SeatStatus& seat : status.seats)
		line += fmt::format("; player {} {}", seat.player,
			peers.FindInSeat(seat.player) ? fmt::format("{} ms, agreed {}", seat.latency, seat.agreed)
										  : seat.state.c_str());
	report("status", line,
		{{"tick", match->GetTick()}, {"agreed", running->checker.GetAgreed()},
			{"seats", protocol::ToJson(status).at("seats")}});
}

protocol::Info HostSession::MakeInfo()
{
	json::object attributes =
		running ? ParseJson(match->GetWorld().GetAttributes(), {}).as_object() : lobby.GetAttributes();
	protocol::Info info{.version = MANIPLE_VERSION,
		.map = attributes["map"].is_string() ? std::string(attributes["map"].get_string()) : "",
		.isPlaying = running.has_value(),
		.tick = running ? match->GetTick() : 0,
		.needsPassword = admission.NeedsPassword(),
		.observers = static_cast<std::uint32_t>(peers.CountObservers())};
	for (const Mod& mod : files.GetMods())
		info.mods.emplace_back(fmt::format("{} {}", mod.name, mod.version));
	for (const protocol::SeatStatus& seat : status.seats)
		info.seats.push_back(
			{seat.player, info.needsPassword ? protocol::Name() : seat.name, seat.state, seat.computer});
	return info;
}

void HostSession::Advertise()
{
	if (const std::optional<PortMapping::Outcome> mapped = portMapping ? portMapping->Poll() : std::nullopt)
		report("upnp", router = mapped->text,
			mapped->external ? json::object{{"address", mapped->external->host}, {"port", mapped->external->port}}
							 : json::object());
	if (discovery)
		discovery->Announce(
			{{"name", fmt::format("{}: {}", SanitiseText(options.name, limits::NameLength), FindGame(files).name)},
				{"port", GetPort()}, {"state", running ? "playing" : "in the lobby"},
				{"password", admission.NeedsPassword()}});
}

json::object HostSession::Describe()
{
	json::object description = NetworkSession::Describe();
	description.insert({{"seat", seats.GetOwn()}, {"isHost", true}, {"progress", nullptr}, {"router", router}});
	return description;
}

} // namespace maniple
