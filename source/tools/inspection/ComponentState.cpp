#include "tools/inspection/ComponentState.h"

namespace maniple
{

extern const char* const MethodProbesScript;

std::optional<ScriptValue> ReadScriptField(
	World& world, const ComponentType& type, EntityId entity, const ScriptValue& path)
{
	const ScriptValue found = world.GetComponentManager().GetScripts().Call("readField",
		{ScriptValue::Number(type.index), ScriptValue::Number(entity),
			path.IsUndefined() ? world.GetRealm().NewArray({}) : path});
	return found.IsObject() ? std::optional(found.At(0)) : std::nullopt;
}

std::map<std::string, SourcePosition> LocateMethods(World& world, const ComponentType& type)
{
	Realm& realm = world.GetRealm();
	// The realm keeps the function below for as long as it lives.
	const auto places = std::make_shared<std::map<std::string, SourcePosition>>();
	const ScriptValue host = realm.NewObject();
	host.Define(
		"prototype", world.GetComponentManager().GetScripts().Call("prototypeOf", {ScriptValue::Number(type.index)}));
	DefineFunction(realm, host, "visit", [&realm, places](const std::string& name, const ScriptValue& method) {
		if (SourcePosition start = realm.LocateFunction(method); !start.file.empty())
			places->emplace(name, std::move(start));
	});
	realm.RunInternal("probes", MethodProbesScript, host);
	return std::move(*places);
}

void ObserveMethods(World& world, const ComponentType& type, MethodObserver& observer)
{
	Realm& realm = world.GetRealm();
	const ScriptValue host = realm.NewObject();
	host.Define(
		"prototype", world.GetComponentManager().GetScripts().Call("prototypeOf", {ScriptValue::Number(type.index)}));
	host.Define("visit", ScriptValue());
	DefineFunction(realm, host, "makeEnter", [&realm, &type, &observer](const std::string& method) {
		return realm.NewFunction("enter", [&type, &observer, method](const Arguments& arguments) {
			return ScriptValue::Boolean(
				observer.EnterMethod(static_cast<EntityId>(arguments[0].AsNumber()), type.name, method));
		});
	});
	host.Define("leave", realm.NewFunction("leave", [&observer](const Arguments&) {
		observer.LeaveMethod();
		return ScriptValue();
	}));
	realm.RunInternal("probes", MethodProbesScript, host);
}

} // namespace maniple
