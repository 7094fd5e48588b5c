#include "network/ClientSession.h"

#include "core/Text.h"
#include "network/DesyncSearch.h"
#include "network/Secrets.h"
#include "serialization/Compression.h"

namespace maniple
{

ClientSession::ClientSession(const SessionContext& given, const JoinOptions& chosen) :
	NetworkSession(given, chosen), join(chosen), identity(MakeSecret().substr(0, 6)),
	transport(std::nullopt, chosen.address)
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
		for (std::optional<Transport::Event> event; !outcome && (event = transport.Poll());)
		{
			if (event->kind == Transport::Event::Received)
				Receive(event->packet);
			else if (event->kind == Transport::Event::Lost)
				Leave(1,
					isConnected ? "the host has vanished"
								: fmt::format("no host answers at {}:{}", join.address.host, join.address.port),
					true);
			else
			{
				isConnected = true;
				Tell({{"type", "hello"}, {"version", MANIPLE_VERSION}, {"name", options.name}});
			}
		}
		if (outcome || !match)
			return;
		Play(seconds, afterTick);
		transport.Flush();
		if (checked >= lastTick && match->GetTick() >= lastTick)
			Leave(0, "", !options.save.empty());
	}
	catch (const Error& error)
	{
		// The world may be half way through a tick, but the one before is whole.
		Tell({{"type", "leave"}, {"reason", error.GetDiagnostic().message.substr(0, 1000)}});
		context.setup.log.report(error.GetDiagnostic());
		Leave(1, "this machine cannot go on: " + error.GetDiagnostic().message, true);
	}
}

void ClientSession::Wait()
{
	if (!CanRun())
		transport.Wait(std::chrono::milliseconds(4));
}

void ClientSession::Receive(std::string_view packet)
{
	ByteReader in(packet);
	const auto kind = in.Get<Packet>();
	if (kind == Packet::Control)
		Handle(Control(in.Rest()));
	else if (kind == Packet::Question && match)
		Answer(in.Rest());
	else if (kind == Packet::Tick && match)
	{
		if (in.GetVarint32() != ++received)
			throw DamagedData("the host skipped a tick");
		checked = in.GetVarint32();
		const SentTick& tick = std::get<SentTick>(stream.emplace_back(DecodeTick(in)));
		if (!tick.input.reloads.empty() && !hostWatches)
			throw Error("the host sent new scripts, although it said that it would not");
	}
	else if (kind == Packet::Chunk && files && download.size() + in.Rest().size() <= downloadSize)
	{
		const std::size_t quarter = download.size() * 4 / std::max<std::size_t>(downloadSize, 1);
		if (download += in.Rest(); download.size() == downloadSize)
		{
			downloadSize = 0;
			Load(std::make_unique<Match>(context.setup, *files, DecodeSave(std::exchange(download, {})),
				LoadOptions{ComputerPlayers::Mode::Known, {}, false}));
		}
		else if (const std::size_t now = download.size() * 4 / downloadSize; options.headless && now != quarter)
			Report("progress",
				fmt::format("receiving the game [{:#<{}}{:<{}}] {}%", "", now * 5, "", 20 - now * 5, now * 25),
				{{"percent", now * 25}});
	}
	else
		throw DamagedData("the host sent a packet out of turn");
}

void ClientSession::Handle(const Control& message)
{
	const std::string type = message.Text("type");
	if (type == "challenge")
		AskForSeat(message);
	else if (type == "content")
		CheckContent(message);
	else if (type == "seat")
		TakeSeat(message);
	else if (type == "begin" && files)
		Begin(message);
	else if (type == "status")
		status = message.fields;
	else if (type == "checked")
		checked = message.Whole("tick");
	else if (type == "upload" && suspect)
	{
		SendChunks(Compress(suspect->GetBytes()), Packet::Chunk);
		if (message.Flag("resume"))
			suspect.reset();
	}
	else if (type == "news")
		Report(message.Flag("desync") ? "desync" : "news", message.Text("text"));
	else if (type == "end")
	{
		const bool isShort = options.ticks && checked < lastTick && !(match && match->GetResult());
		const std::string reason = message.Text("reason");
		Leave(message.Flag("failed") || isShort ? 1 : 0,
			reason.empty() && isShort ? "the host ended the match before --ticks" : reason,
			!reason.empty() || !options.save.empty());
	}
	else if (match && !stream.empty())
		stream.emplace_back(message.fields);
	else
		ApplyRemark(message);
}

void ClientSession::Begin(const Control& message)
{
	epoch = message.Whole("epoch");
	speed = message.Whole("speed");
	paused = message.Flag("paused");
	context.setup.keepGoing = message.Flag("keepGoing");
	if (options.ticks)
		lastTick = static_cast<std::uint32_t>(
			std::min<std::uint64_t>(std::uint64_t{message.Whole("firstTick")} + *options.ticks, UINT32_MAX));
	stream.clear();
	unsentHashes.Clear();
	download.clear();
	suspect.reset();
	if (message.Get("attributes").is_object())
	{
		// The lobby may have chosen another map since the files were compared.
		if (const std::string differences = CompareWithHost(message.Get("content"), *files); !differences.empty())
			throw Error("the mods are not the same: {}", differences);
		return Load(std::make_unique<Match>(
			context.setup, *files, message.Get("attributes").get_object(), ComputerPlayers::Mode::Known));
	}
	downloadSize = std::min<std::size_t>(message.Whole("bytes"), limits::StateBytes);
}

void ClientSession::Load(std::unique_ptr<Match> next)
{
	const bool isRepair = match != nullptr;
	Adopt(std::move(next), GetLabel());
	received = checked = match->GetTick();
	// Keeping a large state costs more than its tick, and a joiner might then never catch up. State that is kept
	// outside components shows in the first ticks, so those are kept all the same.
	constexpr std::size_t LargeState = 256 << 10;
	const bool hurries = !isRepair && speed != FullSpeed && history.back()->snapshot.state.CountBytes() > LargeState;
	hurryAfter = hurries ? received + 3 : UINT32_MAX;
	scheduled = std::max(scheduled, received);
	SendScheduled();
	Tell({{"type", "loaded"}, {"epoch", epoch}, {"hash", match->GetHash().ToHex()}});
	Report(isRepair ? "repaired" : "start",
		fmt::format("{} tick {}", isRepair ? "repaired: took the agreed state of" : "in the match from", received),
		{{"tick", received}});
}

void ClientSession::Answer(std::string_view question)
{
	const std::uint32_t tick = ByteReader(question).GetVarint32();
	if (!suspect || suspect->tick != tick)
		suspect = FindPast(tick);
	if (!suspect)
		throw DamagedData("the host asked about a tick that is not kept");
	if (suspect->snapshot.state.CountBytes() == 0)
		return Tell({{"type", "unkept"}});
	SendChunks(AnswerQuestion(*suspect, question), Packet::Answer);
}

void ClientSession::SendChunks(std::string_view bytes, Packet kind)
{
	// One that is not full is the last.
	for (std::size_t at = 0; at <= bytes.size(); at += limits::ChunkBytes)
		transport.Send(Host, MakePacket(kind, bytes.substr(at, limits::ChunkBytes)));
}

void ClientSession::Send(Command command)
{
	if (command.player == Developer)
		Report("note", "the panels cannot change a network game");
	else if (command.json.size() > limits::CommandBytes)
		throw Error("a command may have at most {} bytes", limits::CommandBytes);
	else
		SendOrder(0, command.json);
}

void ClientSession::SendOrder(std::uint32_t tick, const std::string& command)
{
	ByteWriter out;
	out.PutVarint(tick);
	out.PutBytes(command);
	transport.Send(Host, MakePacket(Packet::Order, out.View()));
}

void ClientSession::SendScheduled()
{
	// Further ahead than the host can be, so that each lands on its tick.
	const std::uint32_t until = match->GetTick() + 2 * limits::Lead;
	for (auto entry = options.commands.upper_bound(scheduled); entry != options.commands.end() && entry->first <= until;
		 ++entry)
		for (const Command& command : entry->second)
			SendOrder(entry->first, command.json);
	scheduled = std::max(scheduled, until);
}

bool ClientSession::CanRun() const
{
	return match && !stream.empty() && !suspect && match->GetTick() < lastTick &&
		match->GetTick() < checked + 2 * limits::Lead;
}

bool ClientSession::RunNext()
{
	const auto applyRemarks = [&] {
		for (; !stream.empty() && stream.front().index() == 1; stream.pop_front())
			ApplyRemark(Control(std::get<json::object>(stream.front())));
	};
	if (!CanRun())
		return false;
	const SentTick tick = std::get<SentTick>(std::move(stream.front()));
	stream.pop_front();
	for (const FileChanges& changes : tick.input.reloads)
		Report("reload",
			fmt::format("reloaded {} from the host after tick {}", CountOf(changes.size(), "file"), match->GetTick()),
			{{"tick", match->GetTick()}});
	match->ExpectComputerStates(tick.computers);
	RunTick(tick.input, match->GetTick() < hurryAfter);
	if (unsentHashes.View().empty())
	{
		unsentHashes.PutVarint(epoch);
		unsentHashes.PutVarint(match->GetTick());
	}
	unsentHashes.Put(match->GetHash());
	applyRemarks();
	return true;
}

void ClientSession::Play(double seconds, const std::function<bool()>& afterTick)
{
	constexpr double MostReserve = 40;
	const double tickSeconds = GetTickSeconds();
	const auto queued = [&] { return static_cast<double>(received - match->GetTick()); };
	const auto step = [&] { return RunNext() && afterTick(); };
	// It is level once a whole round of packets brings no more than the next tick.
	if (queued() <= 1 && match->GetTick() > hurryAfter)
		hurryAfter = UINT32_MAX;
	const Stopwatch watch;
	const bool isPaced = !options.headless && speed != FullSpeed;
	// A machine that is far behind catches up as fast as it can, and still draws.
	while ((!isPaced || queued() > reserve + 20) && watch.Seconds() < FrameClock::TickBudget && step())
		continue;
	if (isPaced)
	{
		// The clock runs a little fast or slow, to keep the reserve. That follows the jitter, and grows when it runs
		// out.
		const double least = 1 + 2 * transport.GetJitter(Host) / 1000.0 / tickSeconds;
		const bool isStarved = queued() == 0 && !paused && clock.GetProgress(tickSeconds) >= 1;
		reserve =
			std::min(MostReserve, std::max(least, reserve + (isStarved ? seconds / tickSeconds / 2 : -0.2 * seconds)));
		clock.Bank(seconds * (paused ? 1 : std::clamp(1 + (queued() - reserve) * 0.03, 0.85, 1.6)), speed);
		clock.Run(tickSeconds, step, [&] { return watch.Seconds(); });
	}
	SendScheduled();
	if (!unsentHashes.View().empty())
		transport.Send(Host, MakePacket(Packet::Hashes, unsentHashes.View()));
	unsentHashes.Clear();
	Confirm(checked, checked);
}

void ClientSession::Leave(int exitStatus, const std::string& reason, bool keepSave)
{
	if (match)
		Confirm(checked, 0);
	End(exitStatus, reason);
	// The last state that the host found right is the one that can be hosted again.
	if (const std::shared_ptr<PastState> past =
			keepSave && match ? FindPast(std::min(checked, history.back()->tick)) : nullptr)
		KeepSave(
			past->snapshot.state.CountBytes() == 0 ? match->TakeSnapshot() : match->CompleteSnapshot(past->snapshot),
			GetLabel());
	transport.Close();
}

json::object ClientSession::Describe()
{
	json::object description = NetworkSession::Describe();
	description.insert({{"seat", seat}, {"isHost", false},
		{"progress",
			downloadSize > 0 ? json::value(static_cast<double>(download.size()) / static_cast<double>(downloadSize))
							 : json::value()}});
	return description;
}

} // namespace maniple
