#include "network/HostSession.h"

#include "core/Text.h"
#include "network/Secrets.h"

namespace maniple
{

HostSession::HostSession(const SessionContext& given, const HostOptions& chosen, FileSystem mods) :
	NetworkSession(given, chosen), host(chosen), files(std::move(mods)), transport(chosen.address), salt(MakeSecret()),
	stretchedPassword(chosen.password.empty() ? "" : StretchPassword(chosen.password, salt)),
	ownSeat(chosen.dedicated ? 0 : 1), waitsForDropped(chosen.waitForDropped)
{
	speed = host.speed;
	ArrangeSeats();
	if (host.announce)
		discovery.emplace(false, host.address.host);
	const std::string where =
		host.address.host == "0.0.0.0" ? "all addresses: " + ListLocalAddresses() : host.address.host;
	Report("listening", fmt::format("listening on port {} of {}", transport.GetPort(), where),
		{{"port", transport.GetPort()}, {"address", host.address.host}});
	UpdateStatus(true);
}

HostSession::~HostSession()
{
	if (!outcome)
		Finish(0, "the host has left");
}

void HostSession::Advance(double seconds, const std::function<bool()>& afterTick)
{
	if (outcome)
		return;
	try
	{
		Serve();
		if (!outcome)
			TendDoor();
		if (match && !outcome)
			Play(seconds, afterTick);
		if (!outcome)
			UpdateStatus(false);
		transport.Flush();
	}
	catch (const Error& error)
	{
		context.setup.log.report(error.GetDiagnostic());
		if (const std::shared_ptr<PastState> past = FindPast(agreed))
			KeepSave(match->CompleteSnapshot(past->snapshot), "host");
		Finish(1, "the host cannot go on: " + error.GetDiagnostic().message);
	}
}

void HostSession::Wait()
{
	if (!match || speed != FullSpeed || !CanRun())
		transport.Wait(std::chrono::milliseconds(2));
}

void HostSession::Serve()
{
	// Bounded, so that a flood cannot keep the match from its ticks.
	std::optional<Transport::Event> event;
	for (int count = 0; count < 2000 && !outcome && (event = transport.Poll()); ++count)
	{
		const auto found = guests.find(event->peer);
		if (event->kind == Transport::Event::Connected)
			Welcome(event->peer);
		else if (found != guests.end() && event->kind == Transport::Event::Lost)
			Forget(found->second, "has gone");
		else if (found != guests.end())
		{
			try
			{
				Receive(found->second, event->packet);
			}
			catch (const FatalError&)
			{
				throw;
			}
			catch (const Error& error)
			{
				if (guests.contains(event->peer))
					Drop(guests.at(event->peer), error.GetDiagnostic().message);
			}
		}
	}
}

void HostSession::Receive(Guest& guest, std::string_view packet)
{
	if (packet.size() > limits::ClientPacketBytes)
		throw Error("it sent a packet of {} bytes, and the limit is {}", packet.size(), limits::ClientPacketBytes);
	ByteReader in(packet);
	const auto kind = in.Get<Packet>();
	if (kind == Packet::Order && guest.IsInMatch())
		return TakeOrder(guest, in);
	if (kind == Packet::Hashes && guest.IsInMatch())
		return TakeHashes(guest, in);
	if ((kind == Packet::Answer || kind == Packet::Chunk) && guest.inquiry)
		return TakeEvidence(guest, kind == Packet::Chunk, in.Rest());
	if (kind != Packet::Control)
		throw Error("it sent a malformed packet");
	const Control message(in.Rest());
	const std::string type = message.Text("type");
	if (type == "leave")
		return Forget(guest, "has left: " + message.Text("reason"));
	if (!guest.IsAdmitted())
		return Handshake(guest, message);
	if (type == "loaded" && guest.stage == Guest::Stage::Loading)
		return TakeLoaded(guest, message);
	if (type == "unkept" && guest.stage == Guest::Stage::Suspect)
		return RepairBlindly(guest);
	if (!guest.remarks.Allow())
		throw Error("it sent more than {} messages a second", limits::RemarksASecond);
	if (!ChangeLobby(guest.seat, false, message))
		TakeRemark(guest.seat, guest.name, message);
}

void HostSession::TakeOrder(Guest& guest, ByteReader& in)
{
	const std::uint32_t now = match->GetTick();
	const std::uint32_t wanted = in.GetVarint32();
	if (in.Rest().size() > limits::CommandBytes)
		throw Error("it sent a command of {} bytes, and the limit is {}", in.Rest().size(), limits::CommandBytes);
	const std::string command = SerializeJson(ParseJson(in.Rest(), {}));
	// At full speed, game time is not the clock's, so there the limit is on those waiting.
	if (wanted > now + 2 * limits::Lead || (speed != FullSpeed && !guest.orders.Allow()) ||
		++guest.ordersWaiting > limits::WaitingCommands)
		throw Error("it sent more than {} commands a second", limits::CommandsASecond);
	if (guest.seat > 0)
		orders[std::max(wanted, now + 1)].push_back({guest.seat, command});
	else if (guest.ordersWaiting == 1)
		transport.Send(
			guest.id, MakeControl({{"type", "news"}, {"text", "an observer gives no orders, so they are ignored"}}));
}

void HostSession::Send(Command command)
{
	if (command.player == Developer)
		return Report("note", "the panels cannot change a network game");
	// The host's own orders wait about as long as those of the others take to arrive.
	std::uint32_t latency = 0;
	for (const auto& [id, guest] : guests)
		latency = guest.seat > 0 && guest.isAwaited ? std::max(latency, transport.GetLatency(id)) : latency;
	std::uint32_t tick = match->GetTick() + 1 + std::min(latency, 500U) / 2 / match->GetWorld().GetRules().GetTickMs();
	for (const auto& [later, commands] : orders)
		if (std::ranges::find(commands, ownSeat, &Command::player) != commands.end())
			tick = std::max(tick, later);
	orders[tick].push_back(std::move(command));
}

void HostSession::Tell(const json::object& message)
{
	const Control control(message);
	if (outcome)
		return;
	if (control.Text("type") == "wait")
		waitsForDropped = control.Flag("wait");
	else if (!ChangeLobby(ownSeat, true, control))
		TakeRemark(-1, options.name, control);
	UpdateStatus(true);
}

void HostSession::TakeRemark(PlayerId seat, const std::string& name, const Control& message)
{
	const std::string type = message.Text("type");
	json::object remark{{"type", type}, {"from", fmt::format("{} ({})", name, seat < 0 ? "host" : DescribeSeat(seat))},
		{"player", seat < 0 ? ownSeat : seat}};
	if (type == "chat")
		remark["text"] = ToPlainText(message.Text("text"), limits::ChatLength);
	else if (type == "flare")
		remark.insert({{"x", message.Number("x")}, {"z", message.Number("z")}});
	else if (type == "pause")
		remark["paused"] = message.Flag("paused");
	else if (type == "speed")
		remark["percent"] = seat < 0 ? message.Whole("percent") : std::clamp(message.Whole("percent"), 25U, 400U);
	else
		throw Error("it sent a message of no known type");
	if (seat == 0 && type != "chat")
		return;
	Broadcast(remark);
	ApplyRemark(Control(remark));
}

void HostSession::Play(double seconds, const std::function<bool()>& afterTick)
{
	Judge();
	if (outcome)
		return;
	Hotload();
	const Stopwatch watch;
	const auto step = [&] { return RunNext() && afterTick(); };
	while (speed == FullSpeed && watch.Seconds() < FrameClock::TickBudget / 5 && step())
		continue;
	clock.Bank(seconds, speed);
	clock.Run(GetTickSeconds(), step, [&] { return watch.Seconds(); });
	Judge();
	if (!outcome && !IsInDoubt())
		Autosave("host");
	const auto isDone = [&](const auto& entry) {
		return !entry.second.IsInMatch() || entry.second.checked >= lastTick;
	};
	if (outcome || agreed < lastTick || !std::ranges::all_of(guests, isDone))
		return;
	if (!options.save.empty())
		KeepSave(match->TakeSnapshot(), "host");
	Finish(0, "");
}

bool HostSession::CanRun()
{
	const std::uint32_t tick = match->GetTick();
	// At full speed nobody could catch up, so the match waits for all who answer.
	const auto holdsUp = [&](const auto& entry) {
		const Guest& guest = entry.second;
		return (guest.isAwaited && guest.stage == Guest::Stage::Loading && tick == firstTick) ||
			(speed == FullSpeed && guest.IsInMatch() && tick >= guest.checked + GetLead() &&
				guest.sinceProgress.Seconds() < 2);
	};
	return !paused && tick < lastTick && tick < agreed + GetLead() && !(waitsForDropped && FindAbsentPlayer() > 0) &&
		std::ranges::none_of(guests, holdsUp);
}

bool HostSession::RunNext()
{
	if (!CanRun())
		return false;
	const std::uint32_t tick = match->GetTick() + 1;
	std::vector<Command> given = std::move(orders[tick]);
	orders.erase(tick);
	for (const Command& command : given)
		if (Guest* sender = FindGuest(command.player); sender && sender->ordersWaiting > 0)
			--sender->ordersWaiting;
	if (options.commands.contains(tick))
		std::ranges::copy(options.commands.at(tick), std::back_inserter(given));
	const TickInput input = match->Decide(std::move(given));
	RunTick(input);
	// A window plays on after the end, as it does alone.
	if (match->GetResult() && options.headless)
		lastTick = tick;
	pastHashes[tick] = match->GetHash();
	const std::string& encoded = pastTicks[tick] = EncodeTick({input, match->GetStatesToShare()});
	for (auto& [id, guest] : guests)
		if (guest.IsInMatch() && guest.stage != Guest::Stage::Suspect)
			SendTick(guest, tick, encoded);
	return true;
}

void HostSession::SendTick(Guest& guest, std::uint32_t tick, const std::string& encoded)
{
	ByteWriter out;
	out.PutVarint(tick);
	out.PutVarint(guest.toldChecked = guest.checked);
	out.PutBytes(encoded);
	transport.Send(guest.id, MakePacket(Packet::Tick, out.View()));
}

void HostSession::Hotload()
{
	if (hotloader && !IsInDoubt() && match->GetTick() < lastTick)
		hotloader->Poll(*match, std::chrono::milliseconds(0));
}

void HostSession::UpdateStatus(bool hasChanged)
{
	constexpr double LineEvery = 5;
	if (!hasChanged && sinceStatus.Seconds() < 1)
		return;
	sinceStatus = {};
	json::array list;
	json::object attributes = host.attributes;
	std::string line = fmt::format("tick {}, agreed {}", match ? match->GetTick() : 0, agreed);
	for (PlayerId player = 1; player <= std::ssize(seats); ++player)
	{
		const Seat& seat = SeatOf(player);
		const Guest* guest = FindGuest(player);
		const char* state = IsOpen(player) ? "open"
			: !seat.computer.empty()       ? "computer"
			: guest || player == ownSeat   ? "here"
										   : "dropped";
		const std::uint32_t latency = guest ? transport.GetLatency(guest->id) : 0;
		list.push_back({{"player", player}, {"name", seat.name}, {"state", state}, {"team", seat.team},
			{"ready", seat.ready}, {"computer", seat.computer}, {"options", PlayerDataOf(attributes, player)},
			{"latency", latency}, {"agreed", guest ? guest->checked : agreed}});
		line += fmt::format(
			"; player {} {}", player, guest ? fmt::format("{} ms, agreed {}", latency, guest->checked) : state);
	}
	const auto observers = std::ranges::count_if(
		guests, [](const auto& entry) { return entry.second.IsAdmitted() && entry.second.seat == 0; });
	status = {{"type", "status"}, {"game", files.GetMods().back().name}, {"port", transport.GetPort()}, {"seats", list},
		{"settings", SettingsOf(attributes)}, {"observers", observers}, {"isSave", host.saved.has_value()},
		{"waits", waitsForDropped}, {"absent", match ? FindAbsentPlayer() : 0}};
	Broadcast(status);
	if (match && sinceStatusLine.Seconds() >= LineEvery)
	{
		sinceStatusLine = {};
		Report("status", line, {{"tick", match->GetTick()}, {"agreed", agreed}, {"seats", list}});
	}
}

void HostSession::Broadcast(const json::object& message)
{
	const std::string packet = MakeControl(message);
	for (const auto& [id, guest] : guests)
		if (guest.IsAdmitted())
			transport.Send(id, packet);
}

void HostSession::Announce(const char* event, const std::string& text, json::object details)
{
	Report(event, text, std::move(details));
	Broadcast({{"type", "news"}, {"text", ToPlainText(text, 2000)}, {"desync", std::string_view(event) == "desync"}});
}

void HostSession::Drop(Guest& guest, const std::string& reason)
{
	const char* verb = guest.IsAdmitted() ? "dropped" : "refused";
	transport.Send(guest.id,
		MakeControl({{"type", "end"}, {"failed", true},
			{"reason", fmt::format("{} by the host: {}", verb, ToPlainText(reason, 2000))}}));
	Forget(guest, fmt::format("was {}: {}", verb, reason));
}

void HostSession::Interrupt()
{
	if (match)
		KeepSave(match->TakeSnapshot(), "host");
	Finish(0, "the host was stopped");
}

void HostSession::Finish(int exitStatus, const std::string& reason)
{
	for (const auto& [id, guest] : guests)
	{
		transport.Send(id, MakeControl({{"type", "checked"}, {"tick", guest.checked}}));
		const bool missedIt = !guest.IsInMatch() && reason.empty();
		transport.Send(id,
			MakeControl({{"type", "end"}, {"failed", exitStatus != 0 || missedIt},
				{"reason", missedIt ? "the match is over" : ToPlainText(reason, 2000)}}));
	}
	End(exitStatus, reason);
	transport.Close();
}

json::object HostSession::Describe()
{
	json::object description = NetworkSession::Describe();
	description.insert({{"seat", ownSeat}, {"isHost", true}, {"progress", nullptr}});
	return description;
}

} // namespace maniple
