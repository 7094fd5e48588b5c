#include "network/server/Seats.h"

#include "core/Text.h"
#include "network/match/Crypto.h"

#include <charconv>

namespace maniple
{

std::optional<PlayerId> ReadSeatNumber(std::string_view text)
{
	PlayerId player = 0;
	const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), player);
	return problem == std::errc() && end == text.data() + text.size() ? std::optional(player) : std::nullopt;
}

void Seats::Arrange(PlayerId count, const ComputerSeats& computers, const SeatHolders& saved)
{
	count =
		std::max({count, computers.empty() ? 0 : computers.rbegin()->first, saved.empty() ? 0 : saved.rbegin()->first});
	if (count > MaxPlayers)
		throw Error("this makes {} seats, and a match has at most {}", count, MaxPlayers);
	seats.resize(static_cast<std::size_t>(count));
	for (const auto& [player, name] : computers)
		At(player).computer = name;
	for (const auto& [player, holder] : saved)
		if (!computers.contains(player))
		{
			At(player).holder = holder;
			reserved.insert(player);
		}
}

void Seats::SeatHost(const SeatHolder& person, PlayerId wanted)
{
	host = person;
	const auto rank = [&](PlayerId player) {
		const bool isOwn = At(player).holder.key == person.key;
		return !isOwn && !At(player).IsOpen() ? 0 : player == wanted ? 3 : isOwn ? 2 : 1;
	};
	for (PlayerId player = 1; player <= Count(); ++player)
		if (rank(player) > (own > 0 ? rank(own) : 0))
			own = player;
	if (own > 0)
		At(own) = {.holder = person, .ready = true};
}

void Seats::Update(bool isPlaying, double now)
{
	for (Peer& peer : peers)
		if (peer.state == Peer::State::AwaitingSeat)
			TrySeating(peer, isPlaying, now);
}

void Seats::TrySeating(Peer& peer, bool isPlaying, double now)
{
	// A live client is heard from at least twice a second.
	constexpr double DeadAfter = 1.5;
	constexpr double LongestQueue = 3;
	const protocol::JoinRequest& request = peer.request;
	if (request.observes)
		return peers.CountObservers() < limits::Observers
			? Admit(peer, 0, now)
			: peers.Drop(peer, fmt::format("the match has its {} observers", limits::Observers));
	for (PlayerId player = 1; player <= Count() && !request.token.empty(); ++player)
		if (player != own && ConstantTimeEquals(HashSecurely(request.token), At(player).holder.tokenHash))
			return Admit(peer, player, now);
	if (request.needsToken)
		return peers.Drop(peer, "that key is to no seat of this match");
	if (request.seat > Count())
		return peers.Drop(peer, fmt::format("the match has only {}", CountOf(seats.size(), "seat")));

	PlayerId open = 0;
	bool isConnectedTwice = false;
	for (PlayerId player = 1; player <= Count(); ++player)
	{
		if (player == own || (request.seat > 0 && request.seat != player))
			continue;
		open = open == 0 && At(player).IsOpen() ? player : open;
		if (At(player).holder.key != peer.key)
			continue;
		if (const Peer* holder = peers.FindInSeat(player); !holder || peers.GetStatus(*holder).silence >= DeadAfter)
			return Admit(peer, player, now);
		isConnectedTwice = true;
	}
	// The key's other connection may belong to a program that has just died, so wait a little for it to fall silent.
	if (isConnectedTwice && (isPlaying || open == 0) && now - peer.lastProgress < LongestQueue)
		return;
	if (open > 0)
		return Admit(peer, open, now);
	peers.Drop(peer,
		fmt::format("{}; reclaim yours with --key, ask the host to open one, or watch with --observe",
			request.seat > 0 ? fmt::format("seat {} is not free", request.seat) : "no seat is free"));
}

std::string Seats::FindFreeName(const std::string& wanted) const
{
	const std::string stem = wanted.empty() || ReadSeatNumber(wanted) ? "Observer" : wanted;
	std::string name = stem;
	const auto hasIt = [&](const Peer& peer) { return peer.IsAdmitted() && peer.name == name; };
	for (int copy = 2; std::any_of(peers.begin(), peers.end(), hasIt); ++copy)
		name = fmt::format("{} {}", SanitiseText(stem, limits::NameLength - 4), copy);
	return name;
}

void Seats::Admit(Peer& peer, PlayerId player, double now)
{
	if (Peer* holder = peers.FindInSeat(player))
		peers.Drop(*holder, "its seat was reclaimed with its key");
	const bool isBack = player > 0 && At(player).IsHeld();
	const std::string& token = peer.request.token;
	const bool keepsToken = isBack && ConstantTimeEquals(HashSecurely(token), At(player).holder.tokenHash);
	// The console picks an observer by name alone, so observers' names are made unique.
	const std::string name(Trim(peer.request.name));
	peer.name = player > 0 ? name : FindFreeName(name);
	peer.SetState(Peer::State::InLobby, now);
	Place(peer, player, keepsToken ? token : "");
	peers.Announce("join",
		fmt::format("{} has {} as {}", peer.name, isBack ? "rejoined" : "joined", protocol::DescribeSeat(player)),
		{{"player", player}, {"name", peer.name}});
}

void Seats::Place(Peer& peer, PlayerId player, std::string token)
{
	peer.seat = player;
	peer.isAwaited = false;
	hasChanged = true;
	if (player > 0)
	{
		token = token.empty() ? MakeRandomToken() : token;
		At(player) = {.holder = {peer.name, peer.key, HashSecurely(token)}, .team = At(player).team};
	}
	peers.Send(peer, protocol::SeatGranted{player, token, hostWatches});
}

void Seats::FreeAbandoned()
{
	for (PlayerId player = 1; player <= Count(); ++player)
		if (Seat& seat = At(player); seat.IsHeld() && player != own && !peers.FindInSeat(player))
			seat = {.holder = reserved.contains(player) ? seat.holder : SeatHolder()};
}

void Seats::Reset()
{
	reserved.clear();
	for (PlayerId player = 1; player <= Count(); ++player)
		At(player).ready = player == own;
	FreeAbandoned();
}

void Seats::Move(Peer* peer, PlayerId player)
{
	const PlayerId from = peer ? peer->seat : own;
	if (from == player)
		return;
	if (!At(player).IsOpen())
		throw Error("seat {} is not free", player);
	if (!peer && !host)
		throw Error("this host takes no seat");
	if (peer)
		Place(*peer, player);
	else
		At(own = player) = {.holder = host.value(), .ready = true};
	if (from > 0)
		At(from) = {};
	reserved.erase(from);
	hasChanged = true;
}

void Seats::RequireClientSeat(PlayerId player) const
{
	Require(player);
	if (player == own)
		throw Error("seat {} is the host's own", player);
}

void Seats::Give(PlayerId player, Peer& peer)
{
	RequireClientSeat(player);
	const PlayerId from = peer.seat;
	if (from == player)
		return;
	Peer* other = peers.FindInSeat(player);
	Place(peer, player);
	if (other)
		Place(*other, from);
	else if (from > 0)
		At(from) = {};
	peers.Announce(
		"seated", fmt::format("{} now has seat {}", peer.name, player), {{"player", player}, {"name", peer.name}});
}

void Seats::GiveToComputer(PlayerId player, const std::string& name)
{
	RequireClientSeat(player);
	if (Peer* holder = peers.FindInSeat(player); holder && peers.CountObservers() < limits::Observers)
		Place(*holder, 0);
	else if (holder)
		peers.Drop(*holder, "its seat was given away, and there is no room for another observer");
	At(player) = {.computer = name, .team = At(player).team};
	reserved.erase(player);
	hasChanged = true;
	peers.Announce("seated",
		name.empty() ? fmt::format("seat {} is open", player)
					 : fmt::format("the computer player {} now has seat {}", name, player),
		{{"player", player}, {"computer", name}});
}

void Seats::Resize(std::uint32_t count)
{
	const auto wanted = std::clamp<std::size_t>(count, 1, MaxPlayers);
	while (seats.size() > wanted && !seats.back().IsHeld())
		seats.pop_back();
	seats.resize(std::max(seats.size(), wanted));
}

Peer& Seats::FindPeer(const std::string& who) const
{
	if (const std::optional<PlayerId> player = ReadSeatNumber(who))
	{
		RequireClientSeat(*player);
		if (Peer* peer = peers.FindInSeat(*player))
			return *peer;
		throw Error("nobody is connected in seat {}", *player);
	}
	std::vector<Peer*> named;
	for (Peer& peer : peers)
		if (peer.IsObserver() && peer.name == who)
			return peer;
		else if (peer.IsAdmitted() && peer.name == who)
			named.push_back(&peer);
	if (named.empty())
		throw Error("nobody here is named {}", Quote(who));
	if (named.size() > 1)
		throw Error("{} players are named {}; give the number of a seat", named.size(), Quote(who));
	return *named.front();
}

PlayerId Seats::FindAbsent() const
{
	for (PlayerId player = 1; player <= Count(); ++player)
		if (const Peer* peer = peers.FindInSeat(player);
			player != own && Get(player).IsHeld() && (!peer || peer->state < Peer::State::Playing))
			return player;
	return 0;
}

void Seats::Require(PlayerId player) const
{
	if (player < 1 || player > Count())
		throw Error("there is no seat {}; the match has {}", player, Count());
}

Seat& Seats::At(PlayerId player)
{
	Require(player);
	return seats[static_cast<std::size_t>(player - 1)];
}

SeatHolders Seats::ListHolders() const
{
	SeatHolders holders;
	for (PlayerId player = 1; player <= Count(); ++player)
		if (Get(player).IsHeld())
			holders[player] = Get(player).holder;
	return holders;
}

ComputerSeats Seats::ListComputers() const
{
	ComputerSeats computers;
	for (PlayerId player = 1; player <= Count(); ++player)
		if (!Get(player).computer.empty())
			computers[player] = Get(player).computer;
	return computers;
}

} // namespace maniple
