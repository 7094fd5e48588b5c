#pragma once

#include "simulation/runtime/ScriptTables.h"
#include "simulation/templates/GameData.h"

namespace maniple
{

/// How a script registers a component type.
enum class Registration
{
	Plain,
	System, ///< The system entity gets one.
	Replace ///< A new class for a type that is already registered.
};

/// Checks what scripts register, enters it in the registry, and defines its global. Each method throws if the name is
/// wrong or taken, and all but `AddHandlers` if the scripts have finished loading.
class ScriptRegistrar
{
public:
	ScriptRegistrar(Registry& types, const ScriptTables& tables, Realm& scriptRealm, const GameData& gameData) :
		registry(types), scripts(tables), realm(scriptRealm), data(gameData)
	{
	}

	void AddInterface(const std::string& name) { AddNumber(registry.interfaces, "IID_", "interface", name); }
	void AddMessageType(const std::string& name) { AddNumber(registry.messages, "MT_", "message type", name); }
	void AddType(InterfaceId interface, const std::string& name, const ScriptValue& constructor, Registration kind);

	/// Subscribes the handlers that a type's own class has gained since the scripts loaded, and gives the type.
	const ComponentType& AddHandlers(const std::string& name, const ScriptValue& constructor);

private:
	void RequireLoading(std::string_view what, const std::string& name) const;
	void AddNumber(NameTable& table, const char* prefix, const char* what, const std::string& name);

	/// From the class's methods `OnX` and `OnGlobalX`.
	std::vector<ComponentType::Subscription> FindSubscriptions(
		const std::string& type, const ScriptValue& constructor) const;

	Registry& registry;
	const ScriptTables& scripts;
	Realm& realm;
	const GameData& data;
};

} // namespace maniple
