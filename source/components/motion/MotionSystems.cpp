#include "components/motion/MotionSystems.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

template<bool Controllers>
void AddMotionSystems(GameNatives& natives)
{
	const TickStage stage = Controllers ? TickStage::Formations : TickStage::Motion;
	const std::string who = Controllers ? " formations" : " units";
	natives.AddSystem(MakeSystem("muster" + who, stage, &PrepareMoves<Controllers>));
	natives.AddSystem(MakeSystem("aim" + who, stage, &ResolveGoals));
	natives.AddSystem(MakeSystem("route" + who, stage, &RouteUnits<Controllers>));
	natives.AddSystem(MakeSystem("index" + who, stage, &IndexCrowd));
	natives.AddSystem(MakeSystem("steer" + who, stage, &SteerUnits, {.syncs = true}));
	natives.AddSystem(MakeSystem("report" + who, stage, &ReportMoves));
}

} // namespace

void RegisterMotionSystems(GameNatives& natives)
{
	AddMotionSystems<true>(natives);
	AddMotionSystems<false>(natives);
}

} // namespace maniple
