#pragma once

#include "simulation/World.h"

/// Looking at one component at any moment, also in the middle of a handler.
namespace maniple
{

/// The live value that `path`, an array of keys, leads to in a script component. With `undefined` for a path, the
/// component itself. No code of the mod runs.
std::optional<ScriptValue> ReadScriptField(
	World& world, const ComponentType& type, EntityId entity, const ScriptValue& path = {});

/// Is told when scripts call the methods of components, which they do without the engine.
class MethodObserver
{
public:
	virtual ~MethodObserver() = default;

	/// Returns whether it wants `LeaveMethod`. That is left out if an uncatchable error ends the method.
	/// While the world lives, the address of `method` stands for that method of that type.
	virtual bool EnterMethod(EntityId entity, const std::string& type, const std::string& method) = 0;
	virtual void LeaveMethod() = 0;
};

/// Wraps each method of a type, for good. The state and the hash stay as they were.
void ObserveMethods(World& world, const ComponentType& type, MethodObserver& observer);

} // namespace maniple
