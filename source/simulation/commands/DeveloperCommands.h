#pragma once

#include "simulation/ComponentManager.h"
#include "simulation/commands/Command.h"

/// Changes that a developer makes to a running world. They travel as commands, so a recording holds them.
namespace maniple
{

/// Runs JS in the simulation's global scope.
Command MakeConsoleCommand(const std::string& code);

/// `field` is a path such as "Health.wounds[2].depth", and `value` is JSON.
Command MakeFieldCommand(EntityId entity, const std::string& field, const std::string& value);

/// The type of the event that answers a developer's command. Its data is a string.
constexpr std::string_view ConsoleEvent = "console";

/// Returns the `ConsoleEvent` with its result or its error. A mistake does not end the match.
Event RunDeveloperCommand(ComponentManager& manager, Realm& realm, const std::string& command);

/// Sets a field at once. Throws if there is no such field.
void SetField(
	ComponentManager& manager, Realm& realm, EntityId entity, const std::string& field, const std::string& value);

} // namespace maniple
