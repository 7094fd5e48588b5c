#include "network/server/Lockstep.h"

#include "network/match/Content.h"

#include <fmt/format.h>

namespace maniple
{
namespace
{

bool HoldsInfinity(const json::value& value)
{
	if (value.is_array())
		return std::ranges::any_of(value.get_array(), &HoldsInfinity);
	if (value.is_object())
		return std::ranges::any_of(value.get_object(), [](const auto& entry) { return HoldsInfinity(entry.value()); });
	return value.is_double() && !std::isfinite(value.get_double());
}

} // namespace

Lockstep::Lockstep(const HostOptions& chosen, SharedMatch& shared, Peers& connected, Transfers& bulk,
	const EventReporter& reporter, std::uint32_t number, std::function<Pace()> getPace) :
	host(chosen),
	match(shared), peers(connected), transfers(bulk), report(reporter), matchNumber(number), pace(std::move(getPace)),
	firstTick(shared->GetTick()), firstAttributes(shared->GetStartAttributes()), hashes{{firstTick, shared->GetHash()}}
{
}

void Lockstep::Handle(Peer& peer, const protocol::PlayerCommand& received, double now)
{
	if (received.match != matchNumber)
		return;
	// At full speed, game time outruns the clock, so only the limit on waiting commands applies.
	if (pace().speed != FullSpeed && !peer.commandRate.Allow(now))
		throw Error("it sent more than {} commands a second", limits::CommandsPerSecond);
	if (received.tick > std::uint64_t{match->GetTick()} + 2 * limits::MaxLeadTicks)
		throw Error("it sent a command for more than {} ticks ahead", 2 * limits::MaxLeadTicks);
	const json::value command = ParseJson(received.command, {});
	if (peer.seat == 0)
	{
		if (!std::exchange(peer.wasToldCannotCommand, true))
			peers.Send(peer, protocol::Notice{"an observer gives no orders, so they are ignored"});
		return;
	}
	if (HoldsInfinity(command))
	{
		const std::string text =
			fmt::format("a command of player {} holds a number that is not finite, and is ignored: {}", peer.seat,
				SanitiseText(received.command, limits::ChatLength));
		if (!std::has_single_bit(++ignoredCommands[peer.seat]))
			return;
		report("ignored", text, {{"tick", match->GetTick()}, {"player", peer.seat}});
		return peers.Send(peer, protocol::Notice{text});
	}
	if (waitingCommands[peer.seat] >= limits::WaitingCommands)
		throw Error("it has more than {} commands waiting", limits::WaitingCommands);
	++waitingCommands[peer.seat];
	commandsByTick[std::max(received.tick, match->GetTick() + 1)].push_back({peer.seat, SerializeJson(command)});
}

void Lockstep::AddHostCommand(Command command)
{
	constexpr double LongestTrip = 0.5;
	double latency = 0;
	for (const Peer& peer : peers)
		if (peer.isAwaited)
			latency = std::max(latency, std::min(peers.GetStatus(peer).latency, LongestTrip));
	std::uint32_t tick =
		match->GetTick() + 1 + static_cast<std::uint32_t>(latency * 500) / match->GetFiles().GetTickMs();
	for (const auto& [later, commands] : commandsByTick)
		if (std::ranges::find(commands, command.player, &Command::player) != commands.end())
			tick = std::max(tick, later);
	++waitingCommands[command.player];
	commandsByTick[tick].push_back(std::move(command));
}

void Lockstep::RunTick()
{
	const std::uint32_t tick = match->GetTick() + 1;
	std::vector<Command> given = std::move(commandsByTick[tick]);
	commandsByTick.erase(tick);
	for (const Command& command : given)
		--waitingCommands[command.player];
	if (host.commands.contains(tick))
		std::ranges::copy(host.commands.at(tick), std::back_inserter(given));
	TickInput input = match->Decide(std::move(given));
	RunOrRetry(input);
	hashes[tick] = match->GetHash();
	protocol::Tick& made = ticks[tick] = MakeTick(tick, input, match->GetStatesToShare());
	for (Peer& peer : peers)
		if (peer.IsInMatch() && peer.state != Peer::State::OutOfSync)
			SendTick(peer, made);
}

void Lockstep::RunOrRetry(TickInput& input)
{
	for (const std::uint32_t tick = match->GetTick() + 1; match.GetLatest().tick < tick;)
	{
		try
		{
			match.RunTick(input);
		}
		catch (const Error& error)
		{
			if (host.stopOnError || input.commands.empty() || !match.CanUndo())
				throw;
			report.log.Report(error.GetDiagnostic());
			const std::optional<PlayerId> sender = match->GetWorld().GetComponentManager().GetGuard().GetSender();
			std::set<PlayerId> senders;
			std::erase_if(input.commands, [&](const Command& command) {
				return (!sender || command.player == *sender) && (senders.insert(command.player), true);
			});
			match->Undo();
			peers.Announce("ignored",
				fmt::format("tick {} failed, and is run again without the commands of player{} {}", tick,
					senders.size() == 1 ? "" : "s", fmt::join(senders, ", ")),
				{{"tick", tick}, {"players", json::array(senders.begin(), senders.end())}});
			if (senders.size() == 1)
				CountFatalCommand(*senders.begin());
		}
	}
}

void Lockstep::CountFatalCommand(PlayerId player)
{
	// Each failed tick stalls the match while the host undoes it.
	if (Peer* peer = peers.FindInSeat(player); peer && ++fatalCommands[player] >= limits::FatalCommands)
		peers.Drop(*peer, fmt::format("its commands have made {} ticks fail", fatalCommands[player]));
}

void Lockstep::SendTick(Peer& peer, protocol::Tick& tick)
{
	tick.checked = peer.GetChecked();
	peer.toldChecked = peer.checked;
	peers.Send(peer, tick);
}

void Lockstep::SendState(Peer& peer, const std::shared_ptr<PastState>& state, double now, bool isFresh)
{
	protocol::InitialState begin{.epoch = ++peer.epoch,
		.match = matchNumber,
		.tick = state->tick,
		.firstTick = firstTick,
		.speed = pace().speed,
		.paused = pace().paused,
		.keepGoing = match->GetWorld().GetSetup().keepGoing};
	if (isFresh)
	{
		begin.attributes.value = match->GetStartAttributes();
		begin.content = DescribeContent(*match);
	}
	else
		transfers.SendState(peer, state);
	peers.Send(peer, begin);
	peer.SetState(Peer::State::Loading, now);
	peer.toldChecked = peer.checked = std::int64_t{state->tick} - 1;
	peer.hashes.clear();
	for (auto past = ticks.upper_bound(state->tick); past != ticks.end(); ++past)
		SendTick(peer, past->second);
}

std::shared_ptr<PastState> Lockstep::Recompute(std::uint32_t tick, const WorldSetup& setup) const
{
	constexpr auto External = ComputerPlayers::Mode::External;
	const FileSystem& files = match->GetFirstFiles();
	const Log::Mute mute(setup.log, Log::Mute::Level::Scripts);
	std::optional<Match> again;
	if (tick > firstTick)
	{
		again.emplace(setup, files, match.FindPast(tick - 1)->snapshot, LoadOptions{External, {}, false});
		again->Step(ReadInput(ticks.at(tick)));
	}
	else if (host.saved)
		again.emplace(setup, files, *host.saved, LoadOptions{External});
	else
		again.emplace(setup, files, firstAttributes, External);
	return std::make_shared<PastState>(*again);
}

void Lockstep::RunAgain()
{
	hashes[match->GetTick()] = match->GetHash();
	for (auto past = ticks.upper_bound(match->GetTick()); past != ticks.end(); ++past)
	{
		match.RunTick(ReadInput(past->second));
		hashes[past->first] = match->GetHash();
	}
}

const Digest* Lockstep::FindHash(std::int64_t tick) const
{
	const auto found = hashes.find(tick);
	return found == hashes.end() ? nullptr : &found->second;
}

void Lockstep::ForgetBefore(std::uint32_t tick)
{
	hashes.erase(hashes.begin(), hashes.lower_bound(tick));
	ticks.erase(ticks.begin(), ticks.lower_bound(tick));
}

} // namespace maniple
