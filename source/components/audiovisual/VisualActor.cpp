#include "components/audiovisual/VisualActor.h"

#include "simulation/GameNatives.h"

namespace maniple
{

void RegisterVisualActor(GameNatives& natives)
{
	natives.AddReplaceableComponent<VisualActor>();
}

} // namespace maniple
