#include "components/Catalog.h"

/// Declares and calls `void RegisterName(GameNatives&)`, which the component's own file defines.
#define MANIPLE_REGISTER(Name) \
	void Register##Name(GameNatives&); \
	Register##Name(natives)

namespace maniple
{

NativeCatalog MakeCatalog(const std::vector<Module>& modules)
{
	GameNatives natives;

	// Types get messages in this order, so recorded games depend on it. Add a new one at the end.
	MANIPLE_REGISTER(TemplateManager);
	MANIPLE_REGISTER(Ownership);
	MANIPLE_REGISTER(Position);
	MANIPLE_REGISTER(PositionStatic);
	MANIPLE_REGISTER(PositionBallistic);
	MANIPLE_REGISTER(Terrain);
	MANIPLE_REGISTER(WaterManager);
	// TerritoryManager reads the old position from PositionIndex, so it must observe a move before the index does.
	MANIPLE_REGISTER(TerritoryManager);
	MANIPLE_REGISTER(PositionIndex);
	MANIPLE_REGISTER(TurretManager);
	MANIPLE_REGISTER(Pathfinder);
	MANIPLE_REGISTER(ObstructionManager);
	MANIPLE_REGISTER(Crowd);
	MANIPLE_REGISTER(RangeManager);
	MANIPLE_REGISTER(Sight);
	MANIPLE_REGISTER(CommandQueue);
	MANIPLE_REGISTER(Obstruction);
	MANIPLE_REGISTER(Footprint);
	MANIPLE_REGISTER(UnitMotion);
	MANIPLE_REGISTER(Vision);
	MANIPLE_REGISTER(TerritoryInfluence);
	MANIPLE_REGISTER(SoundManager);
	MANIPLE_REGISTER(ProjectileManager);
	MANIPLE_REGISTER(VisualActor);
	MANIPLE_REGISTER(TileMap);
	MANIPLE_REGISTER(Levels);

	// Systems that conflict run in this order.
	MANIPLE_REGISTER(TerritorySystems);
	MANIPLE_REGISTER(SightSystems);
	MANIPLE_REGISTER(RangeSystems);
	MANIPLE_REGISTER(MotionSystems);

	for (const Module addModule : modules)
		addModule(natives);
	DescribeGame(natives);
	return natives.GetCatalog();
}

} // namespace maniple
