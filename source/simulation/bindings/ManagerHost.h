#pragma once

#include "simulation/bindings/WorldApi.h"

namespace maniple
{

/// What the half of the component manager that is written in JS, in js/, calls in C++: the `host` of js/globals.d.ts.
/// It must live as long as scripts can run.
class ManagerHost
{
public:
	/// Runs js/, and so defines the functions of `Engine` that are written there.
	explicit ManagerHost(const ApiContext& given);
	ManagerHost(const ManagerHost&) = delete;
	ManagerHost& operator=(const ManagerHost&) = delete;

	/// What js/NativeClass.js needs to make the class through which scripts call a C++ component type.
	ScriptValue DescribeNative(const ComponentType& type);

private:
	ScriptValue MakeHost();
	void DefineNativeAccess(const ScriptValue& host);
	void DefineReading(const ScriptValue& host);
	void DefineObservation(const ScriptValue& host);
	void* RequireNative(const ComponentType& type, EntityId entity) const;

	const ApiContext& context;
	ComponentManager& manager;
	Realm& realm;
	const WorldSetup& setup;
	ScriptState& scriptState;
	const Registry& registry;
	CallGuard& guard;
	ReadOnlyMode& readOnly;
	std::deque<std::pair<const ComponentType*, std::string>> sites; ///< The methods that observed code calls.
	std::string reportedRefusal; ///< The message of an error that is on its way to a dispatcher, and is in the log.
};

} // namespace maniple
