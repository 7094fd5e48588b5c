#include "simulation/ComponentManager.h"

#include "simulation/packed/PackedStore.h"
#include "simulation/state/Migrations.h"

namespace maniple
{

ComponentManager::ComponentManager(World& owner, const WorldSetup& setup, GameData& data, WorldState& state,
	Realm& realm, ScriptState& scriptState, const StateGraph* saved) :
	world(owner),
	registry(setup.natives, saved ? ReadPinnedNames(*saved) : PinnedNames()), scripts(realm, registry),
	registrar(registry, scripts, realm, data),
	guard(setup, state, data.files, realm, [this](EntityId entity) { return entities.Describe(entity); }),
	readOnly(setup, state, realm, scriptState, scripts), attributes(data.files, realm, scriptState, scripts, guard),
	messages(world, registry, realm, scripts, guard), templates(data, registry, realm, scriptState, scripts),
	entities(world, registry, scripts, guard, readOnly, templates, messages),
	scheduler(world, setup, state, entities, guard), parts{setup, data, state, realm, scriptState, registry, scripts,
														 guard, readOnly, attributes, messages, entities, scheduler,
														 nativeCache}
{
	entities.GetPacked().UseThreads(setup.tasks);
}

void ComponentManager::RegisterComponentType(
	InterfaceId interface, const std::string& name, const ScriptValue& constructor, Registration kind)
{
	// Every load runs a map's scripts again, so a loaded game has the handlers that they add.
	if (kind == Registration::Replace && attributes.IsRunningMapScripts())
		messages.AddScriptHandlers(registrar.AddHandlers(name, constructor));
	else
		registrar.AddType(interface, name, constructor, kind);
}

void ComponentManager::RegisterDormantTypes(const StateGraph& saved)
{
	AddDormantTypes(parts, saved);
}

void ComponentManager::FinishRegistration(const std::function<ScriptValue(const ComponentType&)>& describeNative)
{
	scripts.Seal(describeNative);
	scripts.Call("defineAttributes");
	guard.Enter([&] { parts.scriptState.Capture(scripts.GetExports()); });
	// A save refers to templates by name, so that components share them again after a load.
	parts.scriptState.listConstants = [this] { return entities.ListAddedParams(); };
	parts.scriptState.findConstant = [this](const std::string& name) {
		std::optional<ScriptValue> found = templates.FindConstant(name);
		return found ? std::move(*found) : entities.FindAddedParams(name);
	};
	messages.Connect();
}

ScriptValue ComponentManager::GetTemplateForScript(const std::string& name, bool validate)
{
	ScriptValue result;
	guard.RunForScript([&] {
		try
		{
			if (validate)
				templates.Get(name);
			result = templates.GetScriptTemplate(name);
		}
		catch (const UnknownTemplate& error)
		{
			// Scripts ask for names to find out whether they exist, so this does not end the match.
			parts.setup.log.Report(parts.realm.DescribeHere(error.GetDiagnostic().message));
		}
	});
	return result;
}

ComponentRef ComponentManager::QueryInterface(EntityId entity, InterfaceId interface) const
{
	const Registry::Implementers& types = registry.GetImplementers(interface);
	for (const ComponentType* type : types.natives)
		if (void* component = type->pool->Find(entity))
			return {GetHandle(entity), component, type->native->methods};
	if (types.hasScripts)
		if (ScriptValue component = scripts.Query(entity, interface); component.IsObject())
			return {GetHandle(entity), nullptr, nullptr, std::move(component), &parts.realm};
	return {GetHandle(entity)};
}

void ComponentManager::SetObserver(HandlerObserver* observer)
{
	if (guard.GetObserver() == observer)
		return;
	guard.SetObserver(observer);
	scripts.Call("setObserved", {ScriptValue::Boolean(observer != nullptr)});
	messages.ForgetDispatchers();
}

void ComponentManager::Load(const StateGraph& saved, bool dataChanged, const ComponentManager* before)
{
	guard.Enter([&] { LoadState(parts, saved, dataChanged, before ? &before->parts : nullptr); });
}

} // namespace maniple
