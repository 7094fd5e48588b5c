#include "simulation/bindings/WorldApi.h"

namespace maniple
{

void DefineRegistrationApi(const ApiContext& context)
{
	ComponentManager& manager = context.manager;
	Realm& realm = context.realm;
	const ScriptValue& engine = context.engine;
	DefineApi(realm, engine, "RegisterInterface", {"(name: string): void", "Defines `IID_name`. A repeat throws."},
		[&manager](const std::string& name) { manager.RegisterInterface(name); });
	DefineApi(realm, engine, "RegisterMessageType", {"(name: string): void", "Defines `MT_name`. A repeat throws."},
		[&manager](const std::string& name) { manager.RegisterMessageType(name); });
	DefineApi(realm, engine, "RegisterGlobal",
		{"(name: string, value: unknown): void",
			"Defines a read-only global. Instances of a class given here can be saved."},
		[&manager, &realm](const std::string& name, const ScriptValue& value) {
			manager.GetScripts().DefineGlobal(name, value);
			if (value.IsFunction())
				realm.RegisterClass(name, value);
		});
	const auto define = [&](const char* function, Registration kind, const char* help) {
		DefineApi(realm, engine, function, {"(iid: number, name: string, Class: Function): void", help},
			[&manager, kind](const ScriptValue& iid, const std::string& name, const ScriptValue& constructor) {
				manager.RegisterComponentType(
					FromScript<InterfaceId>(iid, fmt::format("the interface of {}", name)), name, constructor, kind);
			});
	};
	define("RegisterComponentType", Registration::Plain,
		"Also defines the global `name`. A handler for an unknown message throws.");
	define("RegisterSystemComponentType", Registration::System, "As `RegisterComponentType`, and entity 1 gets one.");
	define("ReRegisterComponentType", Registration::Replace, "Swaps in a class, and works out its subscriptions anew.");
}

void DescribeMigrationApi(const ApiContext& context)
{
	DescribeApi(context.realm, context.engine, "RenameTemplate",
		{"(from: string, to: string): void", "Entities of a save whose template is gone take the new one."});
	DescribeApi(context.realm, context.engine, "RenameComponentType",
		{"(from: string, to: string): void", "The saved state of a type that is gone goes to the new one."});
	DescribeApi(context.realm, context.engine, "RegisterFixUp",
		{"(name: string, fixUp: () => void): void",
			"Runs once on each game that began without it, after that is loaded. It may change anything."});
}

} // namespace maniple
