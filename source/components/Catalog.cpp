#include "components/Catalog.h"

#include "simulation/GameNatives.h"

namespace maniple
{

NativeCatalog MakeCatalog()
{
	// The order of delivery, and so part of every recorded game.
	NativeCatalog catalog{{DescribeTemplateManager(), DescribeOwnership(), DescribePosition(), DescribePositionStatic(),
		DescribePositionBallistic()}};

	// TerritoryManager observes a move before Bodies does, to see where it came from; Sight tracks after Bodies.
	const std::vector<NativeType> world{DescribeTerrain(), DescribeWaterManager(), DescribeTerritoryManager(),
		DescribeBodies(), DescribeRiders(), DescribePathfinder(), DescribeObstructionManager(), DescribeCrowd(),
		DescribeRangeManager(), DescribeSight(), DescribeCommandQueue(), DescribeAIManager(), DescribeObstruction(),
		DescribeFootprint(), DescribeUnitMotion(), DescribeVision(), DescribeTerritoryInfluence()};
	for (const std::vector<NativeType>& types : {world, DescribeAnnouncers(), DescribeOrnaments()})
		for (const NativeType& type : types)
			catalog.types.emplace_back(type).isReplaceable = true;

	AddTerritorySystems(catalog);
	AddBotSystems(catalog);
	AddSightSystems(catalog);
	AddRangeSystems(catalog);
	AddMotionSystems(catalog);
	AddMassBattle(catalog);

	GetGameNatives().AppendTo(catalog);
	return catalog;
}

} // namespace maniple
