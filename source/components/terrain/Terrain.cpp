#include "components/terrain/Terrain.h"
#include "simulation/GameNatives.h"

namespace maniple
{

void WaterManager::SetWaterLevel(Fixed height, Entity self)
{
	if (std::exchange(level, height) != height)
		self.world.GetComponentManager().BroadcastMessage(WaterChanged{});
}

void RegisterTerrain(GameNatives& natives)
{
	natives.AddReplaceableComponent<Terrain>();
}

void RegisterWaterManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<WaterManager>();
}

} // namespace maniple
