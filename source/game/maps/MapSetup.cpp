#include "game/maps/MapSetup.h"

#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "components/sight/Sight.h"
#include "components/terrain/Terrain.h"
#include "components/tiles/TiledReader.h"
#include "core/LoadProgress.h"
#include "core/Text.h"
#include "files/PlainText.h"
#include "game/maps/Attributes.h"
#include "game/maps/MapExtensions.h"
#include "game/maps/RandomMap.h"
#include "game/maps/TiledMap.h"
#include "simulation/LenientGame.h"
#include "simulation/bindings/EngineApi.h"

#include <set>

namespace maniple
{

extern const char* const MatchSettingsScript;

namespace
{

constexpr std::string_view MapFolder = "maps/";

bool IsRandomMap(std::string_view path)
{
	// An editor's jsconfig.json lies beside the scripts that it is for.
	return path.starts_with("maps/random/") && path.ends_with(".json") && !path.ends_with("/jsconfig.json");
}

/// Text maps, Tiled's maps, and then the formats that the program adds. Of two maps with one name, the earlier format
/// wins.
std::vector<MapFormat> ListFormats(const NativeCatalog& natives)
{
	std::vector<MapFormat> formats{
		{".map", [](const FileSystem& files, const std::string& path) { return ReadTextMap(files.Read(path), path); }}};
	for (const std::string_view suffix : TiledMapSuffixes)
		formats.push_back({std::string(suffix), &ReadTiledMapFile});
	std::ranges::copy(natives.extensions.List<MapFormat>(), std::back_inserter(formats));
	return formats;
}

std::optional<MapFormat> FindFormat(const NativeCatalog& natives, std::string_view path)
{
	for (MapFormat& format : ListFormats(natives))
		if (path.ends_with(format.suffix))
			return std::move(format);
	return std::nullopt;
}

std::string ChooseMap(const FileSystem& files, const json::value& attributes)
{
	const std::string fallback = FindDefaultMap(files);
	json::error_code ignored;
	const json::value* name = attributes.find_pointer("/map", ignored);
	name = name || fallback.empty() ? name : attributes.find_pointer("/settings/Map", ignored);
	return name && name->is_string() ? std::string(name->get_string()) : fallback;
}

json::object CompleteSettings(
	World& world, const json::value& given, const json::object& own, const char* type, std::uint32_t seed)
{
	// Neighbouring seeds give similar first numbers, so the seed is scattered first.
	Random random = Random::FromSeed(seed * 2654435761U);
	Realm realm(world.GetSetup().engine, world.GetLog(), random);
	if (IsLenientGame(world.GetSetup().natives.extensions, world.GetData().files))
		MakeLenient(realm, world.GetLog());
	const ScriptValue files = realm.NewObject();
	DefineFileApi(realm, files, world.GetData().files, world.GetLog(), true);
	std::vector<ScriptValue> steps;
	for (const SettingsScript& script : world.GetSetup().natives.extensions.List<SettingsScript>())
		steps.push_back(realm.RunInternal(script.name.c_str(), script.source, files));
	const ScriptValue settings =
		realm.RunInternal("settings", MatchSettingsScript, realm.NewArray(steps))
			.Call({realm.ParseJson(SerializeJson(given)), realm.ParseJson(SerializeJson(own)), realm.NewString(type)});
	return ParseJson(settings.ToJson(), {}).as_object();
}

json::object ReadRandomSettings(const NativeCatalog& natives, const FileSystem& files, const std::string& path)
{
	json::error_code ignored;
	const std::string text = files.Read(path);
	const json::value all =
		ParseJson(IsLenientGame(natives.extensions, files) ? DecodeWindowsBytes(text) : text, {path});
	const json::value* script = all.find_pointer("/settings/Script", ignored);
	if (!script || !script->is_string())
		throw Error({path}, R"(a random map needs {{"settings": {{"Script": "NAME.js"}}}})");
	return all.at("settings").get_object();
}

void StartSystem(World& world, const json::object& attributes, const LevelStart& level)
{
	// `Engine.GetCarried` reads the attributes, and must work in the `Init` of a system component.
	if (attributes.contains("carried"))
		world.GetComponentManager().GetAttributes().Set(SerializeJson(attributes));
	world.Start(attributes);
	if (level.afterSystem)
		level.afterSystem();
}

void PlaceLand(World& world, MapData& map, PlayerId players)
{
	Service<WaterManager>(world).SetWaterLevel(map.water, {world, SystemEntity});
	const std::int32_t tiles = (Service<Terrain>(world).land = std::move(map.land)).tiles;
	Service<Sight>(world).SetPlayerCount(players + 1);
	world.GetComponentManager().BroadcastMessage(TerrainChanged{0, 0, tiles, tiles});
	EntityStore& entities = world.GetEntities();
	for (EntityId entity = entities.Next(SystemEntity); entity != InvalidEntity; entity = entities.Next(entity))
		entities.NotifyChanged(entity);
}

void SetUpEntity(Entity entity, const MapEntity& given)
{
	if (const std::optional<IPosition> position = entity.Query<IPosition>())
	{
		position->JumpTo(given.place.x, given.place.y);
		position->SetYRotation(given.angle);
	}
	if (const std::optional<IOwnership> ownership = entity.Query<IOwnership>(); ownership && given.owner)
		ownership->SetOwner(*given.owner);
	if (given.finish)
		given.finish(entity);
}

/// Takes out the entities of players that the match lacks, which the scripts of a `LenientGame` never expect to meet.
void DropEntitiesOfMissingPlayers(const World& world, std::vector<MapEntity>& list, PlayerId players)
{
	const auto isOfMissing = [&](const MapEntity& given) { return given.owner > players; };
	if (const auto first = std::ranges::find_if(list, isOfMissing); first != list.end())
		world.GetLog().Warn(first->where,
			fmt::format("this entity is of player {}, and the match has {} players; it and any like it are left out",
				first->owner.value_or(0), players));
	std::erase_if(list, isOfMissing);
}

void PlaceEntities(World& world, std::vector<MapEntity> list, PlayerId players)
{
	EntityStore& entities = world.GetEntities();
	const EntityId firstFree = entities.GetNextId();
	for (const MapEntity& given : list)
		entities.ReserveIds(given.id + 1);
	if (IsLenientGame(world.GetSetup().natives.extensions, world.GetData().files))
		DropEntitiesOfMissingPlayers(world, list, players);
	std::set<std::string> missing;
	for (const MapEntity& given : list)
		world.Enter([&] {
			ReportLoading(
				LoadStage::Entities, static_cast<double>(&given - list.data()) / static_cast<double>(list.size()));
			world.Guard(InvalidEntity, [&] {
				try
				{
					world.GetComponentManager().GetTemplates().Get(given.templateName);
				}
				catch (const UnknownTemplate& error)
				{
					// A map may have thousands of one template.
					if (!missing.insert(given.templateName).second)
						return;
					throw Error(given.where, "{}", error.GetDiagnostic().message);
				}
				const bool keepsId = given.id >= firstFree && !entities.Find(given.id);
				SetUpEntity(
					{world, keepsId ? entities.AddAs(given.id, given.templateName) : entities.Add(given.templateName)},
					given);
			});
		});
}

} // namespace

std::vector<std::string> ListMaps(const NativeCatalog& natives, const FileSystem& files)
{
	std::vector<std::string> names;
	for (const std::string& path : files.List(MapFolder, "", true))
		if (IsMapFile(natives, path) || (IsRandomMap(path) && std::ranges::count(path, '/') == 2))
			names.push_back(path.substr(MapFolder.size(), path.rfind('.') - MapFolder.size()));
	std::ranges::sort(names);
	// A map may lie beside its export to another format.
	names.erase(std::unique(names.begin(), names.end()), names.end());
	return names;
}

std::string FindMapFile(const NativeCatalog& natives, const FileSystem& files, std::string name)
{
	if (name.starts_with(MapFolder))
		name.erase(0, MapFolder.size());
	const std::vector<std::string> names = ListMaps(natives, files);
	std::vector<std::string> suffixes;
	for (const MapFormat& format : ListFormats(natives))
		suffixes.push_back(format.suffix);
	suffixes.insert(suffixes.end(), {".json", ""});
	for (const std::string& suffix : suffixes)
		if (std::string path = fmt::format("{}{}{}", MapFolder, name, suffix); files.Exists(path) &&
			std::ranges::binary_search(names, path.substr(MapFolder.size(), path.rfind('.') - MapFolder.size())))
			return path;
	const auto inFolder =
		std::ranges::find_if(names, [&](const std::string& each) { return each.ends_with("/" + name); });
	std::string hint =
		inFolder == names.end() ? Suggest(name, names) : fmt::format("; did you mean {}?", Quote(*inFolder));
	if (hint.empty())
		hint = names.empty() ? "; these mods have none"
							 : fmt::format("; name one under maps/, such as {}", Quote(names.front()));
	throw Error("there is no map {}{}", Quote(name), hint);
}

bool IsMapFile(const NativeCatalog& natives, std::string_view path)
{
	// A random map's scripts keep their own data files, such as XML, beside them.
	return path.starts_with(MapFolder) && FindFormat(natives, path) &&
		(!path.starts_with("maps/random/") || path.ends_with(".map"));
}

MapData ReadMap(const NativeCatalog& natives, const FileSystem& files, const std::string& path, const Log& log)
{
	const std::optional<MapFormat> format = FindFormat(natives, path);
	if (!format)
		throw Error({path}, "this is no map file; give the map's name without an ending");
	MapData map = format->read(files, path);
	for (const Diagnostic& warning : map.warnings)
		log.Report(warning);
	return map;
}

std::string FindDefaultMap(const FileSystem& files)
{
	std::string name;
	for (const Mod& mod : files.GetMods())
		name = mod.defaultMap.empty() ? name : mod.defaultMap;
	return name;
}

void CallIfDefined(World& world, const char* name, std::initializer_list<ScriptValue> arguments)
{
	world.Guard(InvalidEntity, [&] {
		if (const ScriptValue function = world.GetRealm().Global().Get(name); function.IsFunction())
			function.Call(arguments);
		world.GetRealm().RunJobs();
	});
}

void StartWorld(World& world, const json::object& attributes, const LevelStart& level)
{
	const FileSystem& files = world.GetData().files;
	const std::string name = ChooseMap(files, attributes);
	if (name.empty())
		return StartSystem(world, attributes, level);
	ReportLoading(LoadStage::Map);
	const NativeCatalog& natives = world.GetSetup().natives;
	const std::string path = FindMapFile(natives, files, name);
	const char* type = IsRandomMap(path) ? "random" : path.starts_with("maps/skirmishes/") ? "skirmish" : "scenario";
	json::object completed = attributes;
	json::error_code ignored;
	const auto seed = SettingsOf(completed)["Seed"].to_number<std::uint32_t>(ignored);
	MapData map = IsRandomMap(path) ? MapData{ReadRandomSettings(natives, files, path)}
									: ReadMap(natives, files, path, level.isRestart ? Log() : world.GetLog());
	const bool isComplete = attributes.contains("settingsAreComplete") && attributes.at("settingsAreComplete") == true;
	const auto addMap = [&](json::object& target) {
		json::object merged =
			isComplete ? SettingsOf(target) : CompleteSettings(world, SettingsOf(target), map.settings, type, seed);
		if (IsRandomMap(path))
			merged["Script"] = map.settings["Script"];
		target["settings"] = std::move(merged);
		target["map"] = path.substr(0, path.rfind('.'));
		target["mapType"] = type;
		if (!Trim(map.script).empty())
			target["mapScript"] = map.script;
	};
	addMap(completed);
	// A hosted match hashes `beforeLobby` in place of its attributes. It needs the map's settings too, to give the hash
	// that the match has with no lobby.
	if (json::value* before = completed.if_contains("beforeLobby");
		before && before->is_object() && !world.GetSetup().usesFormat2Rules)
		addMap(before->get_object());
	json::object settings = SettingsOf(completed);
	const auto players = static_cast<PlayerId>(settings["PlayerData"].as_array().size());
	if (IsRandomMap(path))
		map = GenerateMap(world.GetSetup(), world.GetData(), settings, seed);

	// A map's scripts may make thousands of entities at once, so they get six times the time limit of a tick.
	const ScriptEngine::TimedScope timed(world.GetSetup().engine, 6);
	StartSystem(world, completed, level);
	// All the set-up functions get this one object. What `LoadPlayerSettings` leaves in it becomes
	// `InitAttributes.settings`.
	const ScriptValue shared = world.GetRealm().ParseJson(SerializeJson(settings));
	world.Enter([&] {
		CallIfDefined(world, "LoadPlayerSettings", {shared, ScriptValue::Boolean(true)});
		completed["settings"] = ParseJson(shared.ToJson(), {});
		world.GetComponentManager().GetAttributes().Set(SerializeJson(completed));
		map.tiles ? PlaceTiles(world, path, map) : PlaceLand(world, map, players);
	});
	PlaceEntities(world, std::move(map.entities), players);
	ReportLoading(LoadStage::Players);
	world.Enter([&] {
		CallIfDefined(world, "LoadMapSettings", {shared});
		world.GetComponentManager().GetAttributes().RunMapScripts();
		CallIfDefined(world, "PreInitGame", {});
	});
	world.Enter([&] { CallIfDefined(world, "InitGame", {shared}); });
	world.Settle();
}

} // namespace maniple
