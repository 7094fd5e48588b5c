#pragma once

#include "components/IPosition.h"
#include "components/TurretManager.h"

/// What the types behind `IPosition` have in common.
namespace maniple
{

/// The elements that each of them takes.
#define MANIPLE_PLACEMENT_SCHEMA \
	"<optional><element name='Anchor'><choice>" \
	"<value>upright</value><value>pitch</value><value>pitch-roll</value><value>roll</value>" \
	"</choice></element></optional>" \
	"<optional><element name='Altitude' a:help='Metres above the ground'><ref name='fixed'/></element></optional>" \
	"<optional><element name='Floating' a:help='On the water'><data type='boolean'/></element></optional>" \
	"<optional><element name='FloatDepth' a:help='How deep it floats'><ref name='fixed'/></element></optional>" \
	"<optional><element name='TurnRate' a:help='Radians a second; 6'><ref name='positiveFixed'/></element></optional>"

/// Where an entity is and how it is turned.
struct Placement
{
	struct Settings
	{
		Fixed floatDepth;
		Fixed turnRate; ///< Radians a second.
		bool floating = false;
	};

	Vector2 ground;
	Fixed height; ///< Above the ground or the water, unless it is fixed.
	Vector3 rotation;
	bool inWorld = false;
	bool heightIsFixed = false;
	Derived<Settings> settings;

	void Init(const ParamNode& params);

	/// The level that a relative height counts from.
	Fixed GetBase(Vector2 spot, Entity self) const;

	/// Logs an error if the entity is out of the world, and so has no place to give.
	bool CheckInWorld(const char* method, Entity self) const;

	void Announce(Entity self) const;
};
MANIPLE_FIELDS(Placement, ground, height, rotation, inWorld, heightIsFixed);

/// Where an entity was at the start of this tick and the last. It is written only on a move, so standing costs nothing.
struct Trail
{
	Vector2 last; ///< At the start of `tick`.
	Vector2 beforeLast;
	std::uint32_t tick = 0; ///< Of the latest move.

	/// Before `from` changes.
	void Record(Vector2 from, Entity self);
	void Reset(Vector2 spot, Entity self);

	Vector2 GetTickStart(Vector2 now, Entity self) const;
	Vector2 GetPrevious(Vector2 now, Entity self) const;
};
MANIPLE_FIELDS(Trail, last, beforeLast, tick);

/// Most of `IPosition`, for a type with a `Placement place`, `JumpTo`, `MoveTo`, `GetTickStart` and `GetPrevious`.
template<class Type>
struct PlacementMethods
{
	static std::vector<HotRead> HotReads()
	{
		constexpr std::size_t InWorld = offsetof(Type, place) + offsetof(Placement, inWorld);
		return {{"IsInWorld", HotRead::Kind::Bool, InWorld},
			{"GetPosition2D", HotRead::Kind::Vector2, offsetof(Type, place) + offsetof(Placement, ground), InWorld}};
	}

	bool IsInWorld() { return Place().inWorld; }
	Vector3 GetRotation() { return Place().rotation; }
	Fixed GetTurnRate() { return Place().settings->turnRate; }

	void MoveOutOfWorld(Entity self)
	{
		Place().inWorld = false;
		Place().Announce(self);
	}

	Vector2 GetPosition2D(Entity self)
	{
		return Place().CheckInWorld("GetPosition2D", self) ? Place().ground : Vector2();
	}
	Vector3 GetPosition(Entity self)
	{
		return Place().CheckInWorld("GetPosition", self) ? Lift(Place().ground, self) : Vector3();
	}

	Vector2 GetPreviousPosition2D(Entity self)
	{
		return Place().CheckInWorld("GetPreviousPosition2D", self) ? static_cast<Type*>(this)->GetPrevious(self)
																   : Vector2();
	}

	Vector3 GetPreviousPosition(Entity self)
	{
		return Place().CheckInWorld("GetPreviousPosition", self) ? Lift(GetPreviousPosition2D(self), self) : Vector3();
	}

	void SetYRotation(Fixed angle, Entity self)
	{
		Place().rotation.y = angle;
		Place().Announce(self);
	}

	void TurnTo(Fixed angle, Entity self) { SetYRotation(angle, self); }

	void MoveAndTurnTo(Fixed x, Fixed z, Fixed angle, Entity self)
	{
		Place().rotation.y = angle;
		static_cast<Type*>(this)->MoveTo(x, z, self);
	}

	static void SetTurretParent(EntityId parent, Vector3 offset, Entity self)
	{
		Service<TurretManager>(self.world).Mount(self, parent, offset);
	}
	static EntityId GetTurretParent(Entity self)
	{
		const TurretManager::Seat* seat = Service<TurretManager>(self.world).FindSeat(self.id);
		return seat ? seat->parent : InvalidEntity;
	}

	/// How far a building has risen matters only to a view in three dimensions.
	static void SetConstructionProgress() {}

	void SetXZRotation(Fixed x, Fixed z) { Place().rotation = {x, Place().rotation.y, z}; }

	Fixed GetHeightOffset(Entity self)
	{
		return Place().heightIsFixed ? Place().height - Place().GetBase(Place().ground, self) : Place().height;
	}

	void SetHeightOffset(Fixed offset, Entity self) { Place().height += offset - GetHeightOffset(self); }

	void SetHeightFixed(Fixed y)
	{
		Place().height = y;
		Place().heightIsFixed = true;
	}

	Fixed GetHeightAt(Fixed x, Fixed z, Entity self)
	{
		if (const TurretManager::Seat* seat = Service<TurretManager>(self.world).FindSeat(self.id))
			if (const std::optional<IPosition> parent = Entity{self.world, seat->parent}.Query<IPosition>())
				return parent->GetHeightAt(x, z) + seat->offset.y;
		return Place().heightIsFixed ? Place().height : Place().height + Place().GetBase({x, z}, self);
	}

private:
	Placement& Place() { return static_cast<Type*>(this)->place; }
	Vector3 Lift(Vector2 spot, Entity self) { return {spot.x, GetHeightAt(spot.x, spot.y, self), spot.y}; }
};

} // namespace maniple
