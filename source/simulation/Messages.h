#pragma once

#include "script/ScriptTypes.h"
#include "simulation/EntityId.h"

#include <boost/mp11/algorithm.hpp>

/// Lists a message's fields. Scripts get them as a plain object, and must give them all when they send one.
/// The struct's `Help` says when it is sent, for editors and the manual.
#define MANIPLE_MESSAGE(Type, ...) \
	MANIPLE_FIELDS(Type, __VA_ARGS__) \
	constexpr std::string_view MessageName(const Type*) \
	{ \
		return #Type; \
	}

/// Declares a message with no fields, and optionally its help.
#define MANIPLE_SIGNAL(Type, ...) \
	struct Type \
	{ \
		static constexpr std::string_view Help = "" __VA_ARGS__; \
	}; \
	MANIPLE_MESSAGE(Type, )

namespace maniple
{

MANIPLE_SIGNAL(TurnStart, "Broadcast first in each tick, before the commands.");

struct Update
{
	static constexpr std::string_view Help = "Broadcast in each tick. `turnLength` is in seconds, in fixed point.";

	Fixed turnLength; ///< Seconds.
};
MANIPLE_MESSAGE(Update, turnLength);

struct Update_MotionFormation
{
	static constexpr std::string_view Help = "Broadcast in each tick, once formations have moved.";

	Fixed turnLength;
};
MANIPLE_MESSAGE(Update_MotionFormation, turnLength);

struct Update_MotionUnit
{
	static constexpr std::string_view Help = "Broadcast in each tick, once units have moved.";

	Fixed turnLength;
};
MANIPLE_MESSAGE(Update_MotionUnit, turnLength);

struct Update_Final
{
	static constexpr std::string_view Help = "Broadcast last in each tick, before doomed entities go.";

	Fixed turnLength;
};
MANIPLE_MESSAGE(Update_Final, turnLength);

MANIPLE_SIGNAL(
	Deserialized, "Broadcast after a load. A handler may rebuild caches, but must leave saved state as it is.");

MANIPLE_SIGNAL(Hotloaded, "Broadcast after a reload. A handler may set the fields that its component has gained.");

struct Create
{
	static constexpr std::string_view Help = "Posted to a new entity, after each Init.";

	EntityId entity = InvalidEntity;
};
MANIPLE_MESSAGE(Create, entity);

struct Destroy
{
	static constexpr std::string_view Help =
		"Posted to an entity before it goes, while all of its components are still there.";

	EntityId entity = InvalidEntity;
};
MANIPLE_MESSAGE(Destroy, entity);

struct OwnershipChanged
{
	static constexpr std::string_view Help = "Posted to the entity; also just before Destroy, with `to` -1.";

	EntityId entity = InvalidEntity;
	PlayerId from = InvalidPlayer;
	PlayerId to = InvalidPlayer;
};
MANIPLE_MESSAGE(OwnershipChanged, entity, from, to);

struct PositionChanged
{
	static constexpr std::string_view Help =
		"Posted to the entity on each move or turn. All but `entity` are zero when it is out of the world.";

	EntityId entity = InvalidEntity;
	bool inWorld = false;
	Fixed x;
	Fixed z;
	Fixed a; ///< Radians; 0 faces +z.
};
MANIPLE_MESSAGE(PositionChanged, entity, inWorld, x, z, a);

struct TerritoryPositionChanged
{
	static constexpr std::string_view Help =
		"Posted to an entity whose ground has another owner, at the end of the tick.";

	EntityId entity = InvalidEntity;
	PlayerId newTerritory = InvalidPlayer;
};
MANIPLE_MESSAGE(TerritoryPositionChanged, entity, newTerritory);

struct RangeUpdate
{
	static constexpr std::string_view Help = "Posted to the source of a standing query. `added` is nearest first.";

	std::uint32_t tag = 0;
	std::vector<EntityId> added;
	std::vector<EntityId> removed;
};
MANIPLE_MESSAGE(RangeUpdate, tag, added, removed);

struct TerrainChanged
{
	static constexpr std::string_view Help = "Broadcast when a map is set up, with the corners of the changed tiles.";

	std::int32_t i0 = 0;
	std::int32_t j0 = 0;
	std::int32_t i1 = 0;
	std::int32_t j1 = 0;
};
MANIPLE_MESSAGE(TerrainChanged, i0, j0, i1, j1);

struct VisibilityChanged
{
	static constexpr std::string_view Help = "Posted to the entity. 0 is hidden, 1 fogged and 2 visible.";

	PlayerId player = InvalidPlayer;
	EntityId ent = InvalidEntity;
	std::int32_t oldVisibility = 0;
	std::int32_t newVisibility = 0;
};
MANIPLE_MESSAGE(VisibilityChanged, player, ent, oldVisibility, newVisibility);

struct ValueModification
{
	static constexpr std::string_view Help = "Scripts send it to have native components ask for those values again.";

	std::vector<EntityId> entities;
	std::string component;
	std::vector<std::string> valueNames;
};
MANIPLE_MESSAGE(ValueModification, entities, component, valueNames);

struct TemplateModification
{
	static constexpr std::string_view Help = "Only scripts send it.";

	PlayerId player = InvalidPlayer;
	std::string component;
	std::vector<std::string> valueNames;
};
MANIPLE_MESSAGE(TemplateModification, player, component, valueNames);

struct VisionRangeChanged
{
	static constexpr std::string_view Help = "Posted to the entity.";

	EntityId entity = InvalidEntity;
	Fixed oldRange;
	Fixed newRange;
};
MANIPLE_MESSAGE(VisionRangeChanged, entity, oldRange, newRange);

struct VisionSharingChanged
{
	static constexpr std::string_view Help = "Only scripts send it.";

	EntityId entity = InvalidEntity;
	PlayerId player = InvalidPlayer;
	bool add = false;
};
MANIPLE_MESSAGE(VisionSharingChanged, entity, player, add);

struct CinemaPathEnded
{
	static constexpr std::string_view Help = "Broadcast by CinemaManager.";

	std::string name;
};
MANIPLE_MESSAGE(CinemaPathEnded, name);

struct PlayerColorChanged
{
	static constexpr std::string_view Help = "Only scripts send it.";

	PlayerId player = InvalidPlayer;
};
MANIPLE_MESSAGE(PlayerColorChanged, player);

struct MotionUpdate
{
	static constexpr std::string_view Help =
		"Posted to a unit under way. A script sends it as `{updateString: \"obstructed\"}`.";
	static constexpr std::string_view ScriptType =
		"{ likelySuccess?: true, likelyFailure?: true, obstructed?: true, veryObstructed?: true }";

	std::string updateString;

	ScriptValue ToScript(Realm& realm) const;
};
MANIPLE_MESSAGE(MotionUpdate, updateString);

MANIPLE_SIGNAL(Interpolate, "Only scripts send it.");
MANIPLE_SIGNAL(RenderSubmit, "Only scripts send it.");
MANIPLE_SIGNAL(ProgressiveLoad, "Only scripts send it.");
MANIPLE_SIGNAL(InterpolatedPositionChanged, "Only scripts send it.");
MANIPLE_SIGNAL(WaterChanged, "Broadcast when the water level is set.");
MANIPLE_SIGNAL(MovementObstructionChanged, "Posted to an entity whose obstruction is switched on or off.");
MANIPLE_SIGNAL(ObstructionMapShapeChanged, "Broadcast when the world turns round or square.");
MANIPLE_SIGNAL(TerritoriesChanged, "Broadcast at the end of a tick in which a border may have moved.");
MANIPLE_SIGNAL(PathResult, "Only scripts send it.");
MANIPLE_SIGNAL(MinimapPing, "Only scripts send it.");
MANIPLE_SIGNAL(CinemaQueueEnded, "Broadcast by CinemaManager.");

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
	static constexpr std::size_t MaxFields = 6;

	std::string_view name;
	std::vector<std::string> fields;
	bool convertsWhole = false; ///< `toScript` gives the whole object, and not a value for each field.

	/// Returns how many values it gave.
	std::size_t (*toScript)(Realm& realm, const void* message, std::span<ScriptValue> values) = nullptr;
	std::shared_ptr<const void> (*fromScript)(const ScriptValue& value) = nullptr;

	std::string_view help;
	std::string (*scriptType)() = nullptr; ///< Of what handlers get.
};

/// Message number n is at n - 1.
const std::vector<MessageType>& GetMessageTypes();

} // namespace maniple
