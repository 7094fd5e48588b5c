#include "components/tiles/TileMap.h"

#include "components/tiles/TiledReader.h"
#include "simulation/GameNatives.h"
#include "simulation/WorldExtensions.h"

namespace maniple
{
namespace
{

std::uint64_t KeyOfChange(const TileChange& change)
{
	static_assert(tiles::MaxCoordinate <= INT16_MAX);
	return (std::uint64_t{change.layer} << 32) | (std::uint64_t{static_cast<std::uint16_t>(change.y)} << 16) |
		static_cast<std::uint16_t>(change.x);
}

void RequireRoomForChunks(const TileMapData& map, std::size_t more)
{
	if (map.CountChunks() + more > tiles::MaxChunks)
		throw Error("the layers of a map hold at most {} tiles together, in blocks of {} by {}", tiles::MaxCells,
			tiles::ChunkSide, tiles::ChunkSide);
}

} // namespace

void TileMap::Attach(Entity self)
{
	if (IsBlank() || Find())
		return;
	const FileSystem& files = self.world.GetData().files;
	if (!files.Exists(path))
		throw Error("this game is on the map {}, which no loaded mod has; put that file back", path);
	Adopt(std::make_shared<TileMapData>(ReadTiledMap(files, path)));
}

void TileMap::Place(std::string file, std::shared_ptr<TileMapData> map, Packed<ObjectEntity> made)
{
	path = std::move(file);
	entities = std::move(made);
	Adopt(std::move(map));
}

void TileMap::Adopt(std::shared_ptr<TileMapData> map)
{
	TileMapData& data = *map;
	loaded = {std::move(map)};
	for (const ObjectEntity& each : entities)
		loaded->entityOfObject[each.object] = each.entity;
	std::map<std::uint32_t, TileLayer*> tileLayers;
	for (TileLayer& layer : data.layers)
	{
		if (layer.kind == TileLayer::Kind::Tiles)
			tileLayers[layer.id] = &layer;
		for (const TileObject& object : layer.objects)
			if (const EntityId entity = FindEntity(object); entity != InvalidEntity)
				loaded->objectOfEntity[entity] = {&layer, &object};
	}
	for (std::size_t i = 0; i < changes.size(); ++i)
	{
		const TileChange& change = changes[i];
		loaded->changeOfCell[KeyOfChange(change)] = i;
		// A change that an edited map has no place for is kept, in case the edit is undone.
		const auto layer = tileLayers.find(change.layer);
		if (layer != tileLayers.end() && data.Contains(change.x, change.y) && change.tileSet <= data.tileSets.size())
			layer->second->SetCell(
				change.x, change.y, change.tileSet == 0 ? 0 : data.tileSets[change.tileSet - 1].first + change.tile);
		if (i % tiles::MaxChunks == tiles::MaxChunks - 1)
			RequireRoomForChunks(data, 0);
	}
}

const TileMapData& TileMap::Require() const
{
	if (!Find())
		throw Error("there is no tile map: the match is not on a .tmx or .tmj map, or has not placed it yet");
	return *Find();
}

EntityId TileMap::FindEntity(const TileObject& object) const
{
	const auto found = loaded->entityOfObject.find(object.id);
	return found == loaded->entityOfObject.end() ? InvalidEntity : found->second;
}

void TileMap::SetCell(std::size_t layer, std::int32_t x, std::int32_t y, std::uint32_t cell)
{
	const TileMapData& map = Require();
	TileLayer& target = loaded->map->layers.at(layer);
	const std::uint32_t number = cell & tiles::NumberMask;
	if (!map.Contains(x, y))
		throw Error("the cell {}, {} is off the map, which is {}", x, y,
			map.isInfinite ? fmt::format("{} tiles each way", tiles::MaxCoordinate)
						   : fmt::format("{} by {} tiles", map.grid.width, map.grid.height));
	if (number != 0 && !map.HasTile(cell))
		throw Error("no tile set of the map has the tile {}; Engine.FindTile gives the number of a class", number);
	const TileSet* set = map.FindTileSet(cell);
	const TileChange change{target.id, x, y, set ? static_cast<std::uint32_t>(set - map.tileSets.data()) + 1 : 0,
		set ? cell - set->first : 0};
	const auto known = loaded->changeOfCell.find(KeyOfChange(change));
	if (known == loaded->changeOfCell.end() && changes.size() >= MaxChanges)
		throw Error("scripts can set at most {} cells of a map", MaxChanges);
	if (set && !target.HasChunkAt(x, y))
		RequireRoomForChunks(map, 1);
	if (known != loaded->changeOfCell.end())
		changes[known->second] = change;
	else
	{
		loaded->changeOfCell.emplace(KeyOfChange(change), changes.size());
		changes.push_back(change);
	}
	target.SetCell(x, y, set ? cell : 0);
}

void RegisterTileMap(GameNatives& natives)
{
	natives.AddReplaceableComponent<TileMap>();
	natives.AddExtension(EngineFunctions{&DefineTileApi});
}

} // namespace maniple
