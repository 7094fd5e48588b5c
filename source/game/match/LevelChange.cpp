#include "game/match/LevelChange.h"

#include "components/transitions/Levels.h"
#include "core/Text.h"
#include "game/maps/MapSetup.h"

namespace maniple
{
namespace
{

/// The match's errors have been forgiven since its first tick, and a replay must do as the match did.
WorldSetup SetupAfterStart(const World& old)
{
	WorldSetup setup = old.GetSetup();
	setup.strictLoad = false;
	return setup;
}

/// Gives a new world what outlives the old one.
void HandOverLevels(World& old, World& next)
{
	Levels& levels = Service<Levels>(next);
	levels.ticksBefore = GetMatchTick(old) - next.GetTick();
	levels.saves = Service<const Levels>(old).saves;
	for (const Event& event : old.GetEvents())
		next.Emit(event);
}

/// The new world's computer players, but a seat that has changed hands since the old one began stays as it is.
ComputerSeats CarrySeats(World& old, World& next, const ComputerSeats& now)
{
	const ComputerSeats first = ComputerPlayers::FindSeats(old);
	ComputerSeats seats = ComputerPlayers::FindSeats(next);
	for (const auto& [player, name] : first)
		if (!now.contains(player))
			seats.erase(player);
	for (const auto& [player, name] : now)
		if (!first.contains(player) || first.at(player) != name)
			seats[player] = name;
	return seats;
}

json::object MakeLevelAttributes(const World& old, json::object attributes, const LevelRequest& request)
{
	std::string map;
	if (request.kind == LevelRequest::Kind::LoadLevel)
	{
		map = FindMapFile(old.GetSetup().natives, old.GetData().files, request.name);
		if (!IsRuleFile(map))
			throw Error(
				"{} cannot be a level, because players and replays do not compare it; move it under maps/levels/", map);
	}
	const auto change = [&](json::object& target) {
		if (!map.empty())
		{
			target["map"] = map;
			for (const char* ofOldLevel : {"carried", "mapScript", "settingsAreComplete"})
				target.erase(ofOldLevel);
		}
		if (!request.carried.empty())
			target["carried"] = ParseJson(request.carried, {});
		if (const json::value settings = request.settings.empty() ? json::value() : ParseJson(request.settings, {});
			settings.is_object())
			for (const auto& [key, value] : settings.get_object())
				SettingsOf(target)[key] = value;
	};
	change(attributes);
	if (json::value* before = attributes.if_contains("beforeLobby"); before && before->is_object())
		change(before->get_object());
	return attributes;
}

/// `saved` is the slot that the world came from, if any.
void EnterWorld(LevelChange& change, World& old, std::unique_ptr<World> next,
	std::shared_ptr<const json::object> attributes, const Snapshot* saved, Event event)
{
	// A world that cannot be hashed fails here, while the match still has the old one.
	next->GetComponentManager().Hash();
	if (change.keepsWorld)
		return old.Emit(std::move(event));
	next->Emit(std::move(event));
	if (attributes)
		change.attributes = std::move(attributes);
	ComputerSeats seats = CarrySeats(old, *next, change.computers.seats.value());
	change.computers =
		saved && saved->computers.seats == seats ? saved->computers : SavedComputers{std::move(seats), {}};
	change.newSlots.clear();
	change.world = std::move(next);
}

void StartLevel(LevelChange& change, World& old, const LevelRequest& request)
{
	const bool isRestart = request.kind == LevelRequest::Kind::RestartLevel;
	auto attributes = std::make_shared<const json::object>(MakeLevelAttributes(old, *change.attributes, request));
	auto next = std::make_unique<World>(SetupAfterStart(old), old.ShareData());
	StartWorld(*next, *attributes, {[&] { HandOverLevels(old, *next); }, isRestart});
	json::object data{{"level", GetLevelName(*next)}, {"restart", isRestart}};
	if (const json::value* carried = attributes->if_contains("carried"))
		data["carried"] = *carried;
	EnterWorld(change, old, std::move(next), std::move(attributes), nullptr, {"levelStarted", SerializeJson(data)});
}

Event MakeSlotEvent(const char* type, const LevelRequest& request)
{
	return {type, SerializeJson(json::object{{"name", request.name}})};
}

void LoadSlot(LevelChange& change, World& old, const LevelRequest& request)
{
	const auto slot = change.slots.find(request.name);
	if (slot == change.slots.end())
		throw Error("this match has no saved game {}", Quote(request.name));
	const Snapshot& saved = *slot->second;
	// Machines cannot agree on whether the files have changed since the slot was filled, so all assume that they have.
	std::unique_ptr<World> next = World::Load(SetupAfterStart(old), old.ShareData(), saved.state.Join(), true);
	HandOverLevels(old, *next);
	next->Enter([&] {
		CallIfDefined(*next, "ResumeGame",
			{request.carried.empty() ? ScriptValue() : next->GetRealm().ParseJson(request.carried)});
	});
	next->Settle();
	EnterWorld(change, old, std::move(next), saved.attributes, &saved, MakeSlotEvent("gameLoaded", request));
}

void DeleteSlot(LevelChange& change, World& world, const std::string& name)
{
	std::erase_if(Service<Levels>(world).saves, [&](const SavedGame& each) { return each.name == name; });
	std::erase(change.newSlots, name);
	change.slots.erase(name);
}

void FillSlot(LevelChange& change, World& world, const LevelRequest& request)
{
	ComponentManager& manager = world.GetComponentManager();
	const std::string hash = manager.Hash().hash.ToHex();
	Snapshot saved{.tick = GetMatchTick(world),
		.state = manager.Snapshot(),
		.computers = {change.computers.seats, {}},
		.attributes = change.attributes};
	DeleteSlot(change, world, request.name);
	Service<Levels>(world).saves.push_back({request.name, hash});
	change.slots[request.name] = std::make_shared<const Snapshot>(std::move(saved));
	change.newSlots.push_back(request.name);
	world.Emit(MakeSlotEvent("gameSaved", request));
}

void CarryOutRequest(LevelChange& change, World& world, const LevelRequest& request)
{
	using enum LevelRequest::Kind;
	if (request.kind == SaveGame)
		FillSlot(change, world, request);
	else if (request.kind == DeleteSavedGame)
		DeleteSlot(change, world, request.name);
	else if (request.kind == LoadGame)
		LoadSlot(change, world, request);
	else
		StartLevel(change, world, request);
}

} // namespace

void LevelChange::CarryOut(World& current)
{
	// What a new world asks for as it is set up waits for the end of its first tick, so this cannot go on for ever.
	for (const LevelRequest& request : std::exchange(Service<Levels>(current).requests, {}))
		try
		{
			CarryOutRequest(*this, world ? *world : current, request);
		}
		catch (const Error& error)
		{
			Diagnostic diagnostic = error.GetDiagnostic();
			if (diagnostic.where.file.empty())
				diagnostic.where = *request.where;
			else if (!request.where->file.empty())
				diagnostic.details += "\n  in what was asked for at " + request.where->Shown().ToString();
			diagnostic.details += fmt::format("\n  after tick {} of the match", GetMatchTick(current));
			if (!current.GetSetup().keepGoing || dynamic_cast<const FatalError*>(&error))
				throw MatchFailure(std::move(diagnostic));
			current.GetLog().Report(diagnostic);
		}
}

} // namespace maniple
