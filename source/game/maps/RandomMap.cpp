#include "game/maps/RandomMap.h"

#include "core/LoadProgress.h"
#include "files/Png.h"
#include "game/maps/MapExtensions.h"
#include "script/Leniency.h"
#include "script/ScriptLoader.h"
#include "script/TypedArrays.h"
#include "simulation/WorldExtensions.h"
#include "simulation/bindings/EngineApi.h"

namespace maniple
{

namespace
{

/// The heights of the tile corners: one for each pixel of the largest square in the image. Tiles have one more corner
/// than that on each axis, so the last row and column are repeated.
std::vector<std::uint16_t> ReadHeightImage(const HeightImage& image)
{
	const std::size_t side = std::min(image.width, image.height);
	std::vector<std::uint16_t> heights;
	for (std::size_t z = 0; z <= side; ++z)
		for (std::size_t x = 0; x <= side; ++x)
			heights.push_back(image.pixels[std::min(side - z, side - 1) * image.width + std::min(x, side - 1)]);
	return heights;
}

Packed<std::uint16_t> ReadNumbers(Realm& realm, const ScriptValue& list, std::string_view what)
{
	if (!list.IsArray() &&
		!(IsLenient(realm) && list.IsObject() && list.Get("constructor").Get("name").ToText() != "Uint16Array"))
	{
		const std::span<const std::uint16_t> numbers = ViewTypedArray<std::uint16_t>(realm, list, what);
		return {numbers.begin(), numbers.end()};
	}
	const auto numbers = FromScript<std::vector<std::uint16_t>>(list, what, &realm);
	return {numbers.begin(), numbers.end()};
}

/// The value at a path of keys; `undefined` if any key is missing.
ScriptValue GetNested(ScriptValue value, std::initializer_list<const char*> keys)
{
	for (const char* key : keys)
		value = value.IsObject() ? value.Get(key) : ScriptValue();
	return value;
}

MapEntity ReadExportedEntity(Realm& realm, const ScriptValue& given, const std::string& script)
{
	const auto metres = [&](const char* axis) {
		const auto tiles = FromScript<double>(GetNested(given, {"position", axis}), "an entity's position", &realm);
		return FromScript<Fixed>(ScriptValue::Number(tiles * TileSize), "an entity's position", &realm);
	};
	return {.templateName = FromScript<std::string>(GetNested(given, {"templateName"}), "an entity's templateName"),
		.id = std::min(
			FromScript<std::optional<EntityId>>(given.Get("id"), "an entity's id").value_or(InvalidEntity), 1U << 24),
		.owner = FromScript<std::optional<PlayerId>>(given.Get("player"), "an entity's player", &realm).value_or(0),
		.place = {metres("x"), metres("z")},
		.angle = FromScript<std::optional<Fixed>>(GetNested(given, {"rotation", "y"}), "an entity's rotation", &realm)
					 .value_or(0_fx),
		.where = {script}};
}

MapData ReadExport(Realm& realm, const ScriptValue& given, const std::string& script)
{
	MapData map;
	map.land = {FromScript<std::int32_t>(GetNested(given, {"size"}), "size"),
		ReadNumbers(realm, given.Get("height"), "height"),
		ReadNumbers(realm, GetNested(given, {"tileData", "index"}), "tileData.index"),
		FromScript<std::vector<std::string>>(given.Get("textureNames"), "textureNames")};
	map.land.Check();
	ScriptValue water = GetNested(given, {"Environment", "Water", "WaterBody", "Height"});
	water = water.IsUndefined() ? given.Get("seaLevel") : water;
	// No ground lies below 0, so that height means no water too.
	if (!water.IsNumber() || water.AsNumber() != -HUGE_VAL)
		map.water = FromScript<std::optional<Fixed>>(water, "the water's height", &realm).value_or(0_fx);
	for (const ScriptValue& entity : FromScript<std::vector<ScriptValue>>(given.Get("entities"), "entities"))
		map.entities.push_back(ReadExportedEntity(realm, entity, script));
	return map;
}

void DefineFinders(Realm& realm, const ScriptValue& engine, GameData& data)
{
	const auto list = [&data](std::string_view root, const std::string& folder, bool recursive) {
		return data.files.List(
			std::string(root) + folder + (folder.empty() || folder.ends_with('/') ? "" : "/"), ".xml", recursive);
	};
	DefineFunction(realm, engine, "FindTemplates", [list](const std::string& folder, bool recursive) {
		std::vector<std::string> names;
		for (const std::string& path : list(TemplateFolder, folder, recursive))
			if (std::string name = TemplateLibrary::NameOfPath(path); !name.starts_with("template_"))
				names.push_back(std::move(name));
		return names;
	});
	DefineFunction(realm, engine, "FindActorTemplates", [list](const std::string& folder, bool recursive) {
		constexpr std::string_view Actors = "art/actors/";
		std::vector<std::string> names = list(Actors, folder, recursive);
		for (std::string& name : names)
			name.replace(0, Actors.size(), "actor|");
		return names;
	});
}

} // namespace

std::string ReadMapFile(const FileSystem& files, const std::string& path)
{
	if (!path.starts_with("maps/"))
		throw Error("terrain can be read only under maps/, and not from {}", path);
	return files.Read(path);
}

void DefineMapApi(Realm& realm, const ScriptValue& engine, GameData& data, const WorldSetup& setup)
{
	realm.Global().Define("TERRAIN_TILE_SIZE", ScriptValue::Number(TileSize));
	realm.Global().Define("MAP_BORDER_WIDTH", ScriptValue::Number(PassabilityConfig::Read(data.files).border));
	DefineFileApi(realm, engine, data.files, setup.log, true);
	DefineLibraryLoader(realm, engine, "LoadLibrary", data.files, "maps/random/");
	DefineFinders(realm, engine, data);
	DefineFunction(realm, engine, "GetTemplate",
		[&realm, &data](const std::string& name) { return data.templates.Resolve(name).ToScript(realm); });
	DefineFunction(
		realm, engine, "TemplateExists", [&data](const std::string& name) { return data.templates.Exists(name); });
	DefineFunction(realm, engine, "LoadHeightmapImage", [&data](const std::string& path) {
		return ReadHeightImage(DecodeHeightPng(ReadMapFile(data.files, path), path));
	});
	DefineFunction(realm, engine, "SetProgress", [](const ScriptValue& percent) {
		ReportLoading(LoadStage::Map, percent.IsNumber() ? percent.AsNumber() / 100 : 0);
	});
	for (const MapScriptApi& api : setup.natives.extensions.List<MapScriptApi>())
		api.define(realm, engine, data);
}

ScriptValue FinishMapScript(Realm& realm, GameData& data, const WorldSetup& setup, const std::string& script)
{
	for (const MapScriptRunner& runner : setup.natives.extensions.List<MapScriptRunner>())
		if (ScriptValue map = runner.finish(realm, data.files, script); !map.IsUndefined())
			return map;
	return {};
}

MapData GenerateMap(const WorldSetup& setup, GameData& data, json::object settings, std::uint32_t seed)
{
	// Large maps take far longer than any tick.
	constexpr double TimeLimitFactor = 30;
	const std::string script = "maps/random/" + std::string(settings.at("Script").as_string());
	json::array& players = settings.at("PlayerData").as_array();
	players.insert(players.begin(), nullptr);
	Random random = Random::FromSeed(seed);
	Realm realm(setup.engine, setup.log, random);
	realm.FollowSourceMaps(data.sourceMaps);
	const ScriptEngine::TimedScope timed(setup.engine, TimeLimitFactor);
	const ScriptValue engine = realm.NewObject();
	realm.Global().Define("Engine", engine);
	realm.Global().Define("g_MapSettings", realm.ParseJson(SerializeJson(settings)));
	DefineMapApi(realm, engine, data, setup);
	std::optional<MapData> map;
	DefineFunction(
		realm, engine, "ExportMap", [&](const ScriptValue& given) { map = ReadExport(realm, given, script); });
	AdaptRealm(setup.natives.extensions, realm, data.files, setup.log);
	RunScriptFolder(realm, data.files, ScriptFolders.front().path, ScriptScope::Global);
	RunScript(realm, data.files, script, ScriptScope::Global);
	realm.RunJobs();
	if (const ScriptValue returned = FinishMapScript(realm, data, setup, script); !returned.IsUndefined())
		map = ReadExport(realm, returned, script);
	if (map)
		return std::move(*map);
	for (const MapScriptRunner& runner : setup.natives.extensions.List<MapScriptRunner>())
		if (const std::string fault = runner.explainNoMap(data.files); !fault.empty())
			throw Error({script}, "{}", fault);
	throw Error({script}, "this map script never calls Engine.ExportMap");
}

} // namespace maniple
