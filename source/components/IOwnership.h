#pragma once

#include "simulation/types/Interface.h"

namespace maniple
{

MANIPLE_INTERFACE(Ownership, (Script, GetOwner, PlayerId(), "The player; -1 for none, and 0 for nature."),
	(Script, SetOwner, void(PlayerId player), "Posts OwnershipChanged."),
	(Script, SetOwnerQuiet, void(PlayerId player), "As `SetOwner`, with no message."));

} // namespace maniple
