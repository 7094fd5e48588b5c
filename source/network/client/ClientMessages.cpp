// What a client does with each message from the server.

#include "network/client/ClientSession.h"
#include "network/match/Content.h"
#include "network/match/DesyncSearch.h"
#include "serialization/Compression.h"

namespace maniple
{

template<class Request>
void ClientSession::Take(const protocol::Relayed<Request>& message)
{
	if (stream.empty())
		Show(message);
	else
		stream.emplace_back([this, message] { Show(message); });
}

void ClientSession::Route(const protocol::ServerMessage& message)
{
	const auto route = [&]<class Message>(const Message& each) {
		constexpr bool ComesAtAnyTime = std::is_same_v<Message, protocol::End> ||
			std::is_same_v<Message, protocol::Checked> || std::is_same_v<Message, protocol::SeatGranted>;
		if constexpr (requires { handshake->Take(each); })
			if (!handshake.value().IsDone())
				return handshake.value().Take(each);
		// A state may overtake the seat, because it has a lane of its own.
		if constexpr (requires { Take(each); })
			if (isAdmitted || ComesAtAnyTime || std::is_same_v<Message, protocol::Chunk>)
				return Take(each);
		throw Error("the host sent a message out of turn");
	};
	std::visit(route, message);
}

void ClientSession::Take(const protocol::End& end)
{
	const bool isShort =
		options.ticks && !(match && (checked >= options.FindLastTick(firstTick) || match->GetResult()));
	Leave(end.failed || isShort ? 1 : 0,
		end.reason.empty() && isShort ? "the host ended the match before --ticks" : end.reason.c_str(),
		!lostAt && (!end.reason.empty() || !options.save.empty()));
}

void ClientSession::Take(const protocol::SeatGranted& granted)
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
		Post(protocol::Ready{true});
}

void ClientSession::Take(const protocol::Status& news)
{
	status = news;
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

void ClientSession::Take(const protocol::Begin& begin)
{
	ClearStream();
	awaited = begin;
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

void ClientSession::Take(const protocol::Chunk& chunk)
{
	const double before = incoming.GetProgress(chunk.transfer);
	incoming.Add(chunk, limits::StateBytes);
	if (options.headless && chunk.total > limits::ChunkBytes)
		ReportProgress(report, "the game", before, incoming.GetProgress(chunk.transfer));
	LoadIfWhole();
}

void ClientSession::LoadIfWhole()
{
	if (const std::optional<std::string> save = awaited ? incoming.Take(awaited->epoch) : std::nullopt)
		Load(std::make_unique<Match>(context.setup, handshake.value().GetFiles(), DecodeSave(*save),
			LoadOptions{ComputerPlayers::Mode::External, {}, false}));
}

void ClientSession::Load(std::unique_ptr<Match> next)
{
	const protocol::Begin& begin = awaited.value();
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
	awaited.reset();
	CopySeats();
	// Keeping a large state costs more than its tick, and a joiner might then never catch up. A fault in loading shows
	// in the first ticks, so those are kept all the same.
	constexpr std::size_t LargeState = 256 << 10;
	const std::uint32_t tick = match->GetTick();
	const bool hurries = !isRepair && speed != FullSpeed && match.GetLatest().snapshot.state.CountBytes() > LargeState;
	hurryAfter = hurries ? tick + 3 : UINT32_MAX;
	scheduled = std::max(isNew ? 0 : scheduled, tick);
	SendScheduled();
	protocol::Hashes first{epoch, tick, {}};
	first.hashes.push_back(match->GetHash());
	Post(first);
	report(isRepair ? "repaired" : "start",
		fmt::format("{} tick {}", isRepair ? "repaired: took the agreed state of" : "in the match from", tick),
		{{"tick", tick}});
}

void ClientSession::Take(const protocol::Tick& tick)
{
	if (!awaited && !isPlaying)
		throw Error("the host sent a tick before any state");
	if (tick.tick != ++received)
		throw Error("the host skipped a tick");
	if (stream.size() > 4 * limits::KeptTicks)
		throw Error("this machine has fallen too far behind");
	checked = tick.checked;
	stream.emplace_back(tick);
}

void ClientSession::Take(const protocol::SyncQuestion& question)
{
	if (!suspect || suspect->tick != question.tick)
		suspect = IsFollowing() ? match.FindPast(question.tick) : nullptr;
	if (!suspect || suspect->snapshot.state.CountBytes() == 0)
		return Post(protocol::StateNotKept());
	Upload(question.transfer, AnswerQuestion(*suspect, {question.path.begin(), question.path.end()}));
}

void ClientSession::Take(const protocol::StateRequest& request)
{
	if (!suspect)
		throw Error("the host asked for a state that it had not asked about");
	Upload(request.transfer, Compress(suspect->GetBytes()));
}

void ClientSession::Upload(std::uint32_t transfer, std::string bytes)
{
	for (protocol::ChunkSender sender(transfer, std::make_shared<const std::string>(std::move(bytes)));
		 !sender.IsDone();)
		Post(sender.Next(), Lane::Bulk);
}

void ClientSession::Take(const protocol::MatchOver&)
{
	if (options.ticks)
		return Take(protocol::End());
	if (IsFollowing())
		match.Confirm(checked, checked);
	ClearStream();
	awaited.reset();
	EndMatch();
	paused = false;
	report("lobby", "back in the lobby");
	if (options.headless && seat > 0)
		Post(protocol::Ready{true});
}

} // namespace maniple
