// What people ask of the host: the players through their messages, and its own user through the window or the console.

#include "core/Text.h"
#include "network/server/HostSession.h"

namespace maniple
{

template<class Request>
void HostSession::Relay(const Peer* sender, const Request& request)
{
	const protocol::Relayed<Request> message{sender
			? fmt::format("{} ({})", sender->name, protocol::DescribeSeat(sender->seat))
			: SanitiseText(options.name, limits::NameLength) + " (host)",
		sender ? sender->seat : seats.GetOwn(), request};
	peers.Broadcast(message);
	Show(message);
}

void HostSession::Ask(const protocol::Request& request)
{
	if (outcome)
		return;
	HandleRequest(nullptr, request);
	HandleDepartures();
	UpdateStatus();
}

void HostSession::RequireLobby() const
{
	if (running)
		throw Error("the match has begun");
}

void HostSession::HandleRequest(Peer* sender, const protocol::Request& request)
{
	constexpr std::uint32_t SlowestOfPlayers = 25;
	constexpr std::uint32_t FastestOfPlayers = 400;
	const bool isObserver = sender && sender->seat == 0;
	const PlayerId seat = sender ? sender->seat : seats.GetOwn();
	const auto grant = [&]<class Request>(Request each) {
		if (isObserver && !std::is_same_v<Request, protocol::Chat> && !std::is_same_v<Request, protocol::ChooseSeat>)
			throw Error("an observer may only chat");
		if constexpr (std::is_same_v<Request, protocol::Chat> || std::is_same_v<Request, protocol::Flare>)
			Relay(sender, each);
		else if constexpr (std::is_same_v<Request, protocol::ChooseSeat>)
		{
			RequireLobby();
			seats.Move(sender, each.player);
		}
		else if constexpr (std::is_same_v<Request, protocol::Pause>)
			SetPause(sender, each.paused);
		else if constexpr (std::is_same_v<Request, protocol::Speed>)
			Relay(
				sender, sender ? protocol::Speed{std::clamp(each.percent, SlowestOfPlayers, FastestOfPlayers)} : each);
		else if constexpr (std::is_same_v<Request, protocol::Ready>)
			seats.At(seat).ready = each.ready;
		else if constexpr (requires { lobby.Handle(each); })
		{
			RequireLobby();
			if constexpr (requires { each.player; })
				each.player = sender || each.player == 0 ? seat : each.player;
			lobby.Handle(each);
		}
		else if constexpr (std::is_same_v<Request, protocol::StartMatch>)
		{
			RequireLobby();
			if (!lobby.IsEveryoneReady(peers))
				throw Error("not everyone is ready");
			Start();
		}
		else if constexpr (std::is_same_v<Request, protocol::SetWaiting>)
			waitsForDropped = each.wait;
		else if constexpr (std::is_same_v<Request, protocol::SeatComputer>)
			SeatComputer(each.player, each.name);
		else if constexpr (std::is_same_v<Request, protocol::GiveSeat>)
		{
			Peer& peer = seats.FindPeer(each.who);
			if (!seats.At(each.player).computer.empty())
				SeatComputer(each.player, "");
			seats.Give(each.player, peer);
		}
		else if constexpr (std::is_same_v<Request, protocol::Kick>)
			Kick(each);
		else if constexpr (std::is_same_v<Request, protocol::Unban>)
		{
			bans.Remove(each.who);
			report("unbanned", each.who + " may join again");
		}
		else
			throw Error("the host has all of its mods");
	};
	std::visit(grant, request);
	// Only a lobby shows what these change.
	nextStatus = running ? nextStatus : now;
}

void HostSession::SetPause(Peer* sender, bool wanted)
{
	if (wanted == paused || (sender && !running))
		return;
	if (sender && wanted)
		running->pauses.Begin(sender->seat, now);
	else if (running)
		running->pauses.End(now);
	Relay(sender, protocol::Pause{wanted});
}

void HostSession::EndOverduePause()
{
	const PlayerId pauser = running->pauses.GetPauser();
	const bool hasLeft = pauser > 0 && !peers.FindInSeat(pauser);
	if (!hasLeft && !running->pauses.IsOverdue(now))
		return;
	peers.Announce("note",
		hasLeft ? fmt::format("player {} has left, which ends their pause", pauser)
				: fmt::format("player {} has used up their {} s of pause", pauser, limits::PauseSeconds));
	SetPause(nullptr, false);
}

void HostSession::SeatComputer(PlayerId player, const std::string& name)
{
	seats.RequireClientSeat(player);
	if (!name.empty() && files.List(fmt::format("simulation/ai/{}/", name), ".js", false).empty())
		throw Error("this game has no computer player {}", Quote(name));
	if (running)
	{
		ComputerSeats computers = match->GetComputerSeats();
		computers.erase(player);
		if (!name.empty())
			computers[player] = name;
		match->SetComputerSeats(computers);
	}
	seats.GiveToComputer(player, name);
}

void HostSession::Kick(const protocol::Kick& kick)
{
	// One who is away can be banned too, by the key that holds the seat.
	const PlayerId number = ReadSeatNumber(kick.who).value_or(0);
	const bool isAway =
		number > 0 && number != seats.GetOwn() && seats.At(number).IsHeld() && !peers.FindInSeat(number);
	Peer* peer = isAway ? nullptr : &seats.FindPeer(kick.who);
	const PlayerId player = peer ? peer->seat : number;
	const SeatHolder who = peer ? SeatHolder{peer->name, peer->key, ""} : seats.At(player).holder;
	if (peer)
		peers.Drop(*peer, kick.ban ? "it is banned" : "it was kicked");
	if (player > 0)
		seats.GiveToComputer(player, "");
	if (!kick.ban)
		return;
	report("banned", fmt::format("{0} is banned; `unban {0}` lifts that", who.name),
		{{"name", who.name}, {"key", who.key}});
	bans.Add(who.name, who.key, peer ? peer->address : "");
}

} // namespace maniple
