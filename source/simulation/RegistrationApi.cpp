#include "core/Text.h"
#include "simulation/EngineApi.h"
#include "simulation/GameNatives.h"
#include "simulation/World.h"

namespace maniple
{
namespace
{

void RequireLoading(World& world, std::string_view what, const std::string& name)
{
	if (world.GetScripts().IsSealed())
		throw Error("the {} {} comes too late: a loaded game would not have it; register it while its script loads",
			what, name);
	if (name.empty() || name.find_first_of("@|<>&\"' \t\r\n") != std::string::npos)
		throw Error("{} is no name for a {}; use letters, digits and _", Quote(name), what);
}

void DefineGlobal(World& world, const std::string& name, const ScriptValue& value, bool replace = false)
{
	world.GetScripts().GetManager().CallMethod(
		"defineGlobal", {world.GetRealm().NewString(name), value, ScriptValue::Boolean(replace)});
}

void DefineNumber(World& world, NameTable& table, const char* prefix, const char* what, const std::string& name)
{
	RequireLoading(world, what, name);
	const std::optional<std::uint32_t> number = table.Define(name);
	if (!number)
		throw Error("the {} {} is already registered{}; remove this line, or choose another name", what, name,
			table.Find(name) < NameTable::FirstScriptNumber ? ", by the engine" : "");
	DefineGlobal(world, prefix + name, ScriptValue::Number(*number));
}

std::vector<ComponentType::Subscription> FindSubscriptions(
	World& world, const std::string& type, const ScriptValue& constructor)
{
	const NameTable& messages = world.GetRegistry().messages;
	std::vector<ComponentType::Subscription> subscriptions;
	for (std::string& method :
		FromScript<std::vector<std::string>>(world.GetScripts().GetManager().CallMethod("listHandlers", {constructor})))
	{
		const bool global = method.starts_with("OnGlobal");
		const std::string name = method.substr(global ? 8 : 2);
		if (const std::optional<MessageId> message = messages.Find(name))
			subscriptions.push_back({*message, global, std::move(method)});
		// A method such as `Once` is not meant as a handler.
		else if (!name.empty() && (name.front() < 'a' || name.front() > 'z'))
		{
			const std::string hint = Suggest(name, messages.ListDefined(), global ? "OnGlobal" : "On", "");
			const Error unknown(world.GetRealm().DescribeHere({}).where, "{}.{} handles no message type{}", type,
				method,
				hint.empty()
					? fmt::format("; add Engine.RegisterMessageType(\"{}\") to an interface file, or rename it", name)
					: hint);
			if (!world.GetRules().onUnknownHandler)
				throw Error("{}", unknown.GetDiagnostic().message);
			world.GetRules().onUnknownHandler(type, method, unknown.GetDiagnostic());
		}
	}
	return subscriptions;
}

/// From the class, or else from its prototype.
ScriptValue ReadStatic(const ScriptValue& constructor, const char* name)
{
	const ScriptValue value = constructor.Get(name);
	return value.IsUndefined() ? constructor.Get("prototype").Get(name) : value;
}

enum class Registration
{
	Plain,
	System,
	Again
};

void RegisterType(
	World& world, Registration kind, const ScriptValue& iid, const std::string& name, const ScriptValue& constructor)
{
	Registry& registry = world.GetRegistry();
	RequireLoading(world, "component type", name);
	const auto interface = FromScript<InterfaceId>(iid, fmt::format("the interface of {}", name));
	if (registry.interfaces.NameOf(interface).empty())
		throw Error("the interface {} of {} is not registered; pass an IID_ constant", interface, name);
	if (!constructor.IsFunction() || !constructor.Get("prototype").IsObject())
		throw Error("the component type {} needs a class or constructor, not {}", name, constructor.Describe());
	const auto schema = FromScript<std::optional<std::string>>(ReadStatic(constructor, "Schema"), name + ".Schema");
	const auto version =
		FromScript<std::optional<std::uint32_t>>(ReadStatic(constructor, "SaveVersion"), name + ".SaveVersion");
	std::vector<ComponentType::Subscription> subscriptions = FindSubscriptions(world, name, constructor);

	ComponentType* type = registry.FindType(name);
	if (type && type->native && type->native->yields)
		type = nullptr;
	if (kind == Registration::Again && !type)
		throw Error("there is no component type {} to register again{}", name, Suggest(name, registry.ListTypeNames()));
	if (kind == Registration::Again && type->packed)
		throw Error("{} is packed, and cannot be registered again; override the file that registers it", name);
	if (kind == Registration::Again && (type->native || type->interface != interface))
		throw Error("{} cannot be registered again {}", name,
			type->native ? "by a script: it is written in C++" : "with another interface");
	// A name that is taken by a type is left for `AddType` to refuse, which can say where.
	if (kind == Registration::Again || !type)
		DefineGlobal(world, name, constructor, kind == Registration::Again);
	if (kind != Registration::Again)
		type = &registry.AddType(name, interface);
	if (kind == Registration::System)
		registry.DisplaceSystem(interface);
	type->schema = schema.value_or("");
	type->version = version.value_or(0);
	type->system = type->system || kind == Registration::System;
	type->registeredAt = world.GetRealm().DescribeHere({}).where;
	type->constructor = constructor;
	type->subscriptions = std::move(subscriptions);
}

} // namespace

void DescribeApi(Realm& realm, const ScriptValue& engine, const char* name, const ApiNote& note)
{
	const ScriptValue function = engine.Get(name);
	function.Define("signature", realm.NewString(note.signature));
	function.Define("help", realm.NewString(note.help));
}

void DefineConstants(Realm& realm, ScriptValue::Access access)
{
	const ScriptValue global = realm.Global();
	global.Define("SYSTEM_ENTITY", ScriptValue::Number(SystemEntity), access);
	global.Define("INVALID_ENTITY", ScriptValue::Number(InvalidEntity), access);
	global.Define("INVALID_PLAYER", ScriptValue::Number(InvalidPlayer), access);
	for (const auto& [id, name] : ListNativeInterfaces())
		global.Define(fmt::format("IID_{}", name), ScriptValue::Number(id), access);
	double number = 0;
	for (const MessageType& type : GetMessageTypes())
		global.Define(fmt::format("MT_{}", type.name), ScriptValue::Number(++number), access);
}

void DefineRegistrationApi(World& world, const ScriptValue& engine)
{
	Realm& realm = world.GetRealm();
	DefineApi(realm, engine, "RegisterInterface", {"(name: string): void", "Defines `IID_name`. A repeat throws."},
		[&world](const std::string& name) {
			DefineNumber(world, world.GetRegistry().interfaces, "IID_", "interface", name);
		});
	DefineApi(realm, engine, "RegisterMessageType", {"(name: string): void", "Defines `MT_name`. A repeat throws."},
		[&world](const std::string& name) {
			DefineNumber(world, world.GetRegistry().messages, "MT_", "message type", name);
		});
	DefineApi(realm, engine, "RegisterGlobal",
		{"(name: string, value: unknown): void",
			"Defines a read-only global. Instances of a class given here can be saved."},
		[&world](const std::string& name, const ScriptValue& value) {
			DefineGlobal(world, name, value);
			if (value.IsFunction())
				world.GetRealm().RegisterClass(name, value);
		});
	const auto define = [&](const char* function, Registration kind, const char* help) {
		DefineApi(realm, engine, function, {"(iid: number, name: string, Class: Function): void", help},
			[&world, kind](const ScriptValue& iid, const std::string& name, const ScriptValue& constructor) {
				RegisterType(world, kind, iid, name, constructor);
			});
	};
	define("RegisterComponentType", Registration::Plain,
		"Also defines the global `name`. A handler for an unknown message throws.");
	define("RegisterSystemComponentType", Registration::System, "As `RegisterComponentType`, and entity 1 gets one.");
	define("ReRegisterComponentType", Registration::Again, "Swaps in a class, and works out its subscriptions anew.");
}

} // namespace maniple
