#pragma once

#include "simulation/EntityId.h"

namespace maniple
{

/// The limit on the seats of any match, alone or hosted. They are numbered from 1.
constexpr PlayerId MaxPlayers = 16;

} // namespace maniple
