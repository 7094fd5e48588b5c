#pragma once

#include "app/cli/Subcommand.h"

namespace maniple
{

/// Every command of the program. Those that run in the sandbox have the sandbox's options added to their own.
std::vector<Subcommand> ListCommands();

} // namespace maniple
