#pragma once

#include "simulation/World.h"

/// Looking at one component at any moment, also in the middle of a handler.
namespace maniple
{

/// The live value that `path`, an array of keys, leads to in a script component. An undefined path gives the component
/// itself. No code of the mod runs.
std::optional<ScriptValue> ReadScriptField(
	World& world, const ComponentType& type, EntityId entity, const ScriptValue& path = {});

/// Where each method of a script component starts, by its name.
std::map<std::string, SourcePosition> LocateMethods(World& world, const ComponentType& type);

/// Is told when scripts call the methods of components, which they do without passing through the engine.
class MethodObserver
{
public:
	virtual ~MethodObserver() = default;

	/// Returns whether to call `LeaveMethod` afterwards. That call is skipped if an uncatchable error ends the method.
	/// While the world lives, the address of `method` stands for that method of that type.
	virtual bool EnterMethod(EntityId entity, const std::string& type, const std::string& method) = 0;
	virtual void LeaveMethod() = 0;
};

/// Wraps each method of a type for the rest of the world's life. The state and the hash are not affected.
void ObserveMethods(World& world, const ComponentType& type, MethodObserver& observer);

} // namespace maniple
