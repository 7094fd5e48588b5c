// What a client does with each message from the server.

#include "network/client/ClientSession.h"
#include "network/match/Content.h"
#include "network/match/DesyncSearch.h"
#include "serialization/Compression.h"

namespace maniple
{

template<class Request>
void ClientSession::Handle(const protocol::Relayed<Request>& message)
{
	if (tickQueue.empty())
		Apply(message);
	else
		tickQueue.emplace_back([this, message] { Apply(message); });
}

void ClientSession::Dispatch(const protocol::ServerMessage& message)
{
	const auto dispatch = [&]<class Message>(const Message& each) {
		constexpr bool IsForHandshake = requires
		{
			handshake->Handle(each);
		};
		constexpr bool IsForSession = requires
		{
			Handle(each);
		};
		// `Info` answers only `QueryServer`, which has no session.
		static_assert(IsForHandshake || IsForSession || std::is_same_v<Message, protocol::Info>,
			"nothing handles this message; give ClientSession or Handshake a Handle overload for it");
		if constexpr (IsForHandshake)
			if (!handshake.value().IsDone())
				return handshake.value().Handle(each);
		// The chunks of a snapshot may overtake `SeatGranted`, because they have a lane of their own.
		using BeforeAdmission =
			boost::mp11::mp_list<protocol::Disconnect, protocol::Checked, protocol::SeatGranted, protocol::Chunk>;
		if constexpr (IsForSession)
			if (isAdmitted || boost::mp11::mp_contains<BeforeAdmission, Message>::value)
				return Handle(each);
		throw Error("the host sent a message out of turn");
	};
	std::visit(dispatch, message);
}

void ClientSession::Handle(const protocol::Disconnect& end)
{
	const bool isShort =
		options.ticks && !(match && (checked >= options.FindLastTick(firstTick) || match->GetResult()));
	Leave(end.failed || isShort ? 1 : 0,
		end.reason.empty() && isShort ? "the host ended the match before --ticks" : end.reason.c_str(),
		!lostAt && (!end.reason.empty() || !options.save.empty()));
}

void ClientSession::Handle(const protocol::SeatGranted& granted)
{
	handshake.value().GetFiles();
	if (granted.seat > MaxPlayers)
		throw Error("the host gave a seat that no match has");
	seat = granted.seat;
	token = granted.token;
	report("seat",
		fmt::format("{} {}{}", isAdmitted ? "now" : "joined as", protocol::DescribeSeat(seat),
			seat > 0 && options.headless ? "; to rejoin from elsewhere, add --key " + *token : ""),
		{{"player", seat}, {"key", *token}});
	if (!isAdmitted && (hostWatches = granted.hostWatches))
		report("watch", "the host has --watch on: scripts that it edits will run on this machine too");
	isAdmitted = true;
	lostAt.reset();
	rescue.clear();
	if (options.headless && seat > 0)
		SendToServer(protocol::Ready{true});
}

void ClientSession::Handle(const protocol::Status& message)
{
	status = message;
	// The match ended while this machine was away.
	if (status.match == 0)
		EndMatch();
	CopySeats();
}

void ClientSession::CopySeats()
{
	if (!IsFollowing() || status.match != matchNumber)
		return;
	SeatHolders holders;
	ComputerSeats computers = match->GetComputerSeats();
	for (const protocol::SeatStatus& each : status.seats)
	{
		if (each.player < 1 || each.player > MaxPlayers)
			throw Error("the host listed a seat that no match has");
		if (!each.key.empty())
			holders[each.player] = {each.name, each.key, each.tokenHash};
		computers.erase(each.player);
		if (!each.computer.empty())
			computers[each.player] = each.computer;
	}
	match.SetHolders(std::move(holders));
	match->SetComputerSeats(computers);
}

void ClientSession::Handle(const protocol::InitialState& begin)
{
	ClearTickQueue();
	pendingState = begin;
	received = checked = begin.tick;
	speed = begin.speed;
	paused = begin.paused;
	context.setup.keepGoing = begin.keepGoing;
	if (!begin.attributes.value.is_object())
		return LoadIfWhole();
	// The lobby may have chosen another map since the files were compared.
	const FileSystem& files = handshake.value().GetFiles();
	if (const std::string differences = CompareWithHost(begin.content, files); !differences.empty())
		throw Error("the mods are not the same: {}", differences);
	Load(std::make_unique<Match>(
		context.setup, files, begin.attributes.value.get_object(), ComputerPlayers::Mode::External));
}

void ClientSession::Handle(const protocol::Chunk& chunk)
{
	const double before = incoming.GetProgress(chunk.transfer);
	incoming.Add(chunk, limits::StateBytes);
	if (options.headless && chunk.total > limits::ChunkBytes)
		ReportProgress(report, "the game", before, incoming.GetProgress(chunk.transfer));
	LoadIfWhole();
}

void ClientSession::LoadIfWhole()
{
	if (const std::optional<std::string> save =
			pendingState ? incoming.TakeComplete(pendingState->epoch) : std::nullopt)
		Load(std::make_unique<Match>(context.setup, handshake.value().GetFiles(), DecodeSave(*save),
			LoadOptions{ComputerPlayers::Mode::External, {}, false}));
}

void ClientSession::Load(std::unique_ptr<Match> next)
{
	const protocol::InitialState& begin = pendingState.value();
	if (next->GetTick() != begin.tick)
		throw Error("the host sent the state of another tick than it named");
	const bool isNew =
		!isPlaying || begin.match != matchNumber || begin.firstTick != firstTick || begin.attributes.value.is_object();
	const bool isRepair = !isNew && begin.epoch > 1;
	if (isNew)
		EndMatch();
	Adopt(std::move(next), GetLabel(), isNew);
	epoch = begin.epoch;
	matchNumber = begin.match;
	firstTick = begin.firstTick;
	pendingState.reset();
	CopySeats();
	const std::uint32_t tick = match->GetTick();
	scheduled = std::max(isNew ? 0 : scheduled, tick);
	SendScheduled();
	protocol::Hashes first{epoch, tick, {}};
	first.hashes.push_back(match->GetHash());
	SendToServer(first);
	report(isRepair ? "repaired" : "start",
		fmt::format("{} tick {}", isRepair ? "repaired: took the agreed state of" : "in the match from", tick),
		{{"tick", tick}});
}

void ClientSession::Handle(const protocol::Tick& tick)
{
	if (!pendingState && !isPlaying)
		throw Error("the host sent a tick before any state");
	if (tick.tick != ++received)
		throw Error("the host skipped a tick");
	if (tickQueue.size() > 4 * limits::KeptTicks)
		throw Error("this machine has fallen too far behind");
	checked = tick.checked;
	tickQueue.emplace_back(tick);
}

void ClientSession::Handle(const protocol::SyncQuestion& question)
{
	if (!disputedState || disputedState->tick != question.tick)
		disputedState = IsFollowing() ? match.FindPast(question.tick) : nullptr;
	if (!disputedState)
		return SendToServer(protocol::StateNotKept());
	Upload(question.transfer, AnswerQuestion(*disputedState, {question.path.begin(), question.path.end()}));
}

void ClientSession::Handle(const protocol::StateRequest& request)
{
	if (!disputedState)
		throw Error("the host asked for a state that it had not asked about");
	Upload(request.transfer, Compress(disputedState->GetBytes()));
}

void ClientSession::Upload(std::uint32_t transfer, std::string bytes)
{
	for (protocol::ChunkSender sender(transfer, std::make_shared<const std::string>(std::move(bytes)));
		 !sender.IsDone();)
		SendToServer(sender.Next(), Lane::Bulk);
}

void ClientSession::Handle(const protocol::MatchOver&)
{
	if (options.ticks)
		return Handle(protocol::Disconnect());
	if (IsFollowing())
		match.Confirm(checked, checked);
	ClearTickQueue();
	pendingState.reset();
	EndMatch();
	paused = false;
	report("lobby", "back in the lobby");
	if (options.headless && seat > 0)
		SendToServer(protocol::Ready{true});
}

} // namespace maniple
