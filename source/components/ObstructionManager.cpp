#include "components/Pathfinder.h"
#include "components/RangeManager.h"
#include "components/Reach.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(ObstructionManager,
	(Script, DistanceToPoint, Fixed(EntityId entity, Fixed x, Fixed z), "From its edge; -1 if it is out of the world."),
	(Script, DistanceToTarget, Fixed(EntityId entity, EntityId target),
		"From edge to edge; -1 if either is out of the world."),
	(Script, IsInPointRange, bool(EntityId entity, Fixed x, Fixed z, Limit min, Limit max, bool opposite),
		"A `max` of -1 is no limit. With `opposite`, `min` counts from the far edge."),
	(Script, IsInTargetRange, bool(EntityId entity, EntityId target, Limit min, Limit max, bool opposite),
		"As `IsInPointRange`, for an entity."),
	(Script, IsInTargetParabolicRange,
		bool(EntityId entity, EntityId target, Limit min, Limit max, Fixed yOrigin, bool opposite),
		"As `IsInTargetRange`, for a shot that flies farther downhill."),
	(Script, SetPassabilityCircular, void(bool circular), "Makes the world round."),
	(Script, SetDebugOverlay, void(), "Does nothing here."));

/// Distances from edge to edge. An entity that is out of the world is at -1 from all, and in no range.
struct ObstructionManager
{
	static constexpr bool IsSystem = true;

	static const Body* Placed(EntityId entity, Entity self)
	{
		return Service<const PositionIndex>(self.world).FindPlaced(entity);
	}

	static Fixed DistanceToPoint(EntityId entity, Fixed x, Fixed z, Entity self)
	{
		const Body* body = Placed(entity, self);
		return body ? body->shape.DistanceTo(Vector2{x, z}) : -1_fx;
	}

	static Fixed DistanceToTarget(EntityId entity, EntityId target, Entity self)
	{
		const Body* body = Placed(entity, self);
		const Body* other = Placed(target, self);
		return body && other ? body->shape.DistanceTo(other->shape) : -1_fx;
	}

	static bool IsInPointRange(EntityId entity, Fixed x, Fixed z, Limit min, Limit max, bool opposite, Entity self)
	{
		const Body* body = Placed(entity, self);
		return body && IsInReach(body->shape, Shape{{x, z}}, min.metres, max.metres, opposite);
	}

	static bool IsInTargetRange(EntityId entity, EntityId target, Limit min, Limit max, bool opposite, Entity self)
	{
		const Body* body = Placed(entity, self);
		const Body* other = Placed(target, self);
		return body && other && IsInReach(body->shape, other->shape, min.metres, max.metres, opposite);
	}

	static bool IsInTargetParabolicRange(
		EntityId entity, EntityId target, Limit min, Limit max, Fixed yOrigin, bool opposite, Entity self)
	{
		const Fixed range = RangeManager::GetEffectiveParabolicRange(entity, target, max, yOrigin, self);
		return range != RangeManager::NeverInRange && IsInTargetRange(entity, target, min, {range}, opposite, self);
	}

	static void SetPassabilityCircular(bool circular, Entity self)
	{
		Service<Pathfinder>(self.world).SetCircular(circular, self);
	}

	/// The window has its own overlays.
	static void SetDebugOverlay() {}
};
MANIPLE_COMPONENT(ObstructionManager, IObstructionManager, Saved());

void RegisterObstructionManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<ObstructionManager>();
}

} // namespace maniple
