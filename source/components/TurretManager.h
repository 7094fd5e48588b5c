#pragma once

#include "simulation/Natives.h"

namespace maniple
{

/// The entities that stand on another, as archers on a wall or a ship, and move with it.
struct TurretManager
{
	static constexpr bool IsSystem = true;

	/// Saves and hashes hold this name, and those of the fields.
	static constexpr std::string_view TypeName = "Riders";

	struct Seat
	{
		EntityId rider = InvalidEntity;
		EntityId parent = InvalidEntity;
		Vector3 offset; ///< In the parent's own frame.
	};

	std::vector<Seat> seats; ///< By rider.

	bool IsBlank() const { return seats.empty(); }
	const Seat* FindSeat(EntityId rider) const;

	/// `InvalidEntity` for a parent sets the rider down. Throws if it would ride on itself.
	void Mount(Entity rider, EntityId parent, Vector3 offset);

	/// After the parent has moved.
	void Carry(Entity parent) const;

	void Track(Entity subject);
};
MANIPLE_FIELDS(TurretManager::Seat, rider, parent, offset);
MANIPLE_COMPONENT(TurretManager, NoInterface, Saved(seats));

} // namespace maniple
