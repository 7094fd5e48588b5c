#include "components/transitions/Levels.h"

#include "core/Text.h"
#include "files/Json.h"
#include "script/DefineApi.h"
#include "simulation/GameNatives.h"
#include "simulation/WorldExtensions.h"

namespace maniple
{
namespace
{

Levels& RequireLevels(World& world)
{
	if (!world.GetEntities().Find(SystemEntity))
		throw Error("levels and saved games cannot be used while scripts load");
	return Service<Levels>(world);
}

/// The slots as they will be once the requests so far have been carried out.
std::vector<std::string> ListSlotNames(const Levels& levels)
{
	std::vector<std::string> names;
	for (const SavedGame& saved : levels.saves)
		names.push_back(saved.name);
	for (const LevelRequest& request : levels.requests)
	{
		if (!request.ReplacesWorld())
			std::erase(names, request.name);
		if (request.kind == LevelRequest::Kind::SaveGame)
			names.push_back(request.name);
	}
	return names;
}

/// Throws for what JSON would drop or alter with no word. The value must have no cycle.
void RequirePlainData(Realm& realm, const ScriptValue& value, const std::string& path)
{
	constexpr std::string_view Advice = "give only numbers, strings, booleans, arrays and plain objects";
	if (value.IsFunction() || (value.IsNumber() && !std::isfinite(value.AsNumber())))
		throw Error("{} is {}; {}", path, value.IsFunction() ? "a function" : value.ToText(), Advice);
	if (!value.IsObject())
		return;
	const ScriptValue objectClass = realm.Global().Get("Object");
	// Only a plain object's prototype has none of its own.
	if (const ScriptValue prototype = objectClass.CallMethod("getPrototypeOf", {value});
		!value.IsArray() && prototype.IsObject() && objectClass.CallMethod("getPrototypeOf", {prototype}).IsObject())
		throw Error("{} is of the class {}; {}", path, prototype.Get("constructor").Get("name").ToText(), Advice);
	for (const std::string& key : value.Keys())
		RequirePlainData(realm, value.Get(key), fmt::format("{}.{}", path, key));
}

std::string ToCarriedJson(Realm& realm, const ScriptValue& value, const std::string& what)
{
	constexpr std::size_t MaxBytes = 256 << 10;
	if (value.IsUndefined())
		return {};
	std::string text = value.ToJson();
	if (text.size() > MaxBytes)
		throw Error("{} takes more than {} KiB as JSON; carry less", what, MaxBytes >> 10);
	// It must stay within the limit on nesting when it lies deep inside the attributes.
	if (!TryParseJson(fmt::format("[[[[{}]]]]", text)))
		throw Error("{} nests too deep", what);
	RequirePlainData(realm, value, what);
	return text;
}

void RequireSlotName(const std::string& name)
{
	constexpr std::size_t MaxLength = 32;
	if (name.empty() || name.size() > MaxLength ||
		name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
		throw Error(
			"{} is no name for a saved game; use 1 to {} small letters, digits, - and _", Quote(name), MaxLength);
}

void AddLevelRequest(World& world, LevelRequest::Kind kind, const std::string& name, const ScriptValue& carried = {},
	const ScriptValue& settings = {})
{
	using enum LevelRequest::Kind;
	Levels& levels = RequireLevels(world);
	if (ReadOnlyMode& mode = world.GetComponentManager().GetReadOnlyMode(); mode.IsReading())
		return mode.Refuse("asked to change the level or the saved games");
	Realm& realm = world.GetRealm();
	if (!settings.IsUndefined() && (!settings.IsObject() || settings.IsArray()))
		throw Error("the settings must be an object, not {}", settings.Describe());
	LevelRequest request{
		kind, name, ToCarriedJson(realm, carried, "carried"), ToCarriedJson(realm, settings, "settings")};
	request.where = realm.DescribeHere({}).where;
	const std::vector<std::string> slots = ListSlotNames(levels);
	const bool isKnown = std::ranges::find(slots, name) != slots.end();
	if (kind == SaveGame)
		RequireSlotName(name);
	if (kind == SaveGame && !isKnown && slots.size() >= Levels::MaxSaves)
		throw Error(
			"a match holds at most {} saved games; use a name again, or Engine.DeleteSavedGame", Levels::MaxSaves);
	if (kind == LoadGame && !isKnown)
		throw Error("this match has no saved game {}{}; Engine.ListSavedGames gives those that it has", Quote(name),
			Suggest(name, slots));
	// Two players may reach an exit in one tick, or a checkpoint.
	const bool isRepeat = request.ReplacesWorld()
		? std::ranges::any_of(levels.requests, &LevelRequest::ReplacesWorld)
		: !levels.requests.empty() && levels.requests.back().kind == kind && levels.requests.back().name == name;
	if (isRepeat || (kind == DeleteSavedGame && !isKnown))
		return;
	if (constexpr std::size_t MaxRequests = 4 * Levels::MaxSaves; levels.requests.size() >= MaxRequests)
		throw Error("games can be saved or deleted at most {} times in a tick", MaxRequests);
	levels.requests.push_back(std::move(request));
}

ScriptValue ReadAttribute(World& world, const char* key)
{
	const std::string& attributes = world.GetAttributes();
	return attributes.empty() ? ScriptValue() : world.GetRealm().ParseJson(attributes).Get(key);
}

void DefineLevelApi(World& world, const ScriptValue& engine)
{
	using enum LevelRequest::Kind;
	Realm& realm = world.GetRealm();
	DefineApi(realm, engine, "LoadLevel",
		{"(map: string, carried?: unknown, settings?: Record<string, unknown>): void",
			"After this tick, the match goes on in a new world on that map. `settings` replace those of the match."},
		[&world](const std::string& map, const ScriptValue& carried, const ScriptValue& settings) {
			AddLevelRequest(world, LoadLevel, map, carried, settings);
		});
	DefineApi(realm, engine, "RestartLevel",
		{"(carried?: unknown, settings?: Record<string, unknown>): void",
			"As `LoadLevel`, for this level. With no `carried`, it gets what it began with."},
		[&world](const ScriptValue& carried, const ScriptValue& settings) {
			AddLevelRequest(world, RestartLevel, "", carried, settings);
		});
	DefineApi(realm, engine, "GetCarried",
		{"(): any", "A copy of what was carried into this level, or `undefined`. It works in any `Init`."}, [&world] {
			RequireLevels(world);
			return ReadAttribute(world, "carried");
		});
	DefineApi(realm, engine, "SaveGame",
		{"(name: string): void",
			"After this tick, saves the world in a slot of the match. The window also writes a file."},
		[&world](const std::string& name) { AddLevelRequest(world, SaveGame, name); });
	DefineApi(realm, engine, "LoadGame",
		{"(name: string, carried?: unknown): void",
			"After this tick, goes back to the world in that slot, and calls the global `ResumeGame(carried)` in it."},
		[&world](
			const std::string& name, const ScriptValue& carried) { AddLevelRequest(world, LoadGame, name, carried); });
	DefineApi(realm, engine, "DeleteSavedGame",
		{"(name: string): void", "Empties a slot of the match. Its file stays."},
		[&world](const std::string& name) { AddLevelRequest(world, DeleteSavedGame, name); });
	DefineLevelReaders(realm, engine, [&world]() -> World& {
		// The match hands its slots to a new world only once that has its system components.
		if (world.GetEntities().IsBuilding() && world.GetEntities().GetNextId() == SystemEntity + 1)
			throw Error("this is not known yet in the Init of a system component; ask in InitGame, or later");
		return world;
	});
}

} // namespace

std::uint32_t GetMatchTick(World& world)
{
	const Levels* levels = Lookup<const Levels>(world).Find(SystemEntity);
	return world.GetTick() + (levels ? levels->ticksBefore : 0);
}

std::string GetLevelName(World& world)
{
	RequireLevels(world);
	const ScriptValue map = ReadAttribute(world, "map");
	const std::string path = map.IsString() ? map.ToText() : "";
	return path.substr(path.find('/') + 1);
}

bool HasLevelRequests(World& world)
{
	return !Service<const Levels>(world).requests.empty();
}

void DefineLevelReaders(Realm& realm, const ScriptValue& api, const std::function<World&()>& getWorld)
{
	DefineApi(realm, api, "GetLevel", {"(): string", "The name of the map, as `--map` takes it; empty with none."},
		[getWorld] { return GetLevelName(getWorld()); });
	DefineApi(realm, api, "ListSavedGames",
		{"(): string[]", "The slots of this match that `Engine.SaveGame` has filled; the latest comes last."},
		[getWorld] { return ListSlotNames(RequireLevels(getWorld())); });
}

void RegisterLevels(GameNatives& natives)
{
	natives.AddReplaceableComponent<Levels>();
	natives.AddExtension(EngineFunctions{&DefineLevelApi});
}

} // namespace maniple
