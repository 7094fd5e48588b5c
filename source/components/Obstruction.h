#pragma once

#include "components/PositionIndex.h"

namespace maniple
{

/// The ground that an entity takes up: a turned rectangle, several of them, or the circle of a unit.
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

	/// What scripts have changed. Each is as the template says while it has the value here.
	struct Changes
	{
		bool activeFlipped = false;
		std::uint32_t movementFlipped = 0; ///< A bit for each part whose blocking is switched the other way.
		std::uint32_t pathfindingFlipped = 0;
		std::uint32_t openFor = 0; ///< A bit for each player who may pass.
		EntityId group = InvalidEntity; ///< Stands for its own id.
		EntityId group2 = InvalidEntity;

		bool operator==(const Changes&) const = default;
	};

	struct Settings
	{
		std::vector<Shape> parts; ///< In the entity's frame, by name. Empty if the whole shape is the one part.
		Vector2 half;
		std::uint8_t flags = 0;
		std::uint8_t disabled = 0;
		bool active = true;
		bool isUnit = false;
	};

	Changes changes;
	Derived<Settings> settings;
	Derived<CellRect> drawn; ///< Where the passability grids have it.

	void Init(const ParamNode& params);
	void Attach(Entity self);
	void Deinit(Entity self);
	void On(const PositionChanged&, Entity self) { IsOnGrid() ? Redraw(self) : void(); }
	bool IsBlank() const { return changes == Changes(); }

	bool IsActive() const { return settings->active != changes.activeFlipped; }
	bool IsOnGrid() const { return !settings->isUnit || (settings->flags & Pathfinding) != 0; }
	bool IsOpenFor(PlayerId player) const { return player >= 0 && player < 32 && (changes.openFor >> player & 1) != 0; }
	EntityId GroupOf(EntityId own) const { return changes.group == InvalidEntity ? own : changes.group; }

	/// 0 while it is inactive.
	std::uint8_t FlagsOf(std::size_t part) const;

	/// Calls `visit(shape, flags)` for each part, where it stands in the world.
	template<class Visit>
	void ForEachPart(const Body& body, const Visit& visit) const
	{
		if (settings->parts.empty())
			visit(body.shape, FlagsOf(0));
		for (std::size_t i = 0; i < settings->parts.size(); ++i)
			visit(Shape{body.shape.ToWorld(settings->parts[i].centre), settings->parts[i].half, {}, body.shape.front},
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
	void Redraw(Entity self);

	/// Without those that share a control group with it.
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

/// `success`, `fail_obstructs_foundation` if `isObstructed` or off the map, or `fail_terrain_class`.
std::string JudgePlacement(
	World& world, const Shape& shape, const std::string& className, bool onlyCentre, bool isObstructed);

} // namespace maniple
