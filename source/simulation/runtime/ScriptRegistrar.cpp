#include "simulation/runtime/ScriptRegistrar.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

/// From the class, or else from its prototype.
ScriptValue ReadStatic(const ScriptValue& constructor, const char* name)
{
	const ScriptValue value = constructor.Get(name);
	return value.IsUndefined() ? constructor.Get("prototype").Get(name) : value;
}

} // namespace

void ScriptRegistrar::RequireLoading(std::string_view what, const std::string& name) const
{
	if (scripts.IsSealed())
		throw Error("the {} {} comes too late: a loaded game would not have it; register it while its script loads",
			what, name);
	if (name.empty() || name.find_first_of("@|<>&\"' \t\r\n") != std::string::npos)
		throw Error("{} is no name for a {}; use letters, digits and _", Quote(name), what);
}

void ScriptRegistrar::AddNumber(NameTable& table, const char* prefix, const char* what, const std::string& name)
{
	RequireLoading(what, name);
	const std::optional<std::uint32_t> number = table.Define(name);
	if (!number)
		throw Error("the {} {} is already registered{}; remove this line, or choose another name", what, name,
			table.Find(name) < NameTable::FirstScriptNumber ? ", by the engine" : "");
	scripts.DefineGlobal(prefix + name, ScriptValue::Number(*number));
}

std::vector<ComponentType::Subscription> ScriptRegistrar::FindSubscriptions(
	const std::string& type, const ScriptValue& constructor) const
{
	const NameTable& messages = registry.messages;
	std::vector<ComponentType::Subscription> subscriptions;
	for (std::string& method : FromScript<std::vector<std::string>>(scripts.Call("listHandlers", {constructor})))
	{
		const bool global = method.starts_with("OnGlobal");
		const std::string name = method.substr(global ? 8 : 2);
		if (const std::optional<MessageId> message = messages.Find(name))
			subscriptions.push_back({*message, global, std::move(method)});
		// A method such as `Once` is not meant as a handler.
		else if (!name.empty() && (name.front() < 'a' || name.front() > 'z'))
		{
			const std::string hint = Suggest(name, messages.ListDefined(), global ? "OnGlobal" : "On", "");
			const Error unknown(realm.DescribeHere({}).where, "{}.{} handles no message type{}", type, method,
				hint.empty()
					? fmt::format("; add Engine.RegisterMessageType(\"{}\") to an interface file, or rename it", name)
					: hint);
			if (!data.onUnknownHandler)
				throw Error("{}", unknown.GetDiagnostic().message);
			data.onUnknownHandler(type, method, unknown.GetDiagnostic());
		}
	}
	return subscriptions;
}

const ComponentType& ScriptRegistrar::AddHandlers(const std::string& name, const ScriptValue& constructor)
{
	ComponentType* type = registry.FindType(name);
	if (!type || type->native || type->packed || !constructor.IsFunction() ||
		!realm.Global().Get("Object").CallMethod("is", {constructor, type->constructor}).IsTruthy())
		throw Error("a map's script can register {} again only with the class that it has; add the methods to that "
					"class's prototype",
			name);
	for (const ComponentType::Subscription& found : FindSubscriptions(name, constructor))
		if (std::ranges::count(type->subscriptions, found.method, &ComponentType::Subscription::method) == 0)
		{
			type->subscriptions.push_back(found);
			scripts.Call("subscribeLate",
				{ScriptValue::Number(type->index), ScriptValue::Number(found.message),
					ScriptValue::Boolean(found.global), realm.NewString(found.method)});
		}
	return *type;
}

void ScriptRegistrar::AddType(
	InterfaceId interface, const std::string& name, const ScriptValue& constructor, Registration kind)
{
	RequireLoading("component type", name);
	if (registry.interfaces.NameOf(interface).empty())
		throw Error("the interface {} of {} is not registered; pass an IID_ constant", interface, name);
	if (!constructor.IsFunction() || !constructor.Get("prototype").IsObject())
		throw Error("the component type {} needs a class or constructor, not {}", name, constructor.Describe());
	const auto schema = FromScript<std::optional<std::string>>(ReadStatic(constructor, "Schema"), name + ".Schema");
	const auto version =
		FromScript<std::optional<std::uint32_t>>(ReadStatic(constructor, "SaveVersion"), name + ".SaveVersion");
	std::vector<ComponentType::Subscription> subscriptions = FindSubscriptions(name, constructor);

	ComponentType* type = registry.FindType(name);
	if (type && type->native && type->native->isReplaceable)
		type = nullptr;
	if (kind == Registration::Replace && !type)
		throw Error("there is no component type {} to register again{}", name, Suggest(name, registry.ListTypeNames()));
	if (kind == Registration::Replace && type->packed)
		throw Error("{} is packed, and cannot be registered again; override the file that registers it", name);
	if (kind == Registration::Replace && (type->native || type->interface != interface))
		throw Error("{} cannot be registered again {}", name,
			type->native ? "by a script: it is written in C++" : "with another interface");
	// A name that is taken by a type is left for `AddType` to refuse, which can say where.
	if (kind == Registration::Replace || !type)
		scripts.DefineGlobal(name, constructor, kind == Registration::Replace);
	if (kind != Registration::Replace)
		type = &registry.AddType(name, interface);
	if (kind == Registration::System)
		registry.DisplaceSystem(interface);
	type->schema = schema.value_or("");
	type->version = version.value_or(0);
	type->system = type->system || kind == Registration::System;
	type->registeredAt = realm.DescribeHere({}).where;
	type->constructor = constructor;
	type->subscriptions = std::move(subscriptions);
}

} // namespace maniple
