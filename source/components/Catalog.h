#pragma once

#include "simulation/types/NativeType.h"

namespace maniple
{

NativeType DescribeOwnership();
NativeType DescribePosition();
NativeType DescribePositionBallistic();
NativeType DescribePositionStatic();
NativeType DescribeTemplateManager();

NativeType DescribeAIManager();
NativeType DescribeBodies();
NativeType DescribeCommandQueue();
NativeType DescribeCrowd();
NativeType DescribeFootprint();
NativeType DescribeObstruction();
NativeType DescribeObstructionManager();
NativeType DescribePathfinder();
NativeType DescribeRangeManager();
NativeType DescribeRiders();
NativeType DescribeSight();
NativeType DescribeTerrain();
NativeType DescribeTerritoryInfluence();
NativeType DescribeTerritoryManager();
NativeType DescribeUnitMotion();
NativeType DescribeVision();
NativeType DescribeWaterManager();
std::vector<NativeType> DescribeAnnouncers();
std::vector<NativeType> DescribeOrnaments();

void AddBotSystems(NativeCatalog& catalog);
void AddMassBattle(NativeCatalog& catalog);
void AddMotionSystems(NativeCatalog& catalog);
void AddRangeSystems(NativeCatalog& catalog);
void AddSightSystems(NativeCatalog& catalog);
void AddTerritorySystems(NativeCatalog& catalog);

/// The engine's own component types and systems.
NativeCatalog MakeCatalog();

} // namespace maniple
