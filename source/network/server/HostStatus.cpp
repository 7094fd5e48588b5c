// What the host says of itself: to those who have joined, to its user, and to those who only ask.

#include "network/server/HostSession.h"

namespace maniple
{

protocol::SeatStatus HostSession::DescribeSeat(PlayerId player, json::object& attributes)
{
	const Seat& seat = seats.At(player);
	const Peer* peer = peers.FindInSeat(player);
	// A map may bring computer players of its own.
	const bool isRunning = round && match->GetComputerSeats().contains(player);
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
		.agreed = !round ? 0
			: peer       ? peer->GetChecked()
						 : round->checker.GetAgreed()};
}

void HostSession::UpdateStatus()
{
	nextStatus = now + 1;
	json::object attributes = lobby.GetAttributes();
	status = {.game = files.GetMods().back().name,
		.match = round ? CountMatches() : 0,
		.port = GetPort(),
		.settings = {SettingsOf(attributes)},
		.isSave = lobby.IsSave(),
		.waits = waitsForDropped,
		.absent = round ? seats.FindAbsent() : 0};
	for (PlayerId player = 1; player <= seats.Count(); ++player)
		status.seats.push_back(DescribeSeat(player, attributes));
	for (const Peer& peer : peers)
		if (peer.IsObserver())
			status.observers.emplace_back(peer.name);
	peers.Broadcast(status);
	if (!round)
		return;
	match.SetHolders(seats.ListHolders());
	if (now < nextStatusLine)
		return;
	nextStatusLine = now + limits::StatusLineSeconds;
	std::string line = fmt::format("tick {}, agreed {}", match->GetTick(), round->checker.GetAgreed());
	for (const protocol::SeatStatus& seat : status.seats)
		line += fmt::format("; player {} {}", seat.player,
			peers.FindInSeat(seat.player) ? fmt::format("{} ms, agreed {}", seat.latency, seat.agreed)
										  : seat.state.c_str());
	report("status", line,
		{{"tick", match->GetTick()}, {"agreed", round->checker.GetAgreed()},
			{"seats", protocol::ToJson(status).at("seats")}});
}

protocol::Info HostSession::MakeInfo()
{
	json::object attributes =
		round ? ParseJson(match->GetWorld().GetAttributes(), {}).as_object() : lobby.GetAttributes();
	protocol::Info info{.version = MANIPLE_VERSION,
		.map = attributes["map"].is_string() ? std::string(attributes["map"].get_string()) : "",
		.isPlaying = round.has_value(),
		.tick = round ? match->GetTick() : 0,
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
	if (const std::optional<PortMapping::Outcome> news = portMapping ? portMapping->Poll() : std::nullopt)
		report("upnp", router = news->text,
			news->external ? json::object{{"address", news->external->host}, {"port", news->external->port}}
						   : json::object());
	if (discovery)
		discovery->Announce(
			{{"name",
				 fmt::format("{}: {}", ToPlainText(options.name, limits::NameLength), files.GetMods().back().name)},
				{"port", GetPort()}, {"state", round ? "playing" : "in the lobby"},
				{"password", admission.NeedsPassword()}});
}

json::object HostSession::Describe()
{
	json::object description = NetworkSession::Describe();
	description.insert({{"seat", seats.GetOwn()}, {"isHost", true}, {"progress", nullptr}, {"router", router}});
	return description;
}

} // namespace maniple
