#include "game/ai/ComputerPlayers.h"

#include "game/ai/BotHost.h"
#include "game/ai/ScriptedPlayer.h"
#include "simulation/commands/TickInput.h"

namespace maniple
{
namespace
{

constexpr std::string_view ScriptedPrefix = "ai:";
constexpr std::string_view OrdersPrefix = "orders:";
constexpr const char* BotsKey = "bots";

std::string KeyOf(std::string_view prefix, PlayerId player)
{
	return fmt::format("{}{}", prefix, player);
}

ComputerSeats InferSeats(World& world, const ComputerStates& states)
{
	// A client had no states to put in its save.
	if (states.empty() && world.GetAttributes() != world.GetComponentManager().GetAttributes().GetHashedJson())
		return ComputerPlayers::FindSeats(world);
	ComputerSeats seats = BotHost::FindSeats(world);
	for (const auto& [key, bytes] : states)
		if (key.starts_with(ScriptedPrefix))
			seats[std::atoi(key.c_str() + ScriptedPrefix.size())] = ScriptedPlayer::NameIn(bytes);
	return seats;
}

} // namespace

ComputerSeats ComputerPlayers::FindSeats(World& world)
{
	ComputerSeats seats = BotHost::FindSeats(world);
	seats.merge(FindComputerSeats(ParseJson(world.GetAttributes(), {})));
	return seats;
}

ComputerPlayers::ComputerPlayers(World& played, SavedComputers saved, Mode chosen, const ComputerSeats& more) :
	world(&played), mode(chosen), seats(saved.seats ? std::move(*saved.seats) : InferSeats(played, saved.states))
{
	seats.insert(more.begin(), more.end());
	if (mode == Mode::Known)
	{
		unusedStates = std::move(saved.states);
		return;
	}
	const std::uint32_t seed = FindComputerSeed(ParseJson(played.GetAttributes(), {}));
	const ComputerSeats botSeats = BotHost::FindSeats(played);
	std::vector<PlayerId> botPlayers;
	for (const auto& [player, name] : seats)
	{
		if (botSeats.contains(player))
		{
			botPlayers.push_back(player);
			continue;
		}
		// The first draws of neighbouring seeds are alike, so the match's seed is spread first.
		const Random random = Random::FromSeed(seed * 2654435761U + static_cast<std::uint32_t>(player));
		scripted[player] = std::make_unique<ScriptedPlayer>(played.GetSetup(), played.GetData().files, player, name,
			random, saved.states[KeyOf(ScriptedPrefix, player)]);
		if (const auto given = saved.states.find(KeyOf(OrdersPrefix, player)); given != saved.states.end())
		{
			ByteReader in(given->second);
			orders[player] = ReadCommands(in);
		}
	}
	if (botPlayers.empty())
		return;
	bots = std::make_unique<BotHost>(played, std::move(botPlayers), Random::FromSeed(seed), saved.states[BotsKey]);
	if (saved.states[BotsKey].empty())
		Attempt("a bot", [&] { bots->Start(); });
}

ComputerPlayers::~ComputerPlayers() = default;

void ComputerPlayers::Attempt(const std::string& who, const std::function<void()>& action) const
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
				Attempt(fmt::format("the computer player {}:{}", player, seats.at(player)),
					[&] { entry.second->Think(*world, given); });
				orders[player] = std::move(given);
			}
		});
	std::vector<Command> all = bots ? bots->GetOrders() : std::vector<Command>();
	for (const auto& [player, given] : orders)
		all.insert(all.end(), given.begin(), given.end());
	return all;
}

void ComputerPlayers::AfterTick(ComputerStates sent)
{
	unusedStates = std::move(sent);
	orders.clear();
	for (const auto& [player, mind] : scripted)
		mind->Tell(world->GetEvents());
	if (bots)
		RunSection(world->GetSetup(), "bots", [&] { Attempt("a bot", [&] { bots->Think(); }); });
}

void ComputerPlayers::MoveTo(World& next)
{
	// Bots share objects with the world's realm. Scripted players hold nothing of it.
	if (bots)
		bots = std::make_unique<BotHost>(next, bots->GetPlayers(), Random(), bots->Save());
	world = &next;
}

SavedComputers ComputerPlayers::Save()
{
	SavedComputers saved{seats, unusedStates};
	for (const auto& [player, mind] : scripted)
		saved.states[KeyOf(ScriptedPrefix, player)] = mind->Save();
	for (const auto& [player, given] : orders)
	{
		ByteWriter out;
		WriteCommands(out, given);
		saved.states[KeyOf(OrdersPrefix, player)] = out.View();
	}
	if (bots)
		saved.states[BotsKey] = bots->Save();
	return saved;
}

SavedComputers ComputerPlayers::SaveFor(const ComputerSeats& wanted)
{
	const auto nameIn = [](const ComputerSeats& all, PlayerId player) {
		return all.contains(player) ? all.at(player) : "";
	};
	for (const auto& [player, name] : BotHost::FindSeats(*world))
		if (nameIn(seats, player) != nameIn(wanted, player))
			throw Error("seat {} is a bot's, which keeps it for the whole match", player);
	SavedComputers saved{wanted, Save().states};
	for (const auto& [player, name] : seats)
		if (name != nameIn(wanted, player))
			for (const std::string_view prefix : {ScriptedPrefix, OrdersPrefix})
				saved.states.erase(KeyOf(prefix, player));
	return saved;
}

} // namespace maniple
