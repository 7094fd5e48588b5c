#include "components/space/RangeChecks.h"
#include "components/IPosition.h"

namespace maniple
{

Fixed HeightOf(Entity subject, const IndexedEntity& indexed)
{
	return subject.Require<IPosition>().GetHeightAt(indexed.shape.centre.x, indexed.shape.centre.y);
}

Fixed FindParabolicRange(World& world, EntityId source, EntityId target, Fixed range, Fixed yOrigin)
{
	const IndexedEntity* from = Service<const PositionIndex>(world).FindPlaced(source);
	const IndexedEntity* to = Service<const PositionIndex>(world).FindPlaced(target);
	if (!from || !to)
		return NeverInRange;
	if (range < 0_fx)
		return range;
	return ParabolicRange(range, HeightOf({world, source}, *from) + yOrigin - HeightOf({world, target}, *to))
		.value_or(NeverInRange);
}

} // namespace maniple
