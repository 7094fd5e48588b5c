#include "network/server/HostSession.h"

#include "core/Platform.h"
#include "network/match/Content.h"
#include "network/transport/Address.h"

namespace maniple
{

HostSession::Round::Round(HostSession& session, double loadSeconds) :
	lockstep(session.host, session.match, session.peers, session.transfers, session.report, session.CountMatches(),
		[&session] {
			return Lockstep::Pace{session.speed, session.paused};
		}),
	repairs(session.host, session.context, session.match, session.saves, session.peers, lockstep, session.report),
	checker(session.match, session.peers, lockstep, repairs, loadSeconds), lastRun(session.now),
	lastAttended(session.now)
{
}

HostSession::HostSession(const SessionContext& given, const HostOptions& chosen, FileSystem mods, Network& used) :
	NetworkSession(given, chosen, used), host(chosen), files(std::move(mods)),
	transport(used.Listen(chosen.address, identity)), peers(*transport, report),
	bans(given.userFiles.PathOf("keys", "bans.json")), seats(peers, chosen.watch), lobby(host, files, seats),
	admission(peers, bans, chosen.password, identity.key, GetFingerprint(given.setup.engine),
		[this] { return round ? DescribeContent(*match) : lobby.GetContent(); }),
	transfers(peers, files.GetMods(), chosen.offersDownloads), waitsForDropped(chosen.waitForDropped)
{
	speed = host.speed;
	// A mod that cannot even start is refused, unless the user has said to keep going.
	context.setup.strictLoad = !context.setup.keepGoing;
	context.setup.keepGoing = !host.stopOnError;
	lobby.Prepare(context.setup, {ToPlainText(options.name, limits::NameLength), identity.key, ""});
	if (host.announce)
		discovery.emplace(false, host.address.host);
	if (host.upnp)
		portMapping.emplace(Address{host.address.host, GetPort()});
	const bool isEverywhere = host.address.host.empty() || host.address.host == "0.0.0.0" || host.address.host == "::";
	report("listening",
		fmt::format("listening on port {} of {}", GetPort(),
			isEverywhere ? "all addresses: " + ListLocalAddresses() : host.address.host),
		{{"port", GetPort()}, {"address", host.address.host}, {"key", identity.key}});
	lastAdvance = network.Now();
	UpdateStatus();
}

HostSession::~HostSession()
{
	if (!outcome)
		Finish(0, "the host has left");
}

void HostSession::Advance(double seconds, const std::function<bool()>& afterTick)
{
	constexpr double LongestStep = 0.5;
	if (outcome)
		return;
	const double clockTime = network.Now();
	now += std::min(clockTime - std::exchange(lastAdvance, clockTime), LongestStep);
	try
	{
		Serve();
		TendPeers();
		if (!round && options.headless && lobby.IsFull())
			Start();
		if (round)
			Play(seconds, afterTick);
		if (outcome)
			return;
		NoteDepartures();
		transfers.Tend(now);
		if (seats.TakeChange() || now >= nextStatus)
			UpdateStatus();
		Advertise();
	}
	catch (const Error& error)
	{
		context.setup.log.Report(error.GetDiagnostic());
		if (round)
			saves.Keep(match.TakeSnapshotAt(round->checker.GetAgreed()));
		Finish(1, "the host cannot go on: " + error.GetDiagnostic().message);
	}
}

void HostSession::Wait()
{
	// An idle server has nothing to do between messages but its status.
	const bool isIdle = !round && peers.begin() == peers.end();
	if (!round || speed != FullSpeed || !CanRun())
		transport->Wait(std::chrono::milliseconds(isIdle ? 50 : 2));
}

void HostSession::Serve()
{
	// Bounded, so that a flood cannot keep the match from its ticks.
	constexpr int MaxEvents = 2000;
	for (int count = 0; count < MaxEvents; ++count)
	{
		const std::optional<Transport::Event> event = transport->Poll();
		if (!event)
			return;
		Peer* peer = peers.Find(event->peer);
		try
		{
			if (event->kind == Transport::Event::Connected)
				admission.Welcome(event->peer, now);
			else if (peer && event->kind == Transport::Event::Lost)
				peers.Forget(*peer, "has gone");
			else if (peer && event->kind == Transport::Event::Oversized)
				throw Error("it sent a message that is too large: the limit is {} bytes", Transport::FirstMessageLimit);
			else if (peer)
				Route(*peer, protocol::DecodeClientMessage(event->message));
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error& error)
		{
			if (!peer)
				throw;
			peers.Drop(*peer, error.GetDiagnostic().message);
		}
	}
}

void HostSession::Route(Peer& peer, const protocol::ClientMessage& message)
{
	const auto route = [&]<class Message>(const Message& each) {
		if constexpr (requires { admission.Take(peer, each, now); })
			admission.Take(peer, each, now);
		else if constexpr (std::is_same_v<Message, protocol::ModRequest>)
			transfers.Take(peer, each);
		else if constexpr (std::is_same_v<Message, protocol::Leave>)
			peers.Forget(peer, each.reason.empty() ? "has left" : "has left: " + each.reason);
		else if constexpr (std::is_same_v<Message, protocol::InfoRequest>)
		{
			RequireStage(peer, Peer::Stage::Asking);
			peers.Send(peer, MakeInfo());
			peers.Forget(peer, "");
		}
		else if (!peer.IsAdmitted())
			throw Error("it sent a message out of turn");
		else if constexpr (requires { Message::Type; })
		{
			if (!peer.requests.Allow(now))
				throw Error("it sent more than {} messages a second", limits::RequestsASecond);
			try
			{
				Grant(&peer, each);
			}
			catch (const Error& error)
			{
				peers.Send(peer, protocol::News{error.GetDiagnostic().message});
			}
		}
		// The rest may have been on their way when a match ended.
		else if (!round)
			return;
		else if constexpr (std::is_same_v<Message, protocol::Order>)
			round->lockstep.Take(peer, each, now);
		else if constexpr (std::is_same_v<Message, protocol::Hashes>)
			round->checker.Take(peer, each, now);
		else
			round->repairs.Take(peer, each, now);
	};
	std::visit(route, message);
}

void HostSession::TendPeers()
{
	admission.Tend(now);
	NoteDepartures();
	seats.Tend(round.has_value(), now);
	// Before a joiner gets its state, or a save that it made at once would not say whose the seats are.
	if (seats.TakeChange())
		UpdateStatus();
	if (round)
		round->checker.Tend(now);
	NoteDepartures();
}

void HostSession::NoteDepartures()
{
	for (const Peers::Departure& gone : peers.TakeGone())
	{
		transfers.Forget(gone.id);
		if (round)
			round->repairs.Forget(gone.id);
		else
			seats.FreeAbandoned();
		if (!gone.wasAdmitted)
		{
			if (!gone.news.empty())
				report("refused", gone.news);
			continue;
		}
		const bool waits = gone.seat > 0 && round && waitsForDropped && !IsAtEnd() && seats.FindAbsent() > 0;
		peers.Announce("leave", gone.news + (waits ? "; the match waits" : ""), {{"player", gone.seat}});
		nextStatus = now;
	}
}

void HostSession::Start()
{
	const double began = network.Now();
	match.SetHolders(seats.ListHolders());
	Adopt(lobby.Open(context.setup), "host", true);
	round.emplace(*this, network.Now() - began);
	if (host.watch)
		round->hotloader.emplace(files, context.setup.log).CatchUp(*match);
	report("start", fmt::format("the match starts after tick {}", match->GetTick()), {{"tick", match->GetTick()}});
	nextStatusLine = now + limits::StatusLineSeconds;
	UpdateStatus();
	for (Peer& peer : peers)
		if (peer.IsAdmitted())
		{
			round->lockstep.SendState(peer, match.FindPast(match->GetTick()), now, !lobby.IsSave());
			peer.isAwaited = peer.seat > 0;
		}
}

bool HostSession::IsAtEnd() const
{
	return match->GetResult() || match->GetTick() >= options.FindLastTick(round->lockstep.GetFirstTick());
}

bool HostSession::CanRun() const
{
	return !paused && !IsAtEnd() && !(waitsForDropped && seats.FindAbsent() > 0) && !round->repairs.GetStop() &&
		round->checker.HasRoom(speed == FullSpeed, now);
}

void HostSession::Judge()
{
	round->checker.Judge({speed == FullSpeed, waitsForDropped, CanRun()}, now);
}

void HostSession::Play(double seconds, const std::function<bool()>& afterTick)
{
	TendPause();
	Judge();
	if (round->hotloader && !IsAtEnd())
		round->hotloader->Poll(*match, std::chrono::milliseconds(0));
	const double began = network.Now();
	const auto spent = [&] { return network.Now() - began; };
	const auto step = [&] { return CanRun() && (round->lockstep.RunTick(), afterTick()); };
	while (speed == FullSpeed && spent() < FrameClock::TickBudget / 5 && step())
		continue;
	clock.Accumulate(seconds, speed);
	clock.Run(GetTickSeconds(), step, spent);
	Judge();
	if (const std::optional<std::string>& stop = round->repairs.GetStop())
		return Finish(1, *stop);
	saves.Autosave(*match);

	if (!IsAtEnd())
		round->lastRun = now;
	if (host.joiners == 0 || seats.GetOwn() > 0 ||
		std::any_of(peers.begin(), peers.end(), [](const Peer& peer) { return peer.IsAdmitted() && peer.seat > 0; }))
		round->lastAttended = now;
	if (IsAtEnd() && round->checker.IsSettled(now - round->lastRun))
		CloseMatch(!options.save.empty());
	else if (lobby.HasAnotherMatch() && now - round->lastAttended > limits::AbandonedSeconds)
	{
		peers.Announce("abandoned", fmt::format("the match has had no player for {} s", limits::AbandonedSeconds));
		CloseMatch(true);
	}
}

void HostSession::CloseMatch(bool keepsSave)
{
	if (keepsSave)
		saves.Keep(match->TakeSnapshot());
	if (!lobby.HasAnotherMatch())
		return Finish(0, "");
	for (Peer& peer : peers)
		if (peer.IsInMatch())
		{
			peers.Send(peer, protocol::Checked{peer.GetChecked()});
			transfers.Forget(peer.id);
			peer.Enter(Peer::Stage::Lobby, now);
			peer.isAwaited = false;
			peer.desyncs.clear();
			++peer.epoch;
		}
	peers.Broadcast(protocol::MatchOver());
	EndMatch();
	round.reset();
	lobby.Turn();
	paused = false;
	speed = host.speed;
	platform::ReturnFreeMemory();
	report("lobby", "back in the lobby");
	UpdateStatus();
}

void HostSession::Interrupt()
{
	if (round)
		saves.Keep(match->TakeSnapshot());
	Finish(0, "the host was stopped");
}

void HostSession::Finish(int exitStatus, const std::string& reason)
{
	for (const Peer& peer : peers)
	{
		const bool missedIt = reason.empty() && (!peer.IsInMatch() || peer.checked < match->GetTick());
		peers.Send(peer, protocol::Checked{peer.GetChecked()});
		peers.Send(peer, protocol::End{exitStatus != 0 || missedIt, missedIt ? "the match is over" : reason});
	}
	End(exitStatus, reason);
	transport->Close();
	portMapping.reset();
}

std::vector<PlayerId> HostSession::GetSeats()
{
	return seats.GetOwn() > 0 && !outcome ? std::vector{seats.GetOwn()} : std::vector<PlayerId>();
}

void HostSession::Send(Command command)
{
	if (command.player == Developer)
		report("note", "the panels cannot change a network game");
	else if (round)
		round->lockstep.Take(std::move(command));
}

} // namespace maniple
