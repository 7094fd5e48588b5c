#include "game/maps/RandomMap.h"
#include "modules/zeroad/maps/Scenario.h"
#include "modules/zeroad/releases/Release.h"

namespace maniple
{

void DefineTerrainApi(Realm& realm, const ScriptValue& engine, GameData& data)
{
	DefineFunction(realm, engine, "LoadMapTerrain", [&realm, &data](const std::string& path) {
		const TerrainData land = ReadPmp(ReadMapFile(data.files, path), path);
		ScriptValue terrain = realm.NewObject();
		terrain.Define("height", ToScript<std::vector<std::uint16_t>>(realm, land.heights));
		terrain.Define("textureNames", ToScript(realm, land.kindNames));
		terrain.Define("textureIDs", ToScript<std::vector<std::uint16_t>>(realm, land.kinds));
		return terrain;
	});
	// A clock would let a map differ between machines.
	DefineFunction(realm, engine, "GetMicroseconds", [] { return 0; });
	// A test has no match to take its settings from.
	if (FindRelease(data.files) >= Release::Alpha27 && realm.Global().Get("g_MapSettings").IsUndefined())
		realm.Global().Define("g_MapSettings", realm.ParseJson(R"({"Seed": 0})"));
}

} // namespace maniple
