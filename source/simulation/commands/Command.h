#pragma once

#include "simulation/EntityId.h"

#include <string>

namespace maniple
{

/// The sender of a developer's command, which the engine runs itself: see DeveloperCommands.h.
constexpr PlayerId Developer = INT32_MIN;

/// An order from a person, a computer player or a tool.
struct Command
{
	PlayerId player = InvalidPlayer;
	std::string json;
};

} // namespace maniple
