#include "components/Catalog.h"

namespace maniple
{

NativeCatalog MakeCatalog()
{
	// The order of delivery, and so part of every recorded game.
	return {.types = {DescribeTemplateManager(), DescribeOwnership(), DescribePosition(), DescribePositionStatic(),
				DescribePositionBallistic()},
		.lacking = {"Decay", "Footprint", "Minimap", "Obstruction", "OverlayRenderer", "RallyPointRenderer",
			"RangeOverlayRenderer", "Selectable", "TerritoryInfluence", "UnitMotion", "Vision", "VisualActor"}};
}

} // namespace maniple
