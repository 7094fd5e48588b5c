#pragma once

#include "simulation/World.h"

namespace maniple
{

/// From 0.27 on, a bot gives itself the bonus for its difficulty by calling `ModifiersManager`. Only one machine runs
/// the bots, so js/Bots.js turns each such call into a command, which every machine runs here.
///
/// Returns false for any other command.
bool RunBotCall(World& world, const Command& command);

/// The methods of `ModifiersManager` that change it.
std::vector<std::string> ListDeferredMethods();

/// `arguments` is a JSON array.
Command MakeBotCall(PlayerId seat, const std::string& method, const std::string& arguments);

} // namespace maniple
