// How the host handles requests: those that players send, and those of its own user from the window or the console.

#include "core/Text.h"
#include "network/server/HostSession.h"

namespace maniple
{
namespace
{

template<class Request>
concept HasOnHost = requires
{
	&Request::OnHost;
};

template<class Request>
concept IsOpenToObservers = Request::ObserversMaySend;

template<class Handler, class Request>
concept HasHandleFor = requires(Handler& handler, const Request& request)
{
	handler.Handle(request);
};

} // namespace

/// Handles the requests of one sender. Those that need the server's parts have a `Handle` overload here; the others
/// bring their own handlers, in protocol/PlayerRequests.h.
class HostSession::RequestHandler
{
public:
	/// `peer` is null for the host's own user.
	RequestHandler(HostSession& owner, Peer* peer) :
		session(owner), sender(peer), seat(peer ? peer->seat : owner.seats.GetOwn())
	{
	}

	template<class Request>
	void Run(Request request)
	{
		constexpr bool HasHandle = HasHandleFor<RequestHandler, Request>;
		static_assert(HasHandle || HasOnHost<Request> || protocol::IsRelayed<Request>,
			"nothing handles this request; give it OnHost or OnEveryMachine, as protocol/PlayerRequests.h describes");
		static_assert(!HasHandle || !HasOnHost<Request>, "a request has either OnHost or a Handle overload, not both");
		if (sender && seat == 0 && !IsOpenToObservers<Request>)
			throw Error("an observer may only chat");
		if constexpr (HasOnHost<Request>)
			session.RunHandler(DescribeSender(), seat, [&](protocol::RequestContext& given) {
				given.isFromHostUser = !sender;
				request.OnHost(given);
			});
		if constexpr (HasHandle)
			Handle(request);
		else if constexpr (protocol::IsRelayed<Request>)
			Relay(request);
	}

	void Handle(const protocol::Pause& pause)
	{
		if (pause.paused == session.paused || (sender && !session.running))
			return;
		if (sender && pause.paused)
			session.running->pauses.Begin(seat, session.now);
		else if (session.running)
			session.running->pauses.End(session.now);
		Relay(pause);
	}

	void Handle(const protocol::Ready& ready) { session.seats.At(seat).ready = ready.ready; }

	void Handle(const protocol::ChooseSeat& choice)
	{
		RequireLobby();
		session.seats.Move(sender, choice.player);
	}

	void Handle(protocol::ChooseTeam choice)
	{
		choice.player = ResolveSeat(choice.player);
		RequireLobby().Handle(choice);
	}

	void Handle(protocol::ChooseOption choice)
	{
		choice.player = ResolveSeat(choice.player);
		RequireLobby().Handle(choice);
	}

	void Handle(const protocol::SetSeatCount& change) { RequireLobby().Handle(change); }
	void Handle(const protocol::ChangeSettings& change) { RequireLobby().Handle(change); }

	void Handle(const protocol::StartMatch&)
	{
		if (!RequireLobby().IsEveryoneReady(session.peers))
			throw Error("not everyone is ready");
		session.Start();
	}

	void Handle(const protocol::SetWaiting& change) { session.waitsForDropped = change.wait; }
	void Handle(const protocol::SeatComputer& change) { session.SeatComputer(change.player, change.name); }

	void Handle(const protocol::GiveSeat& change)
	{
		Peer& peer = session.seats.FindPeer(change.who);
		if (!session.seats.At(change.player).computer.empty())
			session.SeatComputer(change.player, "");
		session.seats.Give(change.player, peer);
	}

	void Handle(const protocol::Kick& kick) { session.Kick(kick); }

	void Handle(const protocol::Unban& unban)
	{
		session.bans.Remove(unban.who);
		session.report("unbanned", unban.who + " may join again");
	}

	void Handle(const protocol::AcceptDownload&) { throw Error("the host has all of its mods"); }

private:
	std::string DescribeSender() const
	{
		return sender ? fmt::format("{} ({})", sender->name, protocol::DescribeSeat(seat))
					  : SanitiseText(session.options.name, limits::NameLength) + " (host)";
	}

	/// Sends the request to every client, and applies it on the host.
	template<class Request>
	void Relay(const Request& request)
	{
		const protocol::Relayed<Request> message{DescribeSender(), seat, request};
		session.peers.Broadcast(message);
		session.Apply(message);
	}

	Lobby& RequireLobby()
	{
		if (session.running)
			throw Error("the match has begun");
		return session.lobby;
	}

	/// The seat that a choice applies to. Only the host's own user may choose for someone else.
	PlayerId ResolveSeat(PlayerId named) const { return sender || named == 0 ? seat : named; }

	HostSession& session;
	Peer* const sender;
	const PlayerId seat;
};

void HostSession::Ask(const protocol::Request& request)
{
	if (outcome)
		return;
	HandleRequest(nullptr, request);
	HandleDepartures();
	UpdateStatus();
}

void HostSession::HandleRequest(Peer* sender, const protocol::Request& request)
{
	std::visit([&](const auto& each) { RequestHandler(*this, sender).Run(each); }, request);
	// A lobby shows each change at once. During a match, the next regular status is soon enough.
	if (!running)
		nextStatus = now;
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
	HandleRequest(nullptr, protocol::Pause{false});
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
	// A player who is not connected can be banned too, by the key that holds the seat.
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
