#include "components/Catalog.h"
#include "components/Pathfinder.h"
#include "components/RangeManager.h"
#include "components/Reach.h"

namespace maniple
{

MANIPLE_INTERFACE(ObstructionManager, (Script, DistanceToPoint, Fixed(EntityId, Fixed, Fixed)),
	(Script, DistanceToTarget, Fixed(EntityId, EntityId)),
	(Script, IsInPointRange, bool(EntityId, Fixed, Fixed, Limit, Limit, bool)),
	(Script, IsInTargetRange, bool(EntityId, EntityId, Limit, Limit, bool)),
	(Script, IsInTargetParabolicRange, bool(EntityId, EntityId, Limit, Limit, Fixed, bool)),
	(Script, SetPassabilityCircular, void(bool)), (Script, SetDebugOverlay, void()));

/// Distances from edge to edge. An entity that is out of the world is at -1 from all, and in no range.
struct ObstructionManager
{
	static constexpr bool IsSystem = true;

	static const Body* Placed(EntityId entity, Entity self)
	{
		return Service<const Bodies>(self.world).FindPlaced(entity);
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

NativeType DescribeObstructionManager()
{
	return DescribeComponent<ObstructionManager>();
}

} // namespace maniple
