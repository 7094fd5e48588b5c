#include "network/client/ClientSession.h"

#include "core/Text.h"
#include "network/client/ServerKeys.h"
#include "network/client/ServerQuery.h"
#include "network/match/Content.h"
#include "network/match/Crypto.h"
#include "network/transport/Address.h"

#include <thread>

namespace maniple
{

ClientSession::ClientSession(const SessionContext& given, const JoinOptions& chosen, Network& used) :
	NetworkSession(given, chosen, used), join(chosen), tag(MakeRandomToken().substr(0, 6)),
	transport(used.Connect(chosen.address, identity))
{
}

ClientSession::~ClientSession()
{
	if (!outcome)
		End(0, "");
}

void ClientSession::Advance(double seconds, const std::function<bool()>& afterTick)
{
	try
	{
		if (!outcome && lostAt)
			Reconnect();
		ReceiveMessages();
		if (outcome || !IsFollowing())
			return;
		Play(seconds, afterTick);
		if (std::min(checked, match->GetTick()) >= options.FindLastTick(firstTick))
			Leave(0, "", !options.save.empty());
	}
	catch (const ChangedServerKey& error)
	{
		hasKeyChanged = true;
		Leave(1, error.GetDiagnostic().message, false);
	}
	catch (const Error& error)
	{
		// The world may be half way through a tick, but the agreed state is whole and can be saved.
		SendToServer(protocol::Leave{error.GetDiagnostic().message});
		context.setup.log.Report(error.GetDiagnostic());
		Leave(1, "this machine cannot go on: " + error.GetDiagnostic().message, true);
	}
}

void ClientSession::Wait()
{
	constexpr std::chrono::milliseconds Longest(4);
	if (!transport)
		std::this_thread::sleep_for(Longest);
	else if (!CanRun())
		transport->Wait(Longest);
}

void ClientSession::ReceiveMessages()
{
	for (std::optional<Transport::Event> event; !outcome && transport && (event = transport->Poll());)
	{
		if (event->kind == Transport::Event::Received)
			Dispatch(protocol::DecodeServerMessage(event->message));
		else if (event->kind == Transport::Event::Lost)
			LoseConnection(event->message);
		else if (event->kind == Transport::Event::Oversized)
			throw Error("the host sent a message of more than {} MiB", limits::ServerMessageBytes >> 20);
		else
		{
			transport->SetMessageLimit(ServerPeer, limits::ServerMessageBytes);
			handshake.emplace(
				join, context, report, [this](const protocol::ClientMessage& message) { SendToServer(message); },
				transport->GetStatus(ServerPeer).value_or(PeerStatus()), identity.key, token);
		}
	}
}

void ClientSession::SendToServer(const protocol::ClientMessage& message, Lane lane)
{
	if (transport)
		transport->Send(ServerPeer, lane, protocol::Encode(message));
}

void ClientSession::LoseConnection(const std::string& cause)
{
	if (!token)
		return Leave(1, handshake ? "the host has vanished" : DescribeNoAnswer(join.address, cause), false);
	if (!lostAt)
	{
		lostAt = network.Now();
		if (join.retrySeconds > 0)
			report("lost", fmt::format("the connection is lost; trying again for {} s", join.retrySeconds));
		KeepAgreedSave();
	}
	nextTry = network.Now() + (isAdmitted ? 0 : 1);
	isAdmitted = false;
	handshake.reset();
	transport.reset();
	incoming = {};
	pendingState.reset();
	ClearTickQueue();
}

void ClientSession::Reconnect()
{
	if (!handshake && network.Now() >= lostAt.value() + join.retrySeconds)
		return Leave(1, "the host has vanished", false);
	if (transport || network.Now() < nextTry)
		return;
	try
	{
		transport = network.Connect(join.address, identity);
	}
	catch (const Error&)
	{
		// While the network is down, a name cannot be looked up.
		nextTry = network.Now() + 1;
	}
}

void ClientSession::KeepAgreedSave()
{
	if (IsFollowing())
		match.Confirm(checked, 0);
	// Only a state that the host has confirmed is safe to host again.
	if (isPlaying)
		rescue = saves.Save(match.TakeSnapshotAt(match.GetConfirmed()));
}

void ClientSession::Leave(int exitStatus, const std::string& reason, bool keepsSave)
{
	if (IsFollowing())
		match.Confirm(checked, 0);
	try
	{
		if (keepsSave)
			KeepAgreedSave();
	}
	catch (const Error& error)
	{
		context.setup.log.Report(error.GetDiagnostic());
		exitStatus = 1;
	}
	End(exitStatus, reason);
	if (transport)
		transport->Close();
}

void ClientSession::Ask(const protocol::Request& request)
{
	const auto ask = [&]<class Request>(const Request& each) {
		if constexpr (std::is_same_v<Request, protocol::AcceptDownload>)
		{
			if (Downloads* downloads = handshake ? handshake->FindDownloads() : nullptr)
				downloads->Accept();
		}
		else if constexpr (!boost::mp11::mp_contains<protocol::PlayerRequests, Request>::value)
			throw Error("only the host can do that");
		else if (isAdmitted)
			SendToServer(each);
		else
			throw Error("this machine is not in the game");
	};
	std::visit(ask, request);
}

void ClientSession::Send(Command command)
{
	if (command.player == Developer)
		report("note", "the panels cannot change a network game");
	else if (command.json.size() > limits::CommandBytes)
		throw Error("a command may have at most {} bytes", limits::CommandBytes);
	else if (isAdmitted)
		SendToServer(protocol::PlayerCommand{matchNumber, 0, std::move(command.json)});
}

void ClientSession::SendScheduled()
{
	// Send further ahead than the host can have run, so that each command arrives before its tick.
	const std::uint32_t until = match->GetTick() + 2 * limits::MaxLeadTicks;
	for (auto entry = options.commands.upper_bound(scheduled); entry != options.commands.end() && entry->first <= until;
		 ++entry)
		for (const Command& command : entry->second)
			SendToServer(protocol::PlayerCommand{matchNumber, entry->first, command.json});
	scheduled = std::max(scheduled, until);
}

void ClientSession::ClearTickQueue()
{
	for (const auto& entry : std::exchange(tickQueue, {}))
		if (const DeferredRequest* apply = std::get_if<DeferredRequest>(&entry))
			(*apply)();
	disputedState.reset();
	unsent.hashes.clear();
}

bool ClientSession::CanRun() const
{
	return IsFollowing() && !tickQueue.empty() && !disputedState &&
		match->GetTick() < options.FindLastTick(firstTick) &&
		match->GetTick() < std::uint64_t{checked} + 2 * limits::MaxLeadTicks &&
		std::ssize(unsent.hashes) < limits::MaxLeadTicks;
}

bool ClientSession::RunNext()
{
	if (!CanRun())
		return false;
	const auto tick = std::get<protocol::Tick>(std::move(tickQueue.front()));
	tickQueue.pop_front();
	const TickInput input = ReadInput(tick);
	if (!input.reloads.empty() && !hostWatches)
		throw Error("the host sent new scripts, although it said that it would not");
	for (const FileChanges& changes : input.reloads)
		report("reload",
			fmt::format("reloaded {} from the host after tick {}", CountOf(changes.size(), "file"), match->GetTick()),
			{{"tick", match->GetTick()}});
	match->ExpectComputerStates(ReadComputers(tick));
	match.RunTick(input);
	if (unsent.hashes.empty())
		unsent = {epoch, match->GetTick(), {}};
	unsent.hashes.push_back(match->GetHash());
	for (; !tickQueue.empty() && std::holds_alternative<DeferredRequest>(tickQueue.front()); tickQueue.pop_front())
		std::get<DeferredRequest>(tickQueue.front())();
	return true;
}

void ClientSession::Play(double seconds, const std::function<bool()>& afterTick)
{
	constexpr double MaxBufferTicks = 40;
	const double tickSeconds = GetTickSeconds();
	const double began = network.Now();
	const auto spent = [&] { return network.Now() - began; };
	const auto queued = [&] { return static_cast<double>(received - match->GetTick()); };
	const auto step = [&] { return RunNext() && afterTick(); };
	const bool isPaced = !options.headless && speed != FullSpeed;
	// A machine that is far behind catches up as fast as it can, and still draws.
	while ((!isPaced || queued() > bufferTicks + 20) && spent() < FrameClock::TickBudget && step())
		continue;
	if (isPaced)
	{
		// The clock runs a little fast or slow, to keep `bufferTicks` ticks waiting. That number follows the jitter,
		// and grows whenever the queue runs empty.
		const double minimum = 1 + 2 * transport->GetStatus(ServerPeer).value_or(PeerStatus()).jitter / tickSeconds;
		const bool isStarved = queued() == 0 && !paused && clock.GetProgress(tickSeconds) >= 1;
		bufferTicks = std::min(
			MaxBufferTicks, std::max(minimum, bufferTicks + (isStarved ? seconds / tickSeconds / 2 : -0.2 * seconds)));
		clock.Accumulate(seconds * (paused ? 1 : std::clamp(1 + (queued() - bufferTicks) * 0.03, 0.85, 1.6)), speed);
		clock.Run(tickSeconds, step, spent);
	}
	SendScheduled();
	if (!unsent.hashes.empty())
		SendToServer(std::exchange(unsent, {}));
	match.Confirm(checked, checked);
}

json::object ClientSession::Describe()
{
	const Downloads* downloads = handshake ? handshake->FindDownloads() : nullptr;
	const std::optional<double> progress = pendingState ? incoming.GetProgress(pendingState->epoch)
		: downloads                                     ? downloads->GetProgress()
														: std::nullopt;
	json::object description = NetworkSession::Describe();
	description.insert(
		{{"seat", seat}, {"isHost", false}, {"progress", progress ? json::value(*progress) : json::value()},
			{"download", downloads ? downloads->GetQuestion() : json::value()}, {"isReconnecting", lostAt.has_value()},
			{"rescue", rescue.string()}, {"hasKeyChanged", hasKeyChanged}, {"address", ShowAddress(join.address)},
			{"observes", join.observe}});
	return description;
}

} // namespace maniple
