#include "core/Text.h"
#include "network/HostSession.h"
#include "network/Secrets.h"

namespace maniple
{

namespace
{

json::array ListAt(const json::value& parent, std::string_view pointer)
{
	json::error_code ignored;
	const json::value* list = parent.find_pointer(pointer, ignored);
	return list && list->is_array() ? list->get_array() : json::array();
}

/// Only what the game offers is taken, or a guest could choose a value with which the match cannot start.
void ChooseOption(json::object& entry, const Control& message, const FileSystem& files)
{
	const std::string path = "gui/game.json";
	const std::string key = message.Text("key");
	const auto holds = [](const json::value& object, const char* field, const json::value& value) {
		return object.is_object() && object.get_object().contains(field) && object.at(field) == value;
	};
	for (const json::value& option :
		ListAt(ParseJson(files.TryRead(path).value_or("{}"), {path}), "/setup/seatOptions"))
		for (const json::value& choice : ListAt(option, "/choices"))
			if (holds(option, "key", json::value(key)) && holds(choice, "value", message.Get("value")))
			{
				entry[key] = message.Get("value");
				return;
			}
	throw Error("this game offers no such choice for a seat");
}

} // namespace

std::unique_ptr<Match> HostSession::OpenMatch(const WorldSetup& setup, const json::object& attributes) const
{
	return host.saved ? std::make_unique<Match>(
							setup, files, *host.saved, LoadOptions{.moreComputers = FindComputerSeats(attributes)})
					  : std::make_unique<Match>(setup, files, attributes);
}

void HostSession::ArrangeSeats()
{
	// A broken mod or save is found now, and not when everyone has come.
	WorldSetup quiet = context.setup;
	quiet.log = {};
	const std::unique_ptr<Match> trial = OpenMatch(quiet, host.attributes);
	lobbyContent = ContentToJson(*trial->GetManifest(), trial->GetFiles().GetChanges());
	const ComputerSeats computers = host.saved ? trial->GetComputerSeats() : FindComputerSeats(host.attributes);
	const PlayerId count = std::max({ownSeat + host.joiners + static_cast<PlayerId>(computers.size()),
		computers.empty() ? 0 : computers.rbegin()->first,
		host.saved ? CountPlayers(ParseJson(trial->GetWorld().GetAttributes(), {})) : 0});
	if (count > limits::Players || computers.contains(ownSeat))
		throw Error("{}",
			count > limits::Players
				? fmt::format("this makes {} seats, and a match has at most {}", count, limits::Players)
				: "seat 1 is the host's; give the computer another, or add --dedicated");
	seats.resize(static_cast<std::size_t>(count));
	for (const auto& [player, name] : computers)
		SeatOf(player).computer = name;
	if (ownSeat > 0)
		SeatOf(ownSeat) = {ToPlainText(options.name, limits::NameLength), "", "", 0, true};
}

void HostSession::Welcome(PeerId id)
{
	guests[id].id = id;
	const auto isStranger = [](const auto& entry) { return !entry.second.IsAdmitted(); };
	if (static_cast<std::size_t>(std::ranges::count_if(guests, isStranger)) <= limits::Strangers)
		return;
	const auto leastFar = std::ranges::min_element(guests, {}, [](const auto& entry) { return entry.second.stage; });
	Drop(leastFar->second, "too many are connecting at once");
}

void HostSession::Handshake(Guest& guest, const Control& message)
{
	using Stage = Guest::Stage;
	const std::string type = message.Text("type");
	if (guest.stage == Stage::Greeting && type == "hello")
	{
		guest.name = ToPlainText(Trim(message.Text("name")), limits::NameLength);
		if (message.Text("version") != MANIPLE_VERSION)
			throw Error(
				"the host runs Maniple {}, and not {}", MANIPLE_VERSION, ToPlainText(message.Text("version"), 20));
		guest.challenge = MakeSecret();
		transport.Send(guest.id,
			MakeControl({{"type", "challenge"}, {"password", !stretchedPassword.empty()}, {"salt", salt},
				{"challenge", guest.challenge}}));
		guest.stage = Stage::Asking;
	}
	else if (guest.stage == Stage::Asking && type == "request" && message.Get("keys").is_array())
	{
		if (!stretchedPassword.empty() &&
			!AreSameSecret(message.Text("proof"), Prove(stretchedPassword, guest.challenge)))
			throw Error("the password is wrong or missing");
		for (const json::value& key : message.Get("keys").get_array())
			if (key.is_string() && std::ssize(guest.keys) < limits::Players)
				guest.keys.emplace_back(key.get_string());
		guest.observes = message.Flag("observe");
		guest.insists = message.Flag("insist");
		transport.Send(guest.id,
			MakeControl({{"type", "content"}, {"mods", StampsToJson(match ? match->GetStamps() : StampMods(files))},
				{"content",
					match ? ContentToJson(*match->GetManifest(), match->GetFiles().GetChanges()) : lobbyContent}}));
		guest.stage = Stage::Comparing;
	}
	else if (guest.stage == Stage::Comparing && type == "content")
	{
		if (const std::string differences = message.Text("differences"); !differences.empty())
			throw Error("the mods are not the same: {}", differences);
		guest.stage = Stage::Queuing;
		guest.sinceProgress = {};
	}
	else
		throw Error("it sent a message out of turn");
}

void HostSession::TrySeating(Guest& guest)
{
	// A live client is heard from at least twice a second.
	constexpr std::uint32_t DeadAfterMs = 1500;
	constexpr double LongestQueue = 3;
	if (guest.observes)
	{
		const auto isObserver = [](const auto& entry) { return entry.second.IsAdmitted() && entry.second.seat == 0; };
		if (static_cast<std::size_t>(std::ranges::count_if(guests, isObserver)) >= limits::Observers)
			return Drop(guest, fmt::format("the match has its {} observers", limits::Observers));
		return Admit(guest, 0);
	}
	bool knowsKey = false;
	for (PlayerId player = 1; player <= std::ssize(seats); ++player)
	{
		if (std::ranges::none_of(
				guest.keys, [&](const std::string& key) { return AreSameSecret(key, SeatOf(player).key); }))
			continue;
		knowsKey = true;
		Guest* holder = FindGuest(player);
		if (holder && !guest.insists && transport.GetSilence(holder->id) < DeadAfterMs)
			continue;
		if (holder)
			Drop(*holder, "its seat was reclaimed with its key");
		return Admit(guest, player);
	}
	if (guest.insists && !knowsKey)
		return Drop(guest, "that key is to no seat of this match");
	for (PlayerId player = 1; player <= std::ssize(seats); ++player)
		if (IsOpen(player))
			return Admit(guest, player);
	if (!knowsKey || guest.sinceProgress.Seconds() > LongestQueue)
		Drop(guest, "no seat is free; reclaim yours with --key, or watch with --observe");
}

void HostSession::Admit(Guest& guest, PlayerId seat)
{
	guest.seat = seat;
	guest.stage = Guest::Stage::Lobby;
	const bool isBack = seat > 0 && !SeatOf(seat).key.empty();
	if (seat > 0 && !isBack)
		SeatOf(seat).key = MakeSecret();
	if (seat > 0)
		SeatOf(seat).name = guest.name;
	transport.Send(guest.id,
		MakeControl(
			{{"type", "seat"}, {"seat", seat}, {"key", seat > 0 ? SeatOf(seat).key : ""}, {"watch", host.watch}}));
	Announce("join", fmt::format("{} has {} as {}", guest.name, isBack ? "rejoined" : "joined", DescribeSeat(seat)),
		{{"player", seat}, {"name", guest.name}});
	UpdateStatus(true);
}

void HostSession::Forget(Guest& guest, const std::string& why)
{
	const PlayerId seat = guest.seat;
	const bool wasAdmitted = guest.IsAdmitted();
	const std::string text = fmt::format("{} {}", wasAdmitted ? guest.Describe() : "a client", why);
	if (seat > 0 && !match)
		SeatOf(seat) = {};
	transport.Drop(guest.id);
	guests.erase(guest.id);
	if (!wasAdmitted)
		return Report("refused", text);
	Announce("leave", text + (seat > 0 && match && waitsForDropped && agreed < lastTick ? "; the match waits" : ""),
		{{"player", seat}});
	UpdateStatus(true);
}

void HostSession::TendDoor()
{
	constexpr double LongestStall = 60;
	std::vector<PeerId> ids;
	for (const auto& [id, guest] : guests)
		ids.push_back(id);
	for (const PeerId id : ids)
	{
		if (!guests.contains(id))
			continue;
		Guest& guest = guests.at(id);
		const bool owesWork = guest.IsInMatch() &&
			(guest.stage != Guest::Stage::Playing || guest.checked + guest.hashes.size() < match->GetTick());
		if (guest.stage == Guest::Stage::Queuing)
			TrySeating(guest);
		else if (guest.stage == Guest::Stage::Suspect && !guest.inquiry)
			Drop(guest, "it keeps going out of sync");
		else if (!guest.IsAdmitted() && guest.sinceProgress.Seconds() > limits::HandshakeSeconds)
			Drop(guest, "it took too long to join");
		else if (guest.stage == Guest::Stage::Lobby && match && !IsInDoubt())
			SendState(guest, *FindPast(agreed));
		else if (owesWork &&
			(guest.sinceProgress.Seconds() > LongestStall ||
				(!pastHashes.empty() && guest.checked + 1 < pastHashes.begin()->first)))
			Drop(guest, "it has fallen too far behind");
		else if (guest.IsAdmitted() && !owesWork)
			guest.sinceProgress = {};
	}
	const auto isReady = [](const Seat& seat) { return seat.ready && !seat.key.empty(); };
	if (!match && options.headless && std::ranges::count_if(seats, isReady) >= host.joiners)
		Start();
	if (discovery)
		discovery->Announce(
			{{"name",
				 fmt::format("{}: {}", ToPlainText(options.name, limits::NameLength), files.GetMods().back().name)},
				{"port", transport.GetPort()}, {"state", match ? "playing" : "in the lobby"},
				{"password", !stretchedPassword.empty()}});
}

bool HostSession::ChangeLobby(PlayerId sender, bool isHost, const Control& message)
{
	const std::string type = message.Text("type");
	constexpr std::array Known{"ready", "team", "computer", "seats", "settings", "option", "start", "wait"};
	if (std::ranges::find(Known, type) == Known.end())
		return false;
	if (match || (sender == 0 && !isHost))
		return true;
	const PlayerId seat = isHost && message.Get("player").is_number()
		? static_cast<PlayerId>(std::clamp<std::size_t>(message.Whole("player"), 1, seats.size()))
		: sender;
	const bool canArrange = isHost && !host.saved;
	if (type == "ready" && seat > 0)
		SeatOf(seat).ready = message.Flag("ready");
	else if (type == "team" && seat > 0 && !host.saved)
		SeatOf(seat).team = std::min<std::uint32_t>(message.Whole("team"), limits::Players / 2);
	else if (type == "computer" && canArrange && seat != ownSeat && SeatOf(seat).key.empty())
	{
		const std::string name = message.Text("name");
		if (!name.empty() && files.List(fmt::format("simulation/ai/{}/", name), ".js", false).empty())
			throw Error("this game has no computer player {}", Quote(name));
		SeatOf(seat).computer = name;
	}
	else if (type == "seats" && canArrange && (message.Whole("count") > seats.size() || seats.back().key.empty()))
		seats.resize(std::clamp<std::size_t>(
			message.Whole("count"), std::max<std::size_t>(seats.size() - 1, 1), limits::Players));
	else if (type == "settings" && canArrange && message.Get("settings").is_object())
		for (const auto& [key, value] : message.Get("settings").get_object())
			SettingsOf(host.attributes)[key] = value;
	else if (type == "option" && seat > 0 && !host.saved)
		ChooseOption(PlayerDataOf(host.attributes, seat), message, files);
	else if (type == "start" && isHost)
	{
		if (std::ranges::any_of(seats, [](const Seat& each) { return !each.key.empty() && !each.ready; }))
			throw Error("not everyone is ready");
		Start();
	}
	UpdateStatus(true);
	return true;
}

void HostSession::Start()
{
	json::object attributes = host.attributes;
	for (std::size_t i = 0; i < seats.size(); ++i)
	{
		json::object& entry = PlayerDataOf(attributes, static_cast<PlayerId>(i + 1));
		entry["Name"] = seats[i].name;
		entry["Team"] = static_cast<int>(seats[i].team) - 1;
		entry["AI"] = seats[i].computer.empty() ? json::value(false) : json::value(seats[i].computer);
	}
	json::value& players = SettingsOf(attributes)["PlayerData"];
	(players.is_array() ? players.get_array() : players.emplace_array()).resize(seats.size());
	SettingsOf(attributes)["Players"] = seats.size();
	attributes["beforeLobby"] = host.attributes;
	Adopt(OpenMatch(context.setup, attributes), "host");
	agreed = firstTick = match->GetTick();
	pastHashes[agreed] = match->GetHash();
	if (options.ticks)
		lastTick =
			static_cast<std::uint32_t>(std::min<std::uint64_t>(std::uint64_t{firstTick} + *options.ticks, UINT32_MAX));
	if (match->GetResult() && options.headless)
		lastTick = firstTick;
	if (host.watch)
		hotloader.emplace(files, context.setup.log).CatchUp(*match);
	Report("start", fmt::format("the match starts after tick {}", firstTick), {{"tick", firstTick}});
	for (auto& [id, guest] : guests)
		if (guest.IsAdmitted())
		{
			SendState(guest, *history.back(), !host.saved);
			guest.isAwaited = true;
		}
}

Guest* HostSession::FindGuest(PlayerId seat)
{
	const auto found =
		std::ranges::find_if(guests, [&](const auto& entry) { return seat > 0 && entry.second.seat == seat; });
	return found == guests.end() ? nullptr : &found->second;
}

PlayerId HostSession::FindAbsentPlayer()
{
	for (PlayerId player = 1; player <= std::ssize(seats); ++player)
		if (const Guest* guest = FindGuest(player);
			!SeatOf(player).key.empty() && (!guest || guest->stage < Guest::Stage::Playing))
			return player;
	return 0;
}

} // namespace maniple
