#include "network/server/HostSession.h"

#include "core/Platform.h"
#include "game/match/ErrorPolicy.h"
#include "network/match/Content.h"
#include "network/transport/Address.h"

namespace maniple
{

HostSession::RunningMatch::RunningMatch(HostSession& session, double loadSeconds) :
	lockstep(session.host, session.match, session.peers, session.transfers, session.report, session.CountMatches(),
		[&session] {
			return Lockstep::Pace{session.speed, session.paused};
		}),
	repairs(session.host, session.context, session.match, session.saves, session.peers, lockstep, session.report),
	checker(session.match, session.peers, lockstep, repairs, loadSeconds), lastRun(session.now),
	lastHadPlayer(session.now)
{
}

HostSession::HostSession(const SessionContext& given, const HostOptions& chosen, FileSystem mods, Network& used) :
	NetworkSession(given, chosen, used), host(chosen), files(std::move(mods)),
	transport(used.Listen(chosen.address, identity)), peers(*transport, report),
	bans(given.userFiles.PathOf("keys", "bans.json")), seats(peers, chosen.watch), lobby(host, files, seats),
	admission(peers, bans, chosen.password, identity.key, GetFingerprint(given.setup.engine),
		[this] { return running ? DescribeContent(*match) : lobby.GetContent(); }),
	transfers(peers, files.GetMods(), chosen.offersDownloads), waitsForDropped(chosen.waitForDropped)
{
	speed = host.speed;
	context.setup.strictLoad = ForgiveErrors(context.setup, files).strictLoad;
	context.setup.keepGoing = !host.stopOnError;
	lobby.Prepare(context.setup, {SanitiseText(options.name, limits::NameLength), identity.key, ""});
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
		ReceiveMessages();
		UpdatePeers();
		if (!running && options.headless && lobby.IsFull())
			Start();
		if (running)
			Play(seconds, afterTick);
		if (outcome)
			return;
		HandleDepartures();
		transfers.Update(now);
		if (seats.TakeChange() || now >= nextStatus)
			UpdateStatus();
		Advertise();
	}
	catch (const Error& error)
	{
		context.setup.log.Report(error.GetDiagnostic());
		if (running)
			saves.Save(match.TakeSnapshotAt(running->checker.GetAgreed()));
		Finish(1, "the host cannot go on: " + error.GetDiagnostic().message);
	}
}

void HostSession::Wait()
{
	// An idle server has only its status to update, so it can wait longer.
	const bool isIdle = !running && peers.begin() == peers.end();
	if (!running || speed != FullSpeed || !CanRun())
		transport->Wait(std::chrono::milliseconds(isIdle ? 50 : 2));
}

void HostSession::ReceiveMessages()
{
	// Bounded, so that a flood of messages cannot delay the ticks.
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
				admission.AddPeer(event->peer, now);
			else if (peer && event->kind == Transport::Event::Lost)
				peers.Disconnect(*peer, "has gone");
			else if (peer && event->kind == Transport::Event::Oversized)
				throw Error("it sent a message that is too large: the limit is {} bytes", Transport::FirstMessageLimit);
			else if (peer)
				Dispatch(*peer, protocol::DecodeClientMessage(event->message));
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

void HostSession::Dispatch(Peer& peer, const protocol::ClientMessage& message)
{
	const auto dispatch = [&]<class Message>(const Message& each) {
		if constexpr (requires { admission.Handle(peer, each, now); })
			admission.Handle(peer, each, now);
		else if constexpr (std::is_same_v<Message, protocol::ModRequest>)
			transfers.Handle(peer, each);
		else if constexpr (std::is_same_v<Message, protocol::Leave>)
			peers.Disconnect(peer, each.reason.empty() ? "has left" : "has left: " + each.reason);
		else if constexpr (std::is_same_v<Message, protocol::InfoRequest>)
		{
			peer.RequireState(Peer::State::AwaitingJoin);
			peers.Send(peer, MakeInfo());
			peers.Disconnect(peer, "");
		}
		else if (!peer.IsAdmitted())
			throw Error("it sent a message out of turn");
		else if constexpr (boost::mp11::mp_contains<protocol::PlayerRequests, Message>::value)
		{
			if (!peer.requestRate.Allow(now))
				throw Error("it sent more than {} messages a second", limits::RequestsPerSecond);
			try
			{
				HandleRequest(&peer, each);
			}
			catch (const Error& error)
			{
				peers.Send(peer, protocol::Notice{error.GetDiagnostic().message});
			}
		}
		// Commands, hashes and desync answers may still arrive after their match has ended.
		else if (!running)
			return;
		else if constexpr (std::is_same_v<Message, protocol::PlayerCommand>)
			running->lockstep.Handle(peer, each, now);
		else if constexpr (std::is_same_v<Message, protocol::Hashes>)
			running->checker.Handle(peer, each, now);
		else
			running->repairs.Handle(peer, each, now);
	};
	std::visit(dispatch, message);
}

void HostSession::UpdatePeers()
{
	admission.Update(now);
	HandleDepartures();
	seats.Update(running.has_value(), now);
	// Send the seats before a joiner gets its state, so that a save that it makes at once records their holders.
	if (seats.TakeChange())
		UpdateStatus();
	if (running)
		running->checker.Update(now);
	HandleDepartures();
}

void HostSession::HandleDepartures()
{
	for (const Peers::Departure& gone : peers.TakeDepartures())
	{
		transfers.Forget(gone.id);
		if (running)
			running->repairs.Forget(gone.id);
		else
			seats.FreeAbandoned();
		if (!gone.wasAdmitted)
		{
			if (!gone.text.empty())
				report("refused", gone.text);
			continue;
		}
		const bool waits = gone.seat > 0 && running && waitsForDropped && !IsAtEnd() && seats.FindAbsent() > 0;
		peers.Announce("leave", gone.text + (waits ? "; the match waits" : ""), {{"player", gone.seat}});
		nextStatus = now;
	}
}

void HostSession::Start()
{
	const double began = network.Now();
	match.SetHolders(seats.ListHolders());
	Adopt(lobby.CreateMatch(context.setup), "host", true);
	running.emplace(*this, network.Now() - began);
	if (host.watch)
		running->hotloader.emplace(files, context.setup.log).CatchUp(*match);
	report("start", fmt::format("the match starts after tick {}", match->GetTick()), {{"tick", match->GetTick()}});
	nextStatusLine = now + limits::StatusLineSeconds;
	UpdateStatus();
	for (Peer& peer : peers)
		if (peer.IsAdmitted())
		{
			running->lockstep.SendState(peer, match.FindPast(match->GetTick()), now, !lobby.IsSave());
			peer.isAwaited = peer.seat > 0;
		}
}

bool HostSession::IsAtEnd() const
{
	return match->GetResult() || match->GetTick() >= options.FindLastTick(running->lockstep.GetFirstTick());
}

bool HostSession::CanRun() const
{
	return !paused && !IsAtEnd() && !(waitsForDropped && seats.FindAbsent() > 0) && !running->repairs.GetStop() &&
		running->checker.CanRunAhead(speed == FullSpeed, now);
}

void HostSession::CheckHashes()
{
	running->checker.CheckHashes({speed == FullSpeed, waitsForDropped, CanRun()}, now);
}

void HostSession::Play(double seconds, const std::function<bool()>& afterTick)
{
	EndOverduePause();
	CheckHashes();
	if (running->hotloader && !IsAtEnd())
		running->hotloader->Poll(*match, std::chrono::milliseconds(0));
	const double began = network.Now();
	const auto spent = [&] { return network.Now() - began; };
	const auto step = [&] { return CanRun() && (running->lockstep.RunTick(), afterTick()); };
	while (speed == FullSpeed && spent() < FrameClock::TickBudget / 5 && step())
		continue;
	clock.Accumulate(seconds, speed);
	clock.Run(GetTickSeconds(), step, spent);
	CheckHashes();
	if (const std::optional<std::string>& stop = running->repairs.GetStop())
		return Finish(1, *stop);
	saves.Autosave(*match);

	if (!IsAtEnd())
		running->lastRun = now;
	if (host.joiners == 0 || seats.GetOwn() > 0 ||
		std::any_of(peers.begin(), peers.end(), [](const Peer& peer) { return peer.IsAdmitted() && peer.seat > 0; }))
		running->lastHadPlayer = now;
	if (IsAtEnd() && running->checker.IsSettled(now - running->lastRun))
		CloseMatch(!options.save.empty());
	else if (lobby.HasAnotherMatch() && now - running->lastHadPlayer > limits::AbandonedSeconds)
	{
		peers.Announce("abandoned", fmt::format("the match has had no player for {} s", limits::AbandonedSeconds));
		CloseMatch(true);
	}
}

void HostSession::CloseMatch(bool keepsSave)
{
	if (keepsSave)
		saves.Save(match->TakeSnapshot());
	if (!lobby.HasAnotherMatch())
		return Finish(0, "");
	for (Peer& peer : peers)
		if (peer.IsInMatch())
		{
			peers.Send(peer, protocol::Checked{peer.GetChecked()});
			transfers.Forget(peer.id);
			peer.SetState(Peer::State::InLobby, now);
			peer.isAwaited = false;
			peer.desyncs.clear();
			++peer.epoch;
		}
	peers.Broadcast(protocol::MatchOver());
	EndMatch();
	running.reset();
	lobby.PrepareNextMatch();
	paused = false;
	speed = host.speed;
	platform::ReturnFreeMemory();
	report("lobby", "back in the lobby");
	UpdateStatus();
}

void HostSession::Interrupt()
{
	if (running)
		saves.Save(match->TakeSnapshot());
	Finish(0, "the host was stopped");
}

void HostSession::Finish(int exitStatus, const std::string& reason)
{
	for (const Peer& peer : peers)
	{
		const bool missedIt = reason.empty() && (!peer.IsInMatch() || peer.checked < match->GetTick());
		peers.Send(peer, protocol::Checked{peer.GetChecked()});
		peers.Send(peer, protocol::Disconnect{exitStatus != 0 || missedIt, missedIt ? "the match is over" : reason});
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
	else if (running)
		running->lockstep.AddHostCommand(std::move(command));
}

} // namespace maniple
