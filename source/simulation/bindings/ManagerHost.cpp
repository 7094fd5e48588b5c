#include "simulation/bindings/ManagerHost.h"

#include "script/QuickObjects.h"
#include "simulation/packed/PackedPool.h"

namespace maniple
{

ManagerHost::ManagerHost(const ApiContext& given) :
	context(given), manager(given.manager), realm(given.realm), setup(given.setup), scriptState(given.scriptState),
	registry(manager.GetRegistry()), guard(manager.GetGuard()), readOnly(manager.GetReadOnlyMode())
{
	manager.GetScripts().Open(MakeHost());
}

void* ManagerHost::RequireNative(const ComponentType& type, EntityId entity) const
{
	void* component = type.pool->Find(entity);
	if (!component)
		RefuseStaleComponent(manager, type, entity);
	return component;
}

void RefuseStaleComponent(ComponentManager& manager, const ComponentType& type, EntityId entity)
{
	throw Error("{} no longer has its {}; query components anew instead of keeping them",
		manager.GetEntities().Describe(entity), type.name);
}

ScriptValue ManagerHost::MakeHost()
{
	ScriptValue host = realm.NewObject();
	host.Define("engine", context.engine);
	host.Define("current", realm.NewView(guard.GetCurrentEntityCell(), sizeof(EntityId)));
	host.Define("keepsGoing", ScriptValue::Boolean(setup.keepGoing));
	DefineFunction(realm, host, "makeDefiner",
		[this](const std::string& second) { return NewConstantDefiner(realm, "entity", second.c_str()); });
	DefineFunction(realm, host, "makeReshaper",
		[this](const ScriptValue& from, const ScriptValue& to) { return NewReshaper(realm, from, to); });
	DefineFunction(realm, host, "fail", [this](const ScriptValue& exception, const ScriptValue& thrower) {
		if (const Diagnostic diagnostic = realm.DescribeException(exception, thrower);
			diagnostic.message != std::exchange(reportedRefusal, {}))
			guard.Fail(diagnostic);
	});
	DefineFunction(realm, host, "refuse", [this](const std::string& what, const ScriptValue& value) {
		const std::string message = fmt::format("{} must be a number, not {}", what, value.Describe());
		if (!setup.keepGoing)
			throw UncatchableError("{}", message);
		// An uncatchable error would unwind the dispatcher too, and skip the other handlers.
		guard.Fail(realm.DescribeHere(message));
		throw Error("{}", reportedRefusal = message);
	});
	host.Define("guard", realm.NewFunction("guard", [this](const Arguments& arguments) {
		const ScriptValue component = arguments[2];
		const std::string method = arguments[3].ToText();
		std::vector<ScriptValue> rest;
		for (unsigned i = 4; i < arguments.Count(); ++i)
			rest.push_back(arguments[i]);
		const auto entity = FromScript<EntityId>(arguments[0]);
		const ComponentType& type = registry.GetTypes().at(FromScript<std::uint32_t>(arguments[1]));
		guard.Run(entity, [&] {
			if (!component.Get(method).IsFunction())
				throw Error(realm.DescribeHere(fmt::format("{} has no method {}", type.name, method)));
			component.Get(method).Apply(component, rest);
		});
		return ScriptValue();
	}));
	DefineFunction(
		realm, host, "send", [this](MessageId type, std::optional<EntityId> entity, const ScriptValue& value) {
			const std::shared_ptr<const void> message = GetMessageTypes().at(type - 1).fromScript(value);
			if (entity)
				manager.PostMessage(*entity, type, message.get());
			else
				manager.BroadcastMessage(type, message.get());
		});
	DefineNativeAccess(host);
	DefinePackedHost(context, host);
	DefineReading(host);
	DefineObservation(host);
	return host;
}

void ManagerHost::DefineReading(const ScriptValue& host)
{
	host.Define("touch", realm.NewFunction("touch", [this](const Arguments& arguments) {
		scriptState.Touch(arguments[0]);
		return ScriptValue();
	}));
	DefineFunction(realm, host, "refuseMessage", [this](MessageId type) {
		readOnly.Refuse(fmt::format("sent the message {}", registry.messages.NameOf(type)));
	});
	DefineFunction(realm, host, "runLocal", [this](const ScriptValue& action) {
		readOnly.Run(ReadOnlyMode::Kind::LocalEntity, [&] {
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
				guard.Fail(error.GetDiagnostic());
			}
		});
	});
}

void ManagerHost::DefineObservation(const ScriptValue& host)
{
	host.Define("observed", ScriptValue::Boolean(false));
	DefineFunction(realm, host, "addSite", [this](std::uint32_t type, const std::string& method) {
		sites.emplace_back(&registry.GetTypes().at(type), method);
		return sites.size() - 1;
	});
	// Code that was generated for an observer may outlast it.
	host.Define("enter", realm.NewFunction("enter", [this](const Arguments& arguments) {
		const auto& [type, method] = sites.at(static_cast<std::size_t>(arguments[1].AsNumber()));
		if (HandlerObserver* observer = guard.GetObserver())
			observer->Enter(static_cast<EntityId>(arguments[0].AsNumber()), type->name, method);
		return ScriptValue();
	}));
	host.Define("leave", realm.NewFunction("leave", [this](const Arguments&) {
		if (HandlerObserver* observer = guard.GetObserver())
			observer->Leave();
		return ScriptValue();
	}));
}

void ManagerHost::DefineNativeAccess(const ScriptValue& host)
{
	DefineFunction(realm, host, "findNative", [this](EntityId entity, InterfaceId interface) {
		for (const ComponentType* type : registry.GetImplementers(interface).natives)
			if (type->pool->Find(entity))
				return static_cast<std::int32_t>(type->index);
		for (const ComponentType* type : registry.GetImplementers(interface).packed)
			if (type->packed->Has(entity))
				return static_cast<std::int32_t>(type->index);
		return -1;
	});
	DefineFunction(realm, host, "listNative", [this](InterfaceId interface) {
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

ScriptValue ManagerHost::DescribeNative(const ComponentType& type)
{
	std::vector<ScriptValue> methods;
	for (const NativeMethod& method : type.native->scriptMethods)
	{
		const ScriptValue& entry = methods.emplace_back(realm.NewObject());
		entry.Define("name", realm.NewString(method.name));
		entry.Define("arity", ScriptValue::Number(method.arity));
		entry.Define("invoke", realm.NewFunction(method.name, [this, &type, &method](const Arguments& arguments) {
			const auto entity = FromScript<EntityId>(arguments[0], "the entity of `this`");
			void* component = RequireNative(type, entity);
			if (readOnly.IsReading()) [[unlikely]]
				return readOnly.CallNative(type, method, manager.GetHandle(entity), component, arguments);
			return method.call(component, manager.GetHandle(entity), realm, arguments);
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
		RequireNative(type, entity);
		return type.pool->SlotOf(entity);
	});
	DefineFunction(realm, native, "view", [this, &type](std::uint32_t chunk) {
		return realm.NewView(type.pool->GetChunk(chunk), NativePool::ChunkSize * type.native->size);
	});
	return native;
}

} // namespace maniple
