#pragma once

#include "simulation/Interface.h"

namespace maniple
{

MANIPLE_INTERFACE(Ownership, (Script, GetOwner, PlayerId()), (Script, SetOwner, void(PlayerId)),
	(Script, SetOwnerQuiet, void(PlayerId)));

} // namespace maniple
