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

/// The fields that a type's constructor set. A load with other scripts tells by them which ones were deleted.
struct TypeDefaults
{
	std::string type;
	std::vector<std::string> fields;
};
MANIPLE_FIELDS(TypeDefaults, type, fields);
constexpr std::string_view DefaultsSection = "@Scripts.defaults";

/// These throw, naming the entity, component and path, if a script holds something that cannot be saved.
std::string SaveWorld(World& world);
HashTree HashWorld(World& world, bool withLeaves = false);

/// The bytes of `SaveWorld`, with no new copy of the packed pages that an earlier snapshot still holds.
StateSnapshot SnapshotWorld(World& world);

/// The sections of one entity alone, for showing.
std::string SaveEntity(World& world, EntityId entity);

/// A new world with saved state. Its entities gain and lose the components that their templates have.
/// `rulesChanged` says that the files may differ from those of the saved world, so that a constructor may set new
/// fields. `before` is the world that the state came from, if it is still there. A lost component takes its template
/// from it.
std::unique_ptr<World> LoadWorld(const WorldSetup& setup, std::shared_ptr<Rules> rules, std::string_view state,
	bool rulesChanged, World* before = nullptr);

} // namespace maniple
