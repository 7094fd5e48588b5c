#include "components/tiles/TileMap.h"
#include "core/Text.h"
#include "script/DefineApi.h"

namespace maniple
{
namespace
{

const TileMap& TileMapOf(World& world)
{
	if (!world.GetEntities().Find(SystemEntity))
		throw Error("the tile map cannot be used while scripts load");
	// A load runs the constructors of script components before it attaches the native ones.
	TileMap& map = Service<TileMap>(world);
	map.Attach({world, SystemEntity});
	return map;
}

std::size_t FindTileLayer(const TileMapData& map, const std::string& name)
{
	const std::size_t index = map.FindLayer(name);
	if (map.layers[index].kind != TileLayer::Kind::Tiles)
		throw Error("{} is not a tile layer", Quote(name));
	return index;
}

std::uint32_t ReadTileCell(const TileMapData& map, const std::string& layer, double x, double z)
{
	return map.layers[FindTileLayer(map, layer)].GetCell(ToTileIndex(x), ToTileIndex(z));
}

ScriptValue TileJsonToScript(Realm& realm, const json::value& value)
{
	// Scripts ask for single properties in their inner loops.
	if (value.is_bool())
		return ScriptValue::Boolean(value.get_bool());
	return value.is_number() ? ScriptValue::Number(value.to_number<double>()) : realm.ParseJson(SerializeJson(value));
}

/// The cells that the map has or, if it is infinite, the rectangle around those that are filled.
json::object DescribeTileBounds(const TileMapData& map)
{
	std::int32_t left = map.isInfinite ? INT32_MAX : 0;
	std::int32_t top = left;
	std::int32_t right = map.isInfinite ? INT32_MIN : map.grid.width;
	std::int32_t bottom = map.isInfinite ? INT32_MIN : map.grid.height;
	for (const TileLayer& layer : map.isInfinite ? std::span(map.layers) : std::span<const TileLayer>())
		for (const auto& [key, chunk] : layer.chunks)
			for (std::int32_t i = 0; i < std::ssize(chunk); ++i)
				if (chunk[static_cast<std::size_t>(i)] != 0)
				{
					const std::int32_t x = key.second * tiles::ChunkSide + i % tiles::ChunkSide;
					const std::int32_t y = key.first * tiles::ChunkSide + i / tiles::ChunkSide;
					left = std::min(left, x);
					top = std::min(top, y);
					right = std::max(right, x + 1);
					bottom = std::max(bottom, y + 1);
				}
	if (left > right)
		left = top = right = bottom = 0;
	return {{"x", left}, {"z", top}, {"width", right - left}, {"height", bottom - top}};
}

json::object DescribeTileMap(const TileMapData& map)
{
	constexpr std::array Orientations{"orthogonal", "isometric", "staggered", "hexagonal"};
	constexpr std::array Kinds{"tiles", "objects", "image", "group"};
	json::array layers;
	for (const TileLayer& layer : map.layers)
		layers.push_back(json::object{{"name", layer.name}, {"path", layer.path},
			{"kind", Kinds.at(static_cast<std::size_t>(layer.kind))}, {"class", layer.className},
			{"visible", layer.isVisible}, {"properties", layer.properties}});
	json::array tileSets;
	for (const TileSet& set : map.tileSets)
		tileSets.push_back(json::object{
			{"name", set.name}, {"first", set.first}, {"count", set.count}, {"properties", set.properties}});
	json::object described = DescribeTileBounds(map);
	described.insert({{"orientation", Orientations.at(static_cast<std::size_t>(map.grid.orientation))},
		{"infinite", map.isInfinite}, {"tileWidth", map.grid.tileWidth}, {"tileHeight", map.grid.tileHeight},
		{"class", map.className}, {"background", map.background}, {"properties", map.properties},
		{"layers", std::move(layers)}, {"tileSets", std::move(tileSets)}});
	return described;
}

json::value DescribeTile(const TileMapData& map, std::uint32_t tile)
{
	const TileSet* set = map.FindTileSet(tile);
	if (!set || !map.HasTile(tile))
		return nullptr;
	const std::uint32_t id = (tile & tiles::NumberMask) - set->first;
	const TileDetails none;
	const TileDetails* own = set->FindDetails(id);
	const TileDetails& details = own ? *own : none;
	const TileImage image = set->GetImage(id);
	const bool isPlaced = image.width > 0 && (set->sheet.path.empty() || set->columns > 0);
	return json::object{{"tileSet", set->name}, {"id", id}, {"class", details.className},
		{"properties", details.properties}, {"shapes", details.shapes}, {"image", image.path},
		{"source", isPlaced ? json::value{image.x, image.y, image.width, image.height} : json::value()}};
}

json::object DescribeMapObject(const TileMap& owner, const TileLayer& layer, const TileObject& object)
{
	json::object described = object.Describe();
	described["layer"] = layer.name;
	described["position"] = json::object{{"x", object.position.x}, {"z", object.position.y}};
	described["entity"] = owner.FindEntity(object);
	return described;
}

std::uint32_t FindTileOfClass(const TileMapData& map, const std::string& className)
{
	std::vector<std::string> known;
	for (const TileSet& set : map.tileSets)
		for (const auto& [id, details] : set.details)
			if (details.className == className)
				return set.first + id;
			else if (!details.className.empty())
				known.push_back(details.className);
	throw Error("no tile of the map's tile sets has the class {}{}", Quote(className), Suggest(className, known));
}

void DefineCellReaders(Realm& realm, const ScriptValue& api, const std::function<World&()>& getWorld)
{
	DefineApi(realm, api, "GetTile",
		{"(layer: string, x: number, z: number): number",
			"The number of the tile in the cell that holds the point; 0 for none, and off the map."},
		[getWorld](const std::string& layer, double x, double z) {
			return ReadTileCell(TileMapOf(getWorld()).Require(), layer, x, z) & tiles::NumberMask;
		});
	DefineApi(realm, api, "GetTileFlips",
		{"(layer: string, x: number, z: number): string",
			"How that tile is flipped: some of `x`, `y`, `d` (along the diagonal) and `r` (a hexagon's third of a turn)."},
		[getWorld](const std::string& layer, double x, double z) {
			return DescribeFlips(ReadTileCell(TileMapOf(getWorld()).Require(), layer, x, z));
		});
	DefineApi(realm, api, "GetTileProperty",
		{"(layer: string, x: number, z: number, name: string): any", "A custom property of that tile, or `undefined`."},
		[&realm, getWorld](const std::string& layer, double x, double z, const std::string& name) {
			const TileMapData& map = TileMapOf(getWorld()).Require();
			const TileDetails* tile = map.FindDetails(ReadTileCell(map, layer, x, z));
			const json::value* value = tile ? tile->properties.if_contains(name) : nullptr;
			return value ? TileJsonToScript(realm, *value) : ScriptValue();
		});
	DefineApi(realm, api, "GetTileInfo",
		{"(tile: number): TileInfo | null",
			"What its tile set says of a tile: its class, properties, shapes and image."},
		[&realm, getWorld](std::uint32_t tile) {
			return TileJsonToScript(realm, DescribeTile(TileMapOf(getWorld()).Require(), tile));
		});
	DefineApi(realm, api, "FindTile", {"(className: string): number", "The number of the first tile of that class."},
		[getWorld](
			const std::string& className) { return FindTileOfClass(TileMapOf(getWorld()).Require(), className); });
}

void DefineObjectReaders(Realm& realm, const ScriptValue& api, const std::function<World&()>& getWorld)
{
	DefineApi(realm, api, "GetMapObjects",
		{"(layer?: string): MapObject[]",
			"The objects of one layer or group of the tile map, or of all, as it was saved."},
		[&realm, getWorld](const std::optional<std::string>& name) {
			const TileMap& owner = TileMapOf(getWorld());
			const TileMapData& map = owner.Require();
			const TileLayer* chosen = name ? &map.layers[map.FindLayer(*name)] : nullptr;
			json::array objects;
			for (const TileLayer& layer : map.layers)
				if (!chosen || layer.IsWithin(*chosen))
					for (const TileObject& object : layer.objects)
						objects.push_back(DescribeMapObject(owner, layer, object));
			return TileJsonToScript(realm, std::move(objects));
		});
	DefineApi(realm, api, "GetMapObject",
		{"(entity: number): MapObject | null",
			"The object of the tile map that an entity was made for. It works in `Init`."},
		[&realm, getWorld](EntityId entity) {
			const TileMap& owner = TileMapOf(getWorld());
			const auto found = owner.loaded->objectOfEntity.find(entity);
			return found == owner.loaded->objectOfEntity.end()
				? ScriptValue::Null()
				: TileJsonToScript(realm, DescribeMapObject(owner, *found->second.first, *found->second.second));
		});
}

} // namespace

void DefineTileReaders(Realm& realm, const ScriptValue& api, const std::function<World&()>& getWorld)
{
	DefineApi(realm, api, "GetTileMap",
		{"(): TileMapInfo | null", "The size, properties, layers and tile sets of the map, if it is one of Tiled's."},
		[&realm, getWorld] {
			const TileMapData* map = TileMapOf(getWorld()).Find();
			return map ? TileJsonToScript(realm, DescribeTileMap(*map)) : ScriptValue::Null();
		});
	DefineApi(realm, api, "TileToPixel",
		{"(x: number, z: number): { x: number, y: number }", "Where a position lies in the picture of the tile map."},
		[&realm, getWorld](double x, double z) {
			const TilePoint pixel = TileMapOf(getWorld()).Require().grid.TileToPixel({x, z});
			ScriptValue point = realm.NewObject();
			point.Define("x", ScriptValue::Number(pixel.x));
			point.Define("y", ScriptValue::Number(pixel.y));
			return point;
		});
	DefineApi(realm, api, "PixelToTile",
		{"(x: number, y: number): { x: number, z: number }",
			"The reverse of `TileToPixel`. On a staggered or hexagonal map, it gives the centre of the cell."},
		[&realm, getWorld](double x, double y) {
			const TilePoint tile = TileMapOf(getWorld()).Require().grid.PixelToTile({x, y});
			ScriptValue point = realm.NewObject();
			point.Define("x", ScriptValue::Number(tile.x));
			point.Define("z", ScriptValue::Number(tile.y));
			return point;
		});
	DefineCellReaders(realm, api, getWorld);
	DefineObjectReaders(realm, api, getWorld);
}

void DefineTileApi(World& world, const ScriptValue& engine)
{
	DefineTileReaders(world.GetRealm(), engine, [&world]() -> World& { return world; });
	DefineApi(world.GetRealm(), engine, "SetTile",
		{"(layer: string, x: number, z: number, tile: number, flips?: string): void",
			"Puts a tile, or 0 for none, in the cell that holds the point. The change is saved and hashed."},
		[&world](
			const std::string& layer, double x, double z, std::uint32_t tile, const std::optional<std::string>& flips) {
			const std::size_t index = FindTileLayer(TileMapOf(world).Require(), layer);
			if (ReadOnlyMode& mode = world.GetComponentManager().GetReadOnlyMode(); mode.IsReading())
				return mode.Refuse("called Engine.SetTile");
			Service<TileMap>(world).SetCell(
				index, ToTileIndex(x), ToTileIndex(z), tile | ParseFlips(flips.value_or("")));
		});
}

} // namespace maniple
