#pragma once

#include "simulation/World.h"

/// Changes that a developer makes to a running world. They travel as commands, so a recording holds them.
namespace maniple
{

/// Runs JS in the simulation's global scope.
Command MakeConsoleCommand(const std::string& code);

/// `field` is a path such as "Health.wounds[2].depth", and `value` is JSON.
Command MakeFieldCommand(EntityId entity, const std::string& field, const std::string& value);

/// Its result or its error becomes an event of this type, whose data is a string. A mistake does not end the match.
constexpr std::string_view ConsoleEvent = "console";
void RunDeveloperCommand(World& world, const std::string& command);

/// Sets a field at once. Throws if there is no such field.
void SetField(World& world, EntityId entity, const std::string& field, const std::string& value);

} // namespace maniple
