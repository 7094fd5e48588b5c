#include "simulation/ScriptManager.h"

#include "simulation/World.h"
#include "simulation/packed/PackedApi.h"
#include "simulation/packed/PackedPool.h"

namespace maniple
{

extern const char* const ManagerScript;

namespace
{

void* RequireNative(const World& world, const ComponentType& type, EntityId entity)
{
	void* component = type.pool->Find(entity);
	if (!component)
		throw Error("{} no longer has its {}; query components anew instead of keeping them",
			world.GetEntities().Describe(entity), type.name);
	return component;
}

} // namespace

ScriptManager::ScriptManager(World& owner, const ScriptValue& engine) :
	world(owner), manager(world.GetRealm().RunInternal("manager", ManagerScript, MakeHost(engine))),
	query(engine.Get("QueryInterface")), createRun(manager.Get("createRun")), removeAll(manager.Get("removeAll")),
	setReading(manager.Get("setReading"))
{
}

ScriptValue ScriptManager::MakeHost(const ScriptValue& engine)
{
	Realm& realm = world.GetRealm();
	ScriptValue host = realm.NewObject();
	host.Define("engine", engine);
	host.Define("current", realm.NewView(world.GetCurrentEntityCell(), sizeof(EntityId)));
	host.Define("keepsGoing", ScriptValue::Boolean(world.GetSetup().keepGoing));
	host.Define("defineComponent", realm.NewConstantDefiner("entity", "template"));
	host.Define("defineWrapper", realm.NewConstantDefiner("entity", "place"));
	DefineFunction(realm, host, "fail", [this](const ScriptValue& exception, const ScriptValue& thrower) {
		if (const Diagnostic diagnostic = world.GetRealm().DescribeException(exception, thrower);
			diagnostic.message != std::exchange(reportedRefusal, {}))
			world.Fail(diagnostic);
	});
	DefineFunction(realm, host, "refuse", [this](const std::string& what, const ScriptValue& value) {
		const std::string message = fmt::format("{} must be a number, not {}", what, value.Describe());
		if (!world.GetSetup().keepGoing)
			throw UncatchableError("{}", message);
		// That would unwind the dispatcher too, and skip the other handlers.
		world.Fail(world.GetRealm().DescribeHere(message));
		throw Error("{}", reportedRefusal = message);
	});
	host.Define("guard", realm.NewFunction("guard", [this](const Arguments& arguments) {
		const ScriptValue component = arguments[2];
		const std::string method = arguments[3].ToText();
		std::vector<ScriptValue> rest;
		for (unsigned i = 4; i < arguments.Count(); ++i)
			rest.push_back(arguments[i]);
		const auto entity = FromScript<EntityId>(arguments[0]);
		const ComponentType& type = world.GetRegistry().GetTypes().at(FromScript<std::uint32_t>(arguments[1]));
		world.Guard(entity, [&] {
			if (!component.Get(method).IsFunction())
				throw Error(world.GetRealm().DescribeHere(fmt::format("{} has no method {}", type.name, method)));
			component.Get(method).Apply(component, rest);
		});
		return ScriptValue();
	}));
	DefineFunction(
		realm, host, "send", [this](MessageId type, std::optional<EntityId> entity, const ScriptValue& value) {
			const std::shared_ptr<const void> message = GetMessageTypes().at(type - 1).fromScript(value);
			if (entity)
				world.GetMessenger().Post(*entity, type, message.get());
			else
				world.GetMessenger().Broadcast(type, message.get());
		});
	DefineNativeAccess(host);
	DefinePackedHost(world, host);
	DefineReading(host);
	DefineObservation(host);
	return host;
}

void ScriptManager::DefineReading(const ScriptValue& host)
{
	Realm& realm = world.GetRealm();
	host.Define("touch", realm.NewFunction("touch", [this](const Arguments& arguments) {
		world.GetScriptState().Touch(arguments[0]);
		return ScriptValue();
	}));
	DefineFunction(realm, host, "refuseMessage", [this](MessageId type) {
		world.GetReaders().Refuse(fmt::format("sent the message {}", world.GetRegistry().messages.NameOf(type)));
	});
	DefineFunction(realm, host, "runLocal", [this](const ScriptValue& action) {
		world.GetReaders().Run(Readers::Kind::LocalEntity, [&] {
			try
			{
				action.Call();
			}
			catch (const FatalError&)
			{
				throw;
			}
			catch (const Error& error)
			{
				world.Fail(error.GetDiagnostic());
			}
		});
	});
}

void ScriptManager::DefineObservation(const ScriptValue& host)
{
	Realm& realm = world.GetRealm();
	host.Define("observed", ScriptValue::Boolean(false));
	DefineFunction(realm, host, "addSite", [this](std::uint32_t type, const std::string& method) {
		sites.emplace_back(&world.GetRegistry().GetTypes().at(type), method);
		return sites.size() - 1;
	});
	// Code that was generated for an observer may outlast it.
	host.Define("enter", realm.NewFunction("enter", [this](const Arguments& arguments) {
		const auto& [type, method] = sites.at(static_cast<std::size_t>(arguments[1].AsNumber()));
		if (HandlerObserver* observer = world.GetObserver())
			observer->Enter(static_cast<EntityId>(arguments[0].AsNumber()), type->name, method);
		return ScriptValue();
	}));
	host.Define("leave", realm.NewFunction("leave", [this](const Arguments&) {
		if (HandlerObserver* observer = world.GetObserver())
			observer->Leave();
		return ScriptValue();
	}));
}

void ScriptManager::DefineNativeAccess(const ScriptValue& host)
{
	Realm& realm = world.GetRealm();
	const Registry& registry = world.GetRegistry();
	DefineFunction(realm, host, "findNative", [&registry](EntityId entity, InterfaceId interface) {
		for (const ComponentType* type : registry.GetImplementers(interface).natives)
			if (type->pool->Find(entity))
				return static_cast<std::int32_t>(type->index);
		for (const ComponentType* type : registry.GetImplementers(interface).packed)
			if (type->packed->Has(entity))
				return static_cast<std::int32_t>(type->index);
		return -1;
	});
	DefineFunction(realm, host, "listNative", [&registry](InterfaceId interface) {
		std::vector<EntityId> entities;
		for (const ComponentType* type : registry.GetImplementers(interface).natives)
			for (EntityId entity = type->pool->Next(InvalidEntity); entity != InvalidEntity;
				 entity = type->pool->Next(entity))
				entities.push_back(entity);
		for (const ComponentType* type : registry.GetImplementers(interface).packed)
			type->packed->AppendEntities(entities);
		return entities;
	});
}

ScriptValue ScriptManager::DescribeNative(const ComponentType& type)
{
	Realm& realm = world.GetRealm();
	std::vector<ScriptValue> methods;
	for (const NativeMethod& method : type.native->scriptMethods)
	{
		const ScriptValue& entry = methods.emplace_back(realm.NewObject());
		entry.Define("name", realm.NewString(method.name));
		entry.Define("arity", ScriptValue::Number(method.arity));
		entry.Define("invoke", realm.NewFunction(method.name, [this, &type, &method](const Arguments& arguments) {
			const auto entity = FromScript<EntityId>(arguments[0], "the entity of `this`");
			void* component = RequireNative(world, type, entity);
			if (world.GetReaders().IsReading()) [[unlikely]]
				return world.GetReaders().CallNative(type, method, entity, component, arguments);
			return method.call(component, {world, entity}, world.GetRealm(), arguments);
		}));
		const auto hot = std::ranges::find(type.native->hotReads, method.name, &HotRead::method);
		if (hot == type.native->hotReads.end())
			continue;
		entry.Define(
			"hotKind", ToScript(realm, std::array{"int", "bool", "vector"}.at(static_cast<std::size_t>(hot->kind))));
		entry.Define("offset", ToScript(realm, hot->offset));
		entry.Define("onlyIf", ToScript(realm, hot->onlyIf));
	}
	ScriptValue native = realm.NewObject();
	native.Define("methods", realm.NewArray(methods));
	native.Define("size", ToScript(realm, type.native->size));
	DefineFunction(realm, native, "locate", [this, &type](EntityId entity) {
		RequireNative(world, type, entity);
		return type.pool->SlotOf(entity);
	});
	DefineFunction(realm, native, "view", [&realm, &type](std::uint32_t chunk) {
		return realm.NewView(type.pool->GetChunk(chunk), NativePool::ChunkSize * type.native->size);
	});
	return native;
}

void ScriptManager::Seal()
{
	Realm& realm = world.GetRealm();
	const Registry& registry = world.GetRegistry();
	const auto number = &ScriptValue::Number;
	for (const auto& [name, id] : registry.interfaces.GetDefined())
		manager.CallMethod("addInterface", {number(id), realm.NewString(name)});
	for (const auto& [name, id] : registry.messages.GetDefined())
		manager.CallMethod("addMessage", {number(id), ScriptValue::Boolean(id < NameTable::FirstScriptNumber)});
	for (const ComponentType& type : registry.GetTypes())
	{
		manager.CallMethod("addType",
			{realm.NewString(type.name), number(type.interface), type.constructor,
				type.native ? DescribeNative(type) : ScriptValue()});
		for (const auto& [message, global, method] : type.subscriptions)
			manager.CallMethod("subscribe",
				{number(type.index), number(message), ScriptValue::Boolean(global), realm.NewString(method)});
	}
	manager.CallMethod("seal");
	sealed = true;
}

ScriptValue ScriptManager::Query(EntityId entity, InterfaceId interface) const
{
	return query.Call({ScriptValue::Number(entity), ScriptValue::Number(interface)});
}

ScriptValue ScriptManager::PlanRun(std::span<const Blueprint::Part> parts) const
{
	std::vector<const ComponentType*> types;
	std::vector<ScriptValue> templates;
	for (const Blueprint::Part& part : parts)
	{
		types.push_back(part.type);
		templates.push_back(part.scriptParams);
	}
	return manager.CallMethod("planRun", {ListTypes(types), world.GetRealm().NewArray(templates)});
}

ScriptValue ScriptManager::ListTypes(const std::vector<const ComponentType*>& types) const
{
	std::vector<ScriptValue> indices;
	for (const ComponentType* type : types)
		indices.push_back(ScriptValue::Number(type->index));
	return world.GetRealm().NewArray(indices);
}

ScriptValue ScriptManager::MakeDispatcher(MessageId type, bool forPost) const
{
	const MessageType& message = GetMessageTypes()[type - 1];
	return manager.CallMethod("makeEngineDispatcher",
		{ScriptValue::Number(type), ScriptValue::Boolean(forPost),
			message.convertsWhole ? ScriptValue::Null() : ToScript(world.GetRealm(), message.fields)});
}

void ScriptManager::Tidy() const
{
	manager.CallMethod("freeEmptyPages");
	for (const ComponentType& type : world.GetRegistry().GetTypes())
		if (type.native && type.pool->Compact())
			manager.CallMethod("forgetViews", {ScriptValue::Number(type.index)});
}

} // namespace maniple
