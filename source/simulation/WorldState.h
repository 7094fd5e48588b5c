#pragma once

#include "serialization/StateSnapshot.h"
#include "simulation/World.h"

/// A world's state, between ticks: as bytes, as a hash, and back into a world.
namespace maniple
{

/// The part of the state that belongs to no component.
struct WorldRecord
{
	std::uint32_t tick = 0;
	EntityId nextEntity = InvalidEntity;
	Random random;
	std::vector<EntityId> doomed;
	std::string attributes;
};
MANIPLE_FIELDS(WorldRecord, tick, nextEntity, random, doomed, attributes);

/// These throw, naming the entity, component and path, if a script holds something that cannot be saved.
std::string SaveWorld(World& world);
HashTree HashWorld(World& world, bool withLeaves = false);

/// The bytes of `SaveWorld`, with no new copy of the packed pages that an earlier snapshot still holds.
StateSnapshot SnapshotWorld(World& world);

/// The sections of one entity alone, for showing.
std::string SaveEntity(World& world, EntityId entity);

/// A new world with saved state. Its entities gain and lose the components that their templates have.
/// `rulesChanged` says that the files may differ from those of the saved world. Fields that a constructor sets and the
/// save lacks are then new ones, and stay; otherwise a script had deleted them.
std::unique_ptr<World> LoadWorld(
	const WorldSetup& setup, std::shared_ptr<Rules> rules, std::string_view state, bool rulesChanged);

} // namespace maniple
