#include "simulation/commands/DeveloperCommands.h"

#include "core/Text.h"
#include "simulation/packed/PackedField.h"

namespace maniple
{

Command MakeConsoleCommand(const std::string& code)
{
	return {Developer, SerializeJson(json::object{{"code", code}})};
}

Command MakeFieldCommand(EntityId entity, const std::string& field, const std::string& value)
{
	return {Developer, SerializeJson(json::object{{"entity", entity}, {"field", field}, {"value", value}})};
}

Event RunDeveloperCommand(ComponentManager& manager, Realm& realm, const std::string& command)
{
	std::string result;
	try
	{
		const ScriptValue order = realm.ParseJson(command);
		if (const ScriptValue code = order.Get("code"); code.IsString())
			result = manager.GetScripts().Call("evaluate", {code}).ToText();
		else
		{
			const auto field = FromScript<std::string>(order.Get("field"));
			const auto value = FromScript<std::string>(order.Get("value"));
			SetField(manager, realm, FromScript<EntityId>(order.Get("entity")), field, value);
			result = fmt::format("{} = {}", field, value);
		}
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		result = "error: " + error.GetDiagnostic().message;
	}
	return {std::string(ConsoleEvent), Quote(result)};
}

void SetField(
	ComponentManager& manager, Realm& realm, EntityId entity, const std::string& field, const std::string& value)
{
	std::string words = field;
	std::ranges::replace_if(
		words, [](char each) { return each == '.' || each == '[' || each == ']'; }, ' ');
	std::vector<std::string> path = SplitWords(words);
	if (path.size() < 2)
		throw Error("{} names no field; write COMPONENT.FIELD", Quote(field));
	const ComponentType* type = manager.GetRegistry().FindType(path.front());
	const CompiledTemplate* compiled = manager.GetEntities().Find(entity);
	if (!compiled || !compiled->FindPart(type))
		throw Error("{} has no component {}", manager.GetEntities().Describe(entity), path.front());
	path.erase(path.begin());
	if (type->packed)
		PackedField::Find(manager.GetRegistry(), field).Write(entity, realm.ParseJson(value));
	else if (type->native)
		type->native->setField(type->pool->Find(entity), path, realm.ParseJson(value));
	else
		manager.GetScripts().Call("setField",
			{manager.QueryScriptInterface(entity, type->interface), ToScript(realm, path), realm.ParseJson(value)});
}

} // namespace maniple
