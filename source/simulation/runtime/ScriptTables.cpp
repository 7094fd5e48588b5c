#include "simulation/runtime/ScriptTables.h"

namespace maniple
{

extern const char* const ManagerScript;

void ScriptTables::Open(const ScriptValue& host)
{
	exports = realm.RunInternal("manager", ManagerScript, host);
	query = host.Get("engine").Get("QueryInterface");
	createRun = exports.Get("createRun");
	removeAll = exports.Get("removeAll");
	setReading = exports.Get("setReading");
}

void ScriptTables::Seal(const std::function<ScriptValue(const ComponentType&)>& describeNative)
{
	const auto number = &ScriptValue::Number;
	for (const auto& [name, id] : registry.interfaces.GetDefined())
		Call("addInterface", {number(id), realm.NewString(name)});
	for (const auto& [name, id] : registry.messages.GetDefined())
		Call("addMessage", {number(id), ScriptValue::Boolean(id < NameTable::FirstScriptNumber)});
	for (const ComponentType& type : registry.GetTypes())
	{
		Call("addType",
			{realm.NewString(type.name), number(type.interface), type.constructor,
				type.native ? describeNative(type) : ScriptValue()});
		for (const auto& [message, global, method] : type.subscriptions)
			Call("subscribe",
				{number(type.index), number(message), ScriptValue::Boolean(global), realm.NewString(method)});
	}
	Call("seal");
	sealed = true;
}

ScriptValue ScriptTables::Query(EntityId entity, InterfaceId interface) const
{
	return query.Call({ScriptValue::Number(entity), ScriptValue::Number(interface)});
}

ScriptValue ScriptTables::PlanRun(std::span<const CompiledTemplate::Part> parts) const
{
	std::vector<const ComponentType*> types;
	std::vector<ScriptValue> templates;
	for (const CompiledTemplate::Part& part : parts)
	{
		types.push_back(part.type);
		templates.push_back(part.scriptParams);
	}
	return Call("planRun", {ListTypes(types), realm.NewArray(templates)});
}

ScriptValue ScriptTables::ListTypes(const std::vector<const ComponentType*>& types) const
{
	std::vector<ScriptValue> indices;
	for (const ComponentType* type : types)
		indices.push_back(ScriptValue::Number(type->index));
	return realm.NewArray(indices);
}

ScriptValue ScriptTables::MakeDispatcher(MessageId type, bool forPost) const
{
	const MessageType& message = GetMessageTypes()[type - 1];
	return Call("makeEngineDispatcher",
		{ScriptValue::Number(type), ScriptValue::Boolean(forPost),
			message.convertsWhole ? ScriptValue::Null() : ToScript(realm, message.fields)});
}

void ScriptTables::Tidy() const
{
	Call("tidy");
	for (const ComponentType& type : registry.GetTypes())
		if (type.native && type.pool->Compact())
			Call("forgetViews", {ScriptValue::Number(type.index)});
}

} // namespace maniple
