#pragma once

#include "components/space/PositionIndex.h"

namespace maniple
{

/// The ground that an entity takes up: a rotated rectangle, several of them, or the circle of a unit.
struct Obstruction
{
	static const std::string_view Schema;
	static constexpr std::string_view Needs = "Position";

	enum Flag : std::uint8_t
	{
		Movement = 1,
		Pathfinding = 2,
		Foundation = 4,
		Construction = 8,
		DeletedUponConstruction = 16
	};

	/// What scripts have changed from the template. The default of each field means no change.
	struct Changes
	{
		bool activeFlipped = false;
		std::uint32_t movementFlipped = 0; ///< A bit for each part whose blocking is the opposite of the template's.
		std::uint32_t pathfindingFlipped = 0;
		std::uint32_t openFor = 0; ///< A bit for each player who may pass.
		EntityId group = InvalidEntity; ///< `InvalidEntity` means the entity's own id.
		EntityId group2 = InvalidEntity;

		bool operator==(const Changes&) const = default;
	};

	struct Settings
	{
		std::vector<Shape> parts; ///< In the entity's frame, sorted by name. Empty for a single shape.
		Vector2 half;
		std::uint8_t flags = 0;
		std::uint8_t disabled = 0;
		bool active = true;
		bool isUnit = false;
	};

	Changes changes;
	Derived<Settings> settings;
	Derived<CellRect> gridArea; ///< The cells that it covers in the passability grids.

	void Init(const ParamNode& params);
	void Attach(Entity self);
	void Deinit(Entity self);
	void On(const PositionChanged&, Entity self) { IsOnGrid() ? UpdateGrids(self) : void(); }
	bool IsBlank() const { return changes == Changes(); }

	bool IsActive() const { return settings->active != changes.activeFlipped; }
	bool IsOnGrid() const { return !settings->isUnit || (settings->flags & Pathfinding) != 0; }
	bool IsOpenFor(PlayerId player) const { return player >= 0 && player < 32 && (changes.openFor >> player & 1) != 0; }
	EntityId GroupOf(EntityId own) const { return changes.group == InvalidEntity ? own : changes.group; }

	/// The `Flag` bits that a part has now; 0 while the obstruction is inactive.
	std::uint8_t FlagsOf(std::size_t part) const;

	/// Calls `visit(shape, flags)` for each part, with the shape in world coordinates.
	template<class Visit>
	void ForEachPart(const IndexedEntity& indexed, const Visit& visit) const
	{
		if (settings->parts.empty())
			visit(indexed.shape, FlagsOf(0));
		for (std::size_t i = 0; i < settings->parts.size(); ++i)
			visit(Shape{indexed.shape.ToWorld(settings->parts[i].centre), settings->parts[i].half, {},
					  indexed.shape.front},
				FlagsOf(i));
	}

	static Fixed GetSize(Entity self);
	std::string CheckFoundation(const std::string& className, bool onlyCentre, Entity self) const;
	static bool CheckShorePlacement(Entity self);
	bool CheckDuplicateFoundation(Entity self) const;
	std::vector<EntityId> GetEntitiesBlockingConstruction(Entity self) const
	{
		return ListOverlapping(Construction, self);
	}
	std::vector<EntityId> GetEntitiesDeletedUponConstruction(Entity self) const
	{
		return ListOverlapping(DeletedUponConstruction, self);
	}
	std::vector<EntityId> GetEntitiesBlockingMovement(Entity self) const { return ListOverlapping(Movement, self); }
	void SetActive(bool active, Entity self);
	void SetDisableBlockMovementPathfinding(
		bool movement, bool pathfinding, std::optional<std::int32_t> part, Entity self);
	void SetOpenFor(const std::vector<PlayerId>& players, Entity self);
	bool GetBlockMovementFlag(bool templateOnly) const;
	EntityId GetControlGroup(Entity self) const { return GroupOf(self.id); }
	EntityId GetControlGroup2() const { return changes.group2; }
	void SetControlGroup(EntityId group, Entity self) { changes.group = group == self.id ? InvalidEntity : group; }
	void SetControlGroup2(EntityId group) { changes.group2 = group; }

private:
	/// Tells the `Pathfinder` which cells this obstruction has left, and which it now covers.
	void UpdateGrids(Entity self);

	/// The entities with `flag` that overlap this one, except those that share a control group with it.
	std::vector<EntityId> ListOverlapping(Flag flag, Entity self) const;
};
MANIPLE_FIELDS(Obstruction::Changes, activeFlipped, movementFlipped, pathfindingFlipped, openFor, group, group2);

MANIPLE_INTERFACE(Obstruction, (Script, GetSize, Fixed(), "The radius of a circle around it."),
	(Script, CheckFoundation, std::string(const std::string& className, bool onlyCentre),
		"`success`, `fail_obstructs_foundation`, `fail_terrain_class` or `fail_no_obstruction`."),
	(Script, CheckShorePlacement, bool(), "Whether there is water in front and land behind."),
	(Script, CheckDuplicateFoundation, bool(), "Whether it overlaps none of the same control groups."),
	(Script, GetEntitiesBlockingConstruction, std::vector<EntityId>(),
		"Those that overlap it and have `BlockConstruction`."),
	(Script, GetEntitiesDeletedUponConstruction, std::vector<EntityId>(),
		"Those that overlap it and have `DeleteUponConstruction`."),
	(Script, GetEntitiesBlockingMovement, std::vector<EntityId>(), "Those that overlap it and have `BlockMovement`."),
	(Script, SetActive, void(bool active), "One that is not active obstructs nothing."),
	(Script, SetDisableBlockMovementPathfinding,
		void(bool movement, bool pathfinding, std::optional<std::int32_t> part),
		"Parts count from 0 by name; -1 is all."),
	(Script, SetOpenFor, void(const std::vector<PlayerId>& players),
		"Makes it a gate that only those players' units pass."),
	(Script, GetBlockMovementFlag, bool(bool templateOnly), "Whether it blocks movement now, or by its template."),
	(Script, GetControlGroup, EntityId(),
		"Those that share a group do not obstruct each other. At first it is the entity's id."),
	(Script, SetControlGroup, void(EntityId group), "Sets the first group."),
	(Script, GetControlGroup2, EntityId(), "The second group, or 0."),
	(Script, SetControlGroup2, void(EntityId group), "Sets the second group."));
MANIPLE_COMPONENT(Obstruction, IObstruction, Saved(changes));

/// The entities with a part that has a flag and overlaps a shape, ascending.
std::vector<EntityId> FindObstructions(World& world, const Shape& shape, Obstruction::Flag flag);

/// Whether a building can stand on `shape`: `success`, `fail_obstructs_foundation` if `isObstructed` is set or the
/// shape is off the map, or `fail_terrain_class`.
std::string ClassifyPlacement(
	World& world, const Shape& shape, const std::string& className, bool onlyCentre, bool isObstructed);

} // namespace maniple
