#include "components/pathfinding/Pathfinder.h"
#include "components/space/RangeChecks.h"
#include "components/space/RangeLimit.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(ObstructionManager,
	(Script, DistanceToPoint, Fixed(EntityId entity, Fixed x, Fixed z), "From its edge; -1 if it is out of the world."),
	(Script, DistanceToTarget, Fixed(EntityId entity, EntityId target),
		"From edge to edge; -1 if either is out of the world."),
	(Script, MaxDistanceToPoint, Fixed(EntityId entity, Fixed x, Fixed z),
		"From its centre; -1 if it is out of the world."),
	(Script, MaxDistanceToTarget, Fixed(EntityId entity, EntityId target),
		"Between their farthest points; -1 if either is out of the world."),
	(Script, IsPointInPointRange, bool(Fixed x, Fixed z, Fixed toX, Fixed toZ, RangeLimit min, RangeLimit max),
		"A `max` of -1 is no limit."),
	(Script, IsInPointRange, bool(EntityId entity, Fixed x, Fixed z, RangeLimit min, RangeLimit max, bool opposite),
		"A `max` of -1 is no limit. With `opposite`, `min` counts from the far edge."),
	(Script, IsInTargetRange, bool(EntityId entity, EntityId target, RangeLimit min, RangeLimit max, bool opposite),
		"As `IsInPointRange`, for an entity."),
	(Script, IsInTargetParabolicRange,
		bool(EntityId entity, EntityId target, RangeLimit min, RangeLimit max, Fixed yOrigin, bool opposite),
		"As `IsInTargetRange`, for a shot that flies farther downhill."),
	(Script, SetPassabilityCircular, void(bool circular), "Makes the world round."),
	(Script, SetDebugOverlay, void(), "Does nothing here."));

/// Measures distances from edge to edge. For an entity that is out of the world, distances are -1 and range checks
/// fail.
struct ObstructionManager
{
	static constexpr bool IsSystem = true;

	static const IndexedEntity* Placed(EntityId entity, Entity self)
	{
		return Service<const PositionIndex>(self.world).FindPlaced(entity);
	}

	static Fixed DistanceToPoint(EntityId entity, Fixed x, Fixed z, Entity self)
	{
		const IndexedEntity* indexed = Placed(entity, self);
		return indexed ? indexed->GetRangeShape().DistanceTo(Vector2{x, z}) : -1_fx;
	}

	static Fixed DistanceToTarget(EntityId entity, EntityId target, Entity self)
	{
		const IndexedEntity* indexed = Placed(entity, self);
		const IndexedEntity* other = Placed(target, self);
		return indexed && other ? indexed->GetRangeShape().DistanceTo(other->GetRangeShape()) : -1_fx;
	}

	static Fixed MaxDistanceToPoint(EntityId entity, Fixed x, Fixed z, Entity self)
	{
		const IndexedEntity* indexed = Placed(entity, self);
		return indexed ? Shape{indexed->shape.centre}.DistanceTo(Vector2{x, z}) : -1_fx;
	}

	static Fixed MaxDistanceToTarget(EntityId entity, EntityId target, Entity self)
	{
		const IndexedEntity* indexed = Placed(entity, self);
		const IndexedEntity* other = Placed(target, self);
		return indexed && other ? indexed->shape.SpanTo(other->shape) : -1_fx;
	}

	static bool IsPointInPointRange(Fixed x, Fixed z, Fixed toX, Fixed toZ, RangeLimit min, RangeLimit max)
	{
		return IsInRange(Shape{{x, z}}, Shape{{toX, toZ}}, min.metres, max.metres);
	}

	static bool IsInPointRange(
		EntityId entity, Fixed x, Fixed z, RangeLimit min, RangeLimit max, bool opposite, Entity self)
	{
		const IndexedEntity* indexed = Placed(entity, self);
		return indexed && IsInRange(indexed->GetRangeShape(), Shape{{x, z}}, min.metres, max.metres, opposite);
	}

	static bool IsInTargetRange(
		EntityId entity, EntityId target, RangeLimit min, RangeLimit max, bool opposite, Entity self)
	{
		const IndexedEntity* indexed = Placed(entity, self);
		const IndexedEntity* other = Placed(target, self);
		return indexed && other &&
			IsInRange(indexed->GetRangeShape(), other->GetRangeShape(), min.metres, max.metres, opposite);
	}

	static bool IsInTargetParabolicRange(
		EntityId entity, EntityId target, RangeLimit min, RangeLimit max, Fixed yOrigin, bool opposite, Entity self)
	{
		const Fixed range = FindParabolicRange(self.world, entity, target, max.metres, yOrigin);
		return range != NeverInRange && IsInTargetRange(entity, target, min, {range}, opposite, self);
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
