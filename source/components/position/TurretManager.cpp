#include "components/position/TurretManager.h"
#include "components/IPosition.h"
#include "simulation/GameNatives.h"

namespace maniple
{

const TurretManager::Turret* TurretManager::FindTurret(EntityId entity) const
{
	const auto found = std::ranges::lower_bound(seats, entity, {}, &Turret::rider);
	return found != seats.end() && found->rider == entity ? &*found : nullptr;
}

void TurretManager::SetParent(Entity subject, EntityId parent, Vector3 offset)
{
	for (EntityId below = parent; below != InvalidEntity;
		 below = FindTurret(below) ? FindTurret(below)->parent : InvalidEntity)
		if (below == subject.id)
			throw Error("{} cannot be a turret of itself, or of what it carries",
				subject.world.GetEntities().Describe(subject.id));
	std::erase_if(seats, [&](const Turret& turret) { return turret.rider == subject.id; });
	// Turrets are saved, and local entities are not.
	if (!subject.world.GetEntities().Find(parent) || IsLocal(parent) || IsLocal(subject.id))
		return;
	seats.insert(std::ranges::lower_bound(seats, subject.id, {}, &Turret::rider), {subject.id, parent, offset});
	MoveTurrets({subject.world, parent});
}

void TurretManager::MoveTurrets(Entity parent) const
{
	// A copy, because a handler of `PositionChanged` may change `seats`.
	std::vector<Turret> carried;
	std::ranges::copy_if(
		seats, std::back_inserter(carried), [&](const Turret& turret) { return turret.parent == parent.id; });
	for (const Turret& turret : carried)
	{
		const std::optional<IPosition> base = parent.Query<IPosition>();
		const std::optional<IPosition> child = Entity{parent.world, turret.rider}.Query<IPosition>();
		if (!base || !child)
			continue;
		if (!base->IsInWorld())
		{
			child->MoveOutOfWorld();
			continue;
		}
		const Vector2 spot =
			base->GetPosition2D() + Vector2{turret.offset.x, turret.offset.z}.Rotated(base->GetRotation().y);
		if (!child->IsInWorld() || child->GetPosition2D() != spot)
			child->MoveTo(spot.x, spot.y);
	}
}

void TurretManager::Track(Entity subject)
{
	if (!seats.empty() && !subject.world.GetEntities().Find(subject.id))
		std::erase_if(
			seats, [&](const Turret& turret) { return turret.rider == subject.id || turret.parent == subject.id; });
}

void RegisterTurretManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<TurretManager>();
}

} // namespace maniple
