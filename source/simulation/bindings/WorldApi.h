#pragma once

#include "simulation/ComponentManager.h"
#include "simulation/bindings/EngineApi.h"

/// The functions of `Engine` that act on a world. Each is a thin call into its `ComponentManager`.
namespace maniple
{

/// What those functions work on. It must live as long as scripts can run.
struct ApiContext
{
	ComponentManager& manager;
	const WorldSetup& setup;
	WorldState& state;
	Realm& realm;
	ScriptState& scriptState;
	ScriptValue engine; ///< The `Engine` object.
};

/// `Engine.RegisterComponentType` and its kin.
void DefineRegistrationApi(const ApiContext& context);

/// `Engine.AddEntity`, `GetTemplate`, `EndMatch` and the like.
void DefineEntityApi(const ApiContext& context);

/// `Engine.RegisterPackedComponentType`, and the functions that make and destroy many entities at once.
void DefinePackedApi(const ApiContext& context);

/// The help of `Engine.RenameTemplate` and the other functions of js/Migrations.js.
void DescribeMigrationApi(const ApiContext& context);

/// What js/Packed.js needs of its `host`.
void DefinePackedHost(const ApiContext& context, const ScriptValue& host);

/// Throws, because a script uses a native or packed component that its entity has lost.
[[noreturn]] void RefuseStaleComponent(ComponentManager& manager, const ComponentType& type, EntityId entity);

} // namespace maniple
