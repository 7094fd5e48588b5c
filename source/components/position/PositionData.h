#pragma once

#include "components/IPosition.h"
#include "components/position/TurretManager.h"

/// What the implementations of `IPosition` share.
namespace maniple
{

/// The template elements that every position type takes.
#define MANIPLE_POSITION_SCHEMA \
	"<optional><element name='Anchor'><choice>" \
	"<value>upright</value><value>pitch</value><value>pitch-roll</value><value>roll</value>" \
	"</choice></element></optional>" \
	"<optional><element name='Altitude' a:help='Metres above the ground'><ref name='fixed'/></element></optional>" \
	"<optional><element name='Floating' a:help='On the water'><data type='boolean'/></element></optional>" \
	"<optional><element name='FloatDepth' a:help='How deep it floats'><ref name='fixed'/></element></optional>" \
	"<optional><element name='TurnRate' a:help='Radians a second; 6'><ref name='positiveFixed'/></element></optional>"

/// An entity's position and rotation.
struct PositionData
{
	struct Settings
	{
		Fixed floatDepth;
		Fixed turnRate; ///< Radians a second.
		bool floating = false;
	};

	Vector2 ground;
	Fixed height; ///< Above the ground or the water; absolute if `heightIsFixed`.
	Vector3 rotation;
	bool inWorld = false;
	bool heightIsFixed = false;
	Derived<Settings> settings;

	void Init(const ParamNode& params);

	/// The level of the ground or the water from which a relative height counts.
	Fixed GetBase(Vector2 spot, Entity self) const;

	/// Returns whether the entity is in the world, and logs an error that names `method` if it is not.
	bool CheckInWorld(const char* method, Entity self) const;

	/// Posts `PositionChanged`, and moves the entity's turrets with it.
	void NotifyMoved(Entity self) const;
};
MANIPLE_FIELDS(PositionData, ground, height, rotation, inWorld, heightIsFixed);

/// Where an entity was at the start of this tick and the previous one. Only a move writes it, so standing costs
/// nothing.
struct PositionHistory
{
	Vector2 last; ///< At the start of `tick`.
	Vector2 beforeLast;
	std::uint32_t tick = 0; ///< Of the latest move.

	/// Call this before each move, with the position that the entity is leaving.
	void Record(Vector2 from, Entity self);
	void Reset(Vector2 spot, Entity self);

	Vector2 GetTickStart(Vector2 now, Entity self) const;
	Vector2 GetPrevious(Vector2 now, Entity self) const;
};
MANIPLE_FIELDS(PositionHistory, last, beforeLast, tick);

/// Implements most of `IPosition`. `Type` supplies `PositionData place`, `JumpTo`, `MoveTo`, `GetTickStart` and
/// `GetPrevious`.
template<class Type>
struct PositionMethods
{
	static std::vector<HotRead> HotReads()
	{
		constexpr std::size_t InWorld = offsetof(Type, place) + offsetof(PositionData, inWorld);
		return {{"IsInWorld", HotRead::Kind::Bool, InWorld},
			{"GetPosition2D", HotRead::Kind::Vector2, offsetof(Type, place) + offsetof(PositionData, ground), InWorld}};
	}

	bool IsInWorld() { return Data().inWorld; }
	Vector3 GetRotation() { return Data().rotation; }
	Fixed GetTurnRate() { return Data().settings->turnRate; }

	void MoveOutOfWorld(Entity self)
	{
		Data().inWorld = false;
		Data().NotifyMoved(self);
	}

	Vector2 GetPosition2D(Entity self)
	{
		return Data().CheckInWorld("GetPosition2D", self) ? Data().ground : Vector2();
	}
	Vector3 GetPosition(Entity self)
	{
		return Data().CheckInWorld("GetPosition", self) ? WithHeight(Data().ground, self) : Vector3();
	}

	Vector2 GetPreviousPosition2D(Entity self)
	{
		return Data().CheckInWorld("GetPreviousPosition2D", self) ? static_cast<Type*>(this)->GetPrevious(self)
																  : Vector2();
	}

	Vector3 GetPreviousPosition(Entity self)
	{
		return Data().CheckInWorld("GetPreviousPosition", self) ? WithHeight(GetPreviousPosition2D(self), self)
																: Vector3();
	}

	void SetYRotation(Fixed angle, Entity self)
	{
		Data().rotation.y = angle;
		Data().NotifyMoved(self);
	}

	void TurnTo(Fixed angle, Entity self) { SetYRotation(angle, self); }

	void MoveAndTurnTo(Fixed x, Fixed z, Fixed angle, Entity self)
	{
		Data().rotation.y = angle;
		static_cast<Type*>(this)->MoveTo(x, z, self);
	}

	static void SetTurretParent(EntityId parent, Vector3 offset, Entity self)
	{
		Service<TurretManager>(self.world).SetParent(self, parent, offset);
	}
	static EntityId GetTurretParent(Entity self)
	{
		const TurretManager::Turret* turret = Service<TurretManager>(self.world).FindTurret(self.id);
		return turret ? turret->parent : InvalidEntity;
	}

	/// How far a building has risen matters only to a view in three dimensions.
	static void SetConstructionProgress() {}

	void SetXZRotation(Fixed x, Fixed z) { Data().rotation = {x, Data().rotation.y, z}; }

	Fixed GetHeightOffset(Entity self)
	{
		return Data().heightIsFixed ? Data().height - Data().GetBase(Data().ground, self) : Data().height;
	}

	void SetHeightOffset(Fixed offset, Entity self) { Data().height += offset - GetHeightOffset(self); }

	void SetHeightFixed(Fixed y)
	{
		Data().height = y;
		Data().heightIsFixed = true;
	}

	bool IsHeightRelative() { return !Data().heightIsFixed; }
	bool CanFloat() { return Data().settings->floating; }

	void SetHeightRelative(bool relative, Entity self)
	{
		const Fixed offset = GetHeightOffset(self);
		Data().height = relative ? offset : offset + Data().GetBase(Data().ground, self);
		Data().heightIsFixed = !relative;
	}

	Fixed GetHeightAt(Fixed x, Fixed z, Entity self)
	{
		if (const TurretManager::Turret* turret = Service<TurretManager>(self.world).FindTurret(self.id))
			if (const std::optional<IPosition> parent = Entity{self.world, turret->parent}.Query<IPosition>())
				return parent->GetHeightAt(x, z) + turret->offset.y;
		return Data().heightIsFixed ? Data().height : Data().height + Data().GetBase({x, z}, self);
	}

private:
	PositionData& Data() { return static_cast<Type*>(this)->place; }
	Vector3 WithHeight(Vector2 spot, Entity self) { return {spot.x, GetHeightAt(spot.x, spot.y, self), spot.y}; }
};

} // namespace maniple
