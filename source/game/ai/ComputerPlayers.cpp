#include "game/ai/ComputerPlayers.h"

#include "game/ai/ScriptedPlayer.h"
#include "simulation/commands/TickInput.h"

namespace maniple
{
namespace
{

constexpr std::string_view ScriptedPrefix = "ai:";
constexpr std::string_view OrdersPrefix = "orders:";

std::string KeyOf(std::string_view prefix, PlayerId player)
{
	return fmt::format("{}{}", prefix, player);
}

ComputerSeats FindBotSeats(World& world)
{
	ComputerSeats seats;
	for (const BotKind& kind : world.GetSetup().natives.extensions.List<BotKind>())
		seats.merge(kind.findSeats(world));
	return seats;
}

/// For a save of format 2, which does not list the seats.
ComputerSeats InferSeats(World& world, const ComputerStates& states)
{
	// A client ran no computer players, so its save has no states. Attributes that are not the hashed ones show that
	// the match had a lobby, which wrote the seats into them.
	if (states.empty() && world.GetAttributes() != world.GetComponentManager().GetAttributes().GetHashedJson())
		return ComputerPlayers::FindSeats(world);
	ComputerSeats seats = FindBotSeats(world);
	for (const auto& [key, bytes] : states)
		if (key.starts_with(ScriptedPrefix))
			seats[std::atoi(key.c_str() + ScriptedPrefix.size())] = ScriptedPlayer::ReadName(bytes);
	return seats;
}

} // namespace

ComputerSeats ComputerPlayers::FindSeats(World& world)
{
	ComputerSeats seats = FindBotSeats(world);
	seats.merge(FindComputerSeats(ParseJson(world.GetAttributes(), {})));
	return seats;
}

ComputerPlayers::ComputerPlayers(World& played, SavedComputers saved, Mode chosen, const ComputerSeats& more) :
	world(&played), mode(chosen), seats(saved.seats ? std::move(*saved.seats) : InferSeats(played, saved.states))
{
	seats.insert(more.begin(), more.end());
	if (mode == Mode::External)
	{
		externalStates = std::move(saved.states);
		return;
	}
	const std::uint32_t seed = FindComputerSeed(ParseJson(played.GetAttributes(), {}));
	const ComputerSeats botSeats = FindBotSeats(played);
	for (const auto& [player, name] : seats)
	{
		if (botSeats.contains(player))
			continue;
		// Neighbouring seeds give similar first numbers, so the match's seed is scattered before the seat is added.
		const Random random = Random::FromSeed(seed * 2654435761U + static_cast<std::uint32_t>(player));
		scripted[player] = std::make_unique<ScriptedPlayer>(played.GetSetup(), played.GetData().files, player, name,
			random, saved.states[KeyOf(ScriptedPrefix, player)]);
		if (const auto given = saved.states.find(KeyOf(OrdersPrefix, player)); given != saved.states.end())
		{
			ByteReader in(given->second);
			orders[player] = ReadCommands(in);
		}
	}
	ComputerSeats unclaimed = seats;
	for (const BotKind& kind : played.GetSetup().natives.extensions.List<BotKind>())
	{
		std::vector<PlayerId> players;
		for (const auto& [player, name] : kind.findSeats(played))
			if (unclaimed.erase(player) > 0)
				players.push_back(player);
		if (players.empty())
			continue;
		const std::string& state = saved.states[kind.name];
		const auto create = [&] {
			bots.push_back({&kind, players, kind.create(played, players, Random::FromSeed(seed), state)});
		};
		// A match may go on without new bots whose scripts fail. Saved ones would lose their state.
		if (!state.empty())
			create();
		else
			RunGuarded("a bot", [&] {
				create();
				bots.back().group->Start();
			});
	}
}

ComputerPlayers::~ComputerPlayers() = default;

void ComputerPlayers::RunGuarded(const std::string& who, const std::function<void()>& action) const
{
	try
	{
		action();
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		diagnostic.details += fmt::format("\n  in {}, before tick {}", who, world->GetTick() + 1);
		if (!world->GetSetup().keepGoing || dynamic_cast<const FatalError*>(&error))
			throw Error(std::move(diagnostic));
		world->GetLog().Report(diagnostic);
	}
}

std::vector<Command> ComputerPlayers::GetOrders()
{
	if (orders.size() < scripted.size())
		RunSection(world->GetSetup(), "computers", [&] {
			for (const auto& entry : scripted)
			{
				const PlayerId player = entry.first;
				if (orders.contains(player))
					continue;
				std::vector<Command> given;
				RunGuarded(fmt::format("the computer player {}:{}", player, seats.at(player)),
					[&] { entry.second->Think(*world, given); });
				orders[player] = std::move(given);
			}
		});
	std::vector<Command> all;
	for (const Bots& each : bots)
		std::ranges::copy(each.group->GetOrders(), std::back_inserter(all));
	for (const auto& [player, given] : orders)
		all.insert(all.end(), given.begin(), given.end());
	return all;
}

void ComputerPlayers::AfterTick(ComputerStates sent)
{
	externalStates = std::move(sent);
	orders.clear();
	for (const auto& [player, script] : scripted)
		script->SetEvents(world->GetEvents());
	for (const Bots& each : bots)
		RunSection(world->GetSetup(), "bots", [&] { RunGuarded("a bot", [&] { each.group->Think(); }); });
}

void ComputerPlayers::MoveTo(World& next)
{
	// Bots hold objects of the world's realm, so they are made anew from their state. Scripted players hold none.
	std::vector<Bots> moved;
	for (const auto& [kind, players, group] : bots)
		moved.push_back({kind, players, kind->create(next, players, Random(), group->Save())});
	bots = std::move(moved);
	world = &next;
}

SavedComputers ComputerPlayers::Save()
{
	SavedComputers saved{seats, externalStates};
	for (const auto& [player, script] : scripted)
		saved.states[KeyOf(ScriptedPrefix, player)] = script->Save();
	for (const auto& [player, given] : orders)
	{
		ByteWriter out;
		WriteCommands(out, given);
		saved.states[KeyOf(OrdersPrefix, player)] = out.View();
	}
	for (const Bots& each : bots)
		saved.states[each.kind->name] = each.group->Save();
	return saved;
}

SavedComputers ComputerPlayers::SaveFor(const ComputerSeats& wanted)
{
	const auto nameIn = [](const ComputerSeats& all, PlayerId player) {
		return all.contains(player) ? all.at(player) : "";
	};
	for (const auto& [player, name] : FindBotSeats(*world))
		if (nameIn(seats, player) != nameIn(wanted, player))
			throw Error("seat {} is a bot's, which keeps it for the whole match", player);
	SavedComputers saved{wanted, Save().states};
	for (const auto& [player, name] : seats)
		if (name != nameIn(wanted, player))
			for (const std::string_view prefix : {ScriptedPrefix, OrdersPrefix})
				saved.states.erase(KeyOf(prefix, player));
	return saved;
}

void DropBotStates(ComputerStates& states, const NativeCatalog& natives)
{
	for (const BotKind& kind : natives.extensions.List<BotKind>())
		states.erase(kind.name);
}

} // namespace maniple
