#include "components/TurretManager.h"
#include "components/IPosition.h"
#include "simulation/GameNatives.h"

namespace maniple
{

const TurretManager::Seat* TurretManager::FindSeat(EntityId rider) const
{
	const auto found = std::ranges::lower_bound(seats, rider, {}, &Seat::rider);
	return found != seats.end() && found->rider == rider ? &*found : nullptr;
}

void TurretManager::Mount(Entity rider, EntityId parent, Vector3 offset)
{
	for (EntityId below = parent; below != InvalidEntity;
		 below = FindSeat(below) ? FindSeat(below)->parent : InvalidEntity)
		if (below == rider.id)
			throw Error(
				"{} cannot be a turret of itself, or of what it carries", rider.world.GetEntities().Describe(rider.id));
	std::erase_if(seats, [&](const Seat& seat) { return seat.rider == rider.id; });
	// Seats are saved, and local entities are not.
	if (!rider.world.GetEntities().Find(parent) || IsLocal(parent) || IsLocal(rider.id))
		return;
	seats.insert(std::ranges::lower_bound(seats, rider.id, {}, &Seat::rider), {rider.id, parent, offset});
	Carry({rider.world, parent});
}

void TurretManager::Carry(Entity parent) const
{
	// A copy, because a handler of the moves may change the seats.
	std::vector<Seat> carried;
	std::ranges::copy_if(
		seats, std::back_inserter(carried), [&](const Seat& seat) { return seat.parent == parent.id; });
	for (const Seat& seat : carried)
	{
		const std::optional<IPosition> base = parent.Query<IPosition>();
		const std::optional<IPosition> rider = Entity{parent.world, seat.rider}.Query<IPosition>();
		if (!base || !rider)
			continue;
		if (!base->IsInWorld())
		{
			rider->MoveOutOfWorld();
			continue;
		}
		const Vector2 spot =
			base->GetPosition2D() + Vector2{seat.offset.x, seat.offset.z}.Rotated(base->GetRotation().y);
		if (!rider->IsInWorld() || rider->GetPosition2D() != spot)
			rider->MoveTo(spot.x, spot.y);
	}
}

void TurretManager::Track(Entity subject)
{
	if (!seats.empty() && !subject.world.GetEntities().Find(subject.id))
		std::erase_if(seats, [&](const Seat& seat) { return seat.rider == subject.id || seat.parent == subject.id; });
}

void RegisterTurretManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<TurretManager>();
}

} // namespace maniple
