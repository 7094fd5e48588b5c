#pragma once

#include "components/tiles/TileMapData.h"
#include "simulation/Natives.h"

#include <unordered_map>

namespace maniple
{

/// A cell that a script has set. The tile is held by its set, so it stays the same when an earlier set grows.
struct TileChange
{
	std::uint32_t layer = 0; ///< Its id.
	std::int32_t x = 0;
	std::int32_t y = 0;
	std::uint32_t tileSet = 0; ///< Counted from 1; 0 for an empty cell.
	std::uint32_t tile = 0; ///< Its id in the set, with the cell's flags.
};

/// The entity that was made for an object of the map.
struct ObjectEntity
{
	std::uint32_t object = 0;
	EntityId entity = InvalidEntity;
};

/// The world's map, if it is one of Tiled's. As with a template, the state holds the file's name and not its content.
/// So the cost of a save or a hash grows only with what scripts have changed, and an edit of the file hotloads.
struct TileMap
{
	static constexpr bool IsSystem = true;
	static constexpr std::size_t MaxChanges = 1 << 20;

	struct Loaded
	{
		std::shared_ptr<TileMapData> map; ///< With the changes made.
		std::unordered_map<std::uint64_t, std::size_t> changeOfCell;
		std::map<std::uint32_t, EntityId> entityOfObject;
		std::map<EntityId, std::pair<const TileLayer*, const TileObject*>> objectOfEntity;
	};

	std::string path;
	Packed<TileChange> changes; ///< One for each cell, in the order in which they were first set.
	Packed<ObjectEntity> entities;
	Derived<Loaded> loaded;

	bool IsBlank() const { return path.empty(); }

	/// Reads the file again after a load.
	void Attach(Entity self);

	/// Takes the map as the match is set up, before any of `made` exists.
	void Place(std::string file, std::shared_ptr<TileMapData> map, Packed<ObjectEntity> made);

	/// Null if the world has no such map.
	const TileMapData* Find() const { return loaded->map.get(); }
	const TileMapData& Require() const;

	/// `InvalidEntity` if none was made. The entity may be gone by now.
	EntityId FindEntity(const TileObject& object) const;

	void SetCell(std::size_t layer, std::int32_t x, std::int32_t y, std::uint32_t cell);

private:
	void Adopt(std::shared_ptr<TileMapData> map);
};
MANIPLE_COMPONENT(TileMap, NoInterface, Saved(path, changes, entities));

/// Defines `GetTile` and the other functions that the simulation and its viewers share.
void DefineTileReaders(Realm& realm, const ScriptValue& api, const std::function<World&()>& getWorld);

/// Defines those, and `SetTile`.
void DefineTileApi(World& world, const ScriptValue& engine);

} // namespace maniple
