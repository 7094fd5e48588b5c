#pragma once

#include "script/Convert.h"
#include "simulation/EntityId.h"

#include <boost/mp11/algorithm.hpp>

/// Lists a message's fields. Scripts get them as a plain object, and must give them all when they send one.
#define MANIPLE_MESSAGE(Type, ...) \
	MANIPLE_FIELDS(Type, __VA_ARGS__) \
	constexpr std::string_view MessageName(const Type*) \
	{ \
		return #Type; \
	}

/// Declares a message with no fields.
#define MANIPLE_SIGNAL(Type) \
	struct Type \
	{ \
	}; \
	MANIPLE_MESSAGE(Type, )

namespace maniple
{

MANIPLE_SIGNAL(TurnStart);

struct Update
{
	Fixed turnLength; ///< Seconds.
};
MANIPLE_MESSAGE(Update, turnLength);

struct Update_MotionFormation
{
	Fixed turnLength;
};
MANIPLE_MESSAGE(Update_MotionFormation, turnLength);

struct Update_MotionUnit
{
	Fixed turnLength;
};
MANIPLE_MESSAGE(Update_MotionUnit, turnLength);

struct Update_Final
{
	Fixed turnLength;
};
MANIPLE_MESSAGE(Update_Final, turnLength);

/// The world has been loaded. A handler may rebuild caches, but must leave saved state as it is.
MANIPLE_SIGNAL(Deserialized);

/// Scripts or templates have been reloaded. A handler may set the fields that its component has gained.
MANIPLE_SIGNAL(Hotloaded);

struct Create
{
	EntityId entity = InvalidEntity;
};
MANIPLE_MESSAGE(Create, entity);

struct Destroy
{
	EntityId entity = InvalidEntity;
};
MANIPLE_MESSAGE(Destroy, entity);

struct OwnershipChanged
{
	EntityId entity = InvalidEntity;
	PlayerId from = InvalidPlayer;
	PlayerId to = InvalidPlayer;
};
MANIPLE_MESSAGE(OwnershipChanged, entity, from, to);

/// All but `entity` are zero for one that is out of the world.
struct PositionChanged
{
	EntityId entity = InvalidEntity;
	bool inWorld = false;
	Fixed x;
	Fixed z;
	Fixed a; ///< Radians; 0 faces +z.
};
MANIPLE_MESSAGE(PositionChanged, entity, inWorld, x, z, a);

struct TerritoryPositionChanged
{
	EntityId entity = InvalidEntity;
	PlayerId newTerritory = InvalidPlayer;
};
MANIPLE_MESSAGE(TerritoryPositionChanged, entity, newTerritory);

struct RangeUpdate
{
	std::uint32_t tag = 0;
	std::vector<EntityId> added;
	std::vector<EntityId> removed;
};
MANIPLE_MESSAGE(RangeUpdate, tag, added, removed);

/// The corners of the changed tiles.
struct TerrainChanged
{
	std::int32_t i0 = 0;
	std::int32_t j0 = 0;
	std::int32_t i1 = 0;
	std::int32_t j1 = 0;
};
MANIPLE_MESSAGE(TerrainChanged, i0, j0, i1, j1);

/// 0 is hidden, 1 fogged and 2 visible.
struct VisibilityChanged
{
	PlayerId player = InvalidPlayer;
	EntityId ent = InvalidEntity;
	std::int32_t oldVisibility = 0;
	std::int32_t newVisibility = 0;
};
MANIPLE_MESSAGE(VisibilityChanged, player, ent, oldVisibility, newVisibility);

struct ValueModification
{
	std::vector<EntityId> entities;
	std::string component;
	std::vector<std::string> valueNames;
};
MANIPLE_MESSAGE(ValueModification, entities, component, valueNames);

struct TemplateModification
{
	PlayerId player = InvalidPlayer;
	std::string component;
	std::vector<std::string> valueNames;
};
MANIPLE_MESSAGE(TemplateModification, player, component, valueNames);

struct VisionRangeChanged
{
	EntityId entity = InvalidEntity;
	Fixed oldRange;
	Fixed newRange;
};
MANIPLE_MESSAGE(VisionRangeChanged, entity, oldRange, newRange);

struct VisionSharingChanged
{
	EntityId entity = InvalidEntity;
	PlayerId player = InvalidPlayer;
	bool add = false;
};
MANIPLE_MESSAGE(VisionSharingChanged, entity, player, add);

struct CinemaPathEnded
{
	std::string name;
};
MANIPLE_MESSAGE(CinemaPathEnded, name);

struct PlayerColorChanged
{
	PlayerId player = InvalidPlayer;
};
MANIPLE_MESSAGE(PlayerColorChanged, player);

/// Scripts send `{updateString: "obstructed"}`, and handlers get `{obstructed: true}`.
struct MotionUpdate
{
	std::string updateString;

	ScriptValue ToScript(Realm& realm) const;
};
MANIPLE_MESSAGE(MotionUpdate, updateString);

MANIPLE_SIGNAL(Interpolate);
MANIPLE_SIGNAL(RenderSubmit);
MANIPLE_SIGNAL(ProgressiveLoad);
MANIPLE_SIGNAL(InterpolatedPositionChanged);
MANIPLE_SIGNAL(WaterChanged);
MANIPLE_SIGNAL(MovementObstructionChanged);
MANIPLE_SIGNAL(ObstructionMapShapeChanged);
MANIPLE_SIGNAL(TerritoriesChanged);
MANIPLE_SIGNAL(PathResult);
MANIPLE_SIGNAL(MinimapPing);
MANIPLE_SIGNAL(CinemaQueueEnded);

/// Numbered from 1. Saves hold these numbers, so add only at the end.
using EngineMessages = boost::mp11::mp_list<TurnStart, Update, Update_MotionFormation, Update_MotionUnit, Update_Final,
	Interpolate, RenderSubmit, ProgressiveLoad, Deserialized, Create, Destroy, OwnershipChanged, PositionChanged,
	InterpolatedPositionChanged, TerritoryPositionChanged, MotionUpdate, RangeUpdate, TerrainChanged, VisibilityChanged,
	WaterChanged, MovementObstructionChanged, ObstructionMapShapeChanged, TerritoriesChanged, PathResult,
	ValueModification, TemplateModification, VisionRangeChanged, VisionSharingChanged, MinimapPing, CinemaPathEnded,
	CinemaQueueEnded, PlayerColorChanged, Hotloaded>;

using MessageId = std::uint32_t;

template<class Message>
requires boost::mp11::mp_contains<EngineMessages, Message>::value constexpr MessageId MessageIdOf =
	boost::mp11::mp_find<EngineMessages, Message>::value + 1;

/// One of `EngineMessages`, for code that knows it by number.
struct MessageType
{
	static constexpr std::size_t MostFields = 6;

	std::string_view name;
	std::vector<std::string> fields;
	bool convertsWhole = false; ///< `toScript` gives the whole object, and not a value for each field.

	/// Returns how many values it gave.
	std::size_t (*toScript)(Realm& realm, const void* message, std::span<ScriptValue> values) = nullptr;
	std::shared_ptr<const void> (*fromScript)(const ScriptValue& value) = nullptr;
};

/// Message number n is at n - 1.
const std::vector<MessageType>& GetMessageTypes();

} // namespace maniple
