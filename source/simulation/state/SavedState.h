#pragma once

#include "serialization/StateGraph.h"
#include "serialization/StateSnapshot.h"
#include "simulation/runtime/InitAttributes.h"
#include "simulation/systems/Scheduler.h"

/// A world's state, between ticks: as bytes, as a hash, and back into a world.
namespace maniple
{

struct NativeCache;

/// The part of the state that belongs to no component.
struct WorldRecord
{
	std::uint32_t tick = 0;
	EntityId nextEntity = InvalidEntity;
	Random random;
	std::vector<EntityId> doomed; ///< The destruction queue.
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

/// The parts of a world that hold its state, or that loading must run.
struct StateContext
{
	const WorldSetup& setup;
	GameData& data;
	WorldState& state;
	Realm& realm;
	ScriptState& scriptState;
	Registry& registry;
	const ScriptTables& scripts;
	CallGuard& guard;
	ReadOnlyMode& readOnly;
	InitAttributes& attributes;
	MessageBus& messages;
	EntityStore& entities;
	Scheduler& scheduler;
	std::shared_ptr<NativeCache>& nativeCache; ///< Null until the first hash.
};

// `ComponentManager` describes each of these.
std::string SaveState(const StateContext& parts);
StateSnapshot SnapshotState(const StateContext& parts);
std::string SaveEntityState(const StateContext& parts, EntityId entity);
HashTree HashState(const StateContext& parts, bool withLeaves);
HashTree HashStateAfresh(const StateContext& parts);
void LoadState(const StateContext& parts, const StateGraph& saved, bool dataChanged, const StateContext* before);

/// The numbers that the saved world gave to scripts' interfaces and message types.
PinnedNames ReadPinnedNames(const StateGraph& saved);

} // namespace maniple
