#include "components/Terrain.h"
#include "components/Catalog.h"

namespace maniple
{

void WaterManager::SetWaterLevel(Fixed height, Entity self)
{
	if (std::exchange(level, height) != height)
		self.world.GetComponentManager().BroadcastMessage(WaterChanged{});
}

NativeType DescribeTerrain()
{
	return DescribeComponent<Terrain>();
}

NativeType DescribeWaterManager()
{
	return DescribeComponent<WaterManager>();
}

} // namespace maniple
