#pragma once

#include "simulation/Natives.h"

namespace maniple
{

/// Keeps the turrets: entities that stand on a parent and move with it, such as archers on a wall or a ship.
struct TurretManager
{
	static constexpr bool IsSystem = true;

	/// The type's name in saves and hashes, which must not change.
	static constexpr std::string_view TypeName = "Riders";

	struct Turret
	{
		EntityId rider = InvalidEntity;
		EntityId parent = InvalidEntity;
		Vector3 offset; ///< In the parent's own frame.
	};

	std::vector<Turret> seats; ///< Sorted by `rider`, which is the turret's own id.

	bool IsBlank() const { return seats.empty(); }
	const Turret* FindTurret(EntityId entity) const;

	/// A `parent` of `InvalidEntity` detaches the turret. Throws if an entity would become its own ancestor.
	void SetParent(Entity subject, EntityId parent, Vector3 offset);

	/// Moves the turrets of `parent` to their offsets from it.
	void MoveTurrets(Entity parent) const;

	void Track(Entity subject);
};
MANIPLE_FIELDS(TurretManager::Turret, rider, parent, offset);
MANIPLE_COMPONENT(TurretManager, NoInterface, Saved(seats));

} // namespace maniple
