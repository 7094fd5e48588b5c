#include "simulation/entities/EntityStore.h"

#include "simulation/packed/PackedStore.h"

namespace maniple
{
namespace
{

bool Contains(const std::vector<EntityId>& list, EntityId entity)
{
	return std::ranges::find(list, entity) != list.end();
}

} // namespace

/// Keeps an entity on a list for its lifetime.
class EntityStore::Busy
{
public:
	Busy(std::vector<EntityId>& target, EntityId entity) : list(target) { list.push_back(entity); }
	Busy(const Busy&) = delete;
	Busy& operator=(const Busy&) = delete;
	~Busy() { list.pop_back(); }

private:
	std::vector<EntityId>& list;
};

EntityStore::EntityStore(World& owner, const Registry& types, const ScriptTables& tables, CallGuard& calls,
	const ReadOnlyMode& mode, TemplateCompiler& compiler, MessageBus& bus) :
	world(owner),
	registry(types), scripts(tables), guard(calls), readOnly(mode), templates(compiler), messages(bus),
	packed(std::make_unique<PackedStore>())
{
}

EntityStore::~EntityStore() = default;

EntityId EntityStore::Add(const std::string& templateName, bool local)
{
	RequireWritable(local);
	EntityId& counter = local ? nextLocalId : nextId;
	if (counter == (local ? 2 * FirstLocalEntity : FirstLocalEntity))
		throw FatalError("this match has used up its {} entity ids", FirstLocalEntity);
	return AddAs(counter++, templateName);
}

EntityId EntityStore::AddAs(EntityId entity, const std::string& templateName)
{
	const CompiledTemplate* compiled = nullptr;
	const auto find = [&] {
		const CompiledTemplate& found = templates.Get(templateName);
		if (found.packed && IsLocal(entity))
			throw Error("{} has packed components, which a local entity cannot have", templateName);
		compiled = &found;
	};
	guard.RunForScript(std::cref(find));
	if (!compiled)
		return InvalidEntity;
	Build(entity, *compiled);
	if (!compiled->isAllPacked)
		NotifyChanged(entity);
	if (!compiled->isAllPacked || messages.HasGlobalHandlers(MessageIdOf<maniple::Create>))
		Entity{world, entity}.Post(maniple::Create{entity});
	return entity;
}

void EntityStore::AddSystem()
{
	Build(SystemEntity, templates.GetSystem());
}

void EntityStore::Build(EntityId entity, const CompiledTemplate& compiled)
{
	if (compiled.packed)
		packed->Add(entity, *compiled.packed);
	else
		unpackedChanges.Mark(entity);
	templateOf.Set(entity, &compiled);
	if (compiled.isAllPacked)
		return;
	const Busy busy(building, entity);
	for (const CompiledTemplate::Step& step : compiled.steps)
		if (step.scriptRun.IsObject())
			guard.Run(entity, [&] { scripts.CreateRun(entity, step.scriptRun); });
		else
			Create(entity, compiled.parts[step.nativePart]);
}

void EntityStore::Create(EntityId entity, const CompiledTemplate::Part& part)
{
	const ComponentType& type = *part.type;
	if (type.packed)
		return;
	guard.Run(entity, [&] {
		if (!type.native)
			scripts.CreateRun(entity, scripts.PlanRun({&part, 1}));
		else if (void* component = type.pool->Add(entity); type.native->init)
			type.native->init(component, *part.params);
	});
}

void EntityStore::Destroy(EntityId entity)
{
	RequireWritable(IsLocal(entity));
	if (entity == SystemEntity)
		throw Error("the system entity cannot be destroyed");
	if (Find(entity))
		destructionQueue.push_back(entity);
}

void EntityStore::Flush()
{
	RequireWritable();
	std::vector<EntityId> halfBuilt;
	while (!destructionQueue.empty())
	{
		const EntityId entity = destructionQueue.front();
		if (Find(entity) && Find(entity)->isAllPacked && !messages.HasGlobalHandlers(MessageIdOf<maniple::Destroy>))
		{
			RemoveAllPacked();
			continue;
		}
		destructionQueue.pop_front();
		if (Contains(building, entity))
			halfBuilt.push_back(entity);
		else if (Find(entity) && !Contains(dying, entity))
			Remove(entity);
	}
	destructionQueue.assign(halfBuilt.begin(), halfBuilt.end());
}

void EntityStore::Remove(EntityId entity)
{
	const Busy announced(dying, entity);
	Entity{world, entity}.Post(maniple::Destroy{entity});
	const Busy begun(dismantling, entity);
	const CompiledTemplate& compiled = *Find(entity);
	for (const ComponentType* type : compiled.natives)
		RemoveNative(entity, *type);
	guard.Run(entity, [&] { scripts.RemoveAll(entity, compiled.allTypes); });
	if (compiled.packed)
		packed->Fit(entity, nullptr);
	unpackedChanges.Mark(entity);
	templateOf.Erase(entity);
	overridden.erase(entity);
	NotifyChanged(entity);
}

void EntityStore::NotifyChanged(EntityId entity)
{
	// Each call has its own guard, because a tracker that was skipped would miss the entity until the next load.
	for (const ComponentType* type : registry.GetTrackers())
		if (void* service = type->pool->Find(SystemEntity))
			guard.Run(entity, [&] { type->native->track(service, {world, entity}); });
	// An `Attach` may call a script that adds or removes a component, so the list is read anew each time.
	for (std::size_t i = 0; Find(entity) && i < Find(entity)->natives.size(); ++i)
		if (const ComponentType& type = *Find(entity)->natives[i]; type.native->attach && type.pool->Find(entity))
			guard.Run(entity, [&] { type.native->attach(type.pool->Find(entity), {world, entity}); });
}

void EntityStore::Clear()
{
	for (EntityId entity = Next(InvalidEntity); entity != InvalidEntity; entity = Next(entity))
	{
		for (const ComponentType* type : Find(entity)->natives)
			type->pool->Remove(entity);
		scripts.Call("dropAll", {ScriptValue::Number(entity), Find(entity)->allTypes});
		packed->Fit(entity, nullptr);
		templateOf.Erase(entity);
	}
	unpackedChanges = {};
	overridden.clear();
	destructionQueue.clear();
}

void EntityStore::RemoveNative(EntityId entity, const ComponentType& type)
{
	if (void* component = type.pool->Find(entity); component && type.native->deinit)
		guard.Run(entity, [&] { type.native->deinit(component, {world, entity}); });
	type.pool->Remove(entity);
}

void EntityStore::AddComponent(EntityId entity, const std::string& typeName, const std::string& parameters)
{
	const CompiledTemplate& compiled = RequireChangeable(entity);
	const ComponentType* type = registry.FindType(typeName);
	if (const CompiledTemplate::Part* rival = type ? compiled.FindPart(type->interface) : nullptr)
		throw Error("{} already has {}, with the interface {}; remove that first", Describe(entity), rival->type->name,
			registry.interfaces.NameOf(type->interface));
	TemplateOverrides overrides = compiled.overrides;
	overrides.added.push_back({type ? type->name : typeName, parameters});
	SetOverrides(entity, compiled.name, std::move(overrides));
	const Busy busy(building, entity);
	Create(entity, CompiledTemplate::Part(*Find(entity)->FindPart(type)));
	NotifyChanged(entity);
}

bool EntityStore::RemoveComponent(EntityId entity, InterfaceId interface)
{
	const CompiledTemplate::Part* part = Find(entity) ? RequireChangeable(entity).FindPart(interface) : nullptr;
	if (!part || !scripts.Query(entity, interface).IsObject())
		return false;
	const ComponentType& type = *part->type;
	TemplateOverrides overrides = Find(entity)->overrides;
	if (std::erase_if(overrides.added, [&](const TemplateOverrides::Added& each) { return each.type == type.name; }) ==
		0)
		overrides.removed.push_back(type.name);
	SetOverrides(entity, Find(entity)->name, std::move(overrides));
	const Busy kept(building, entity);
	const Busy begun(dismantling, entity);
	if (type.native)
		RemoveNative(entity, type);
	guard.Run(entity, [&] { scripts.RemoveAll(entity, scripts.ListTypes({&type})); });
	NotifyChanged(entity);
	return true;
}

const CompiledTemplate& EntityStore::RequireChangeable(EntityId entity) const
{
	RequireWritable(IsLocal(entity));
	if (!Find(entity))
		throw Error("there is no entity {}", entity);
	if (Contains(dismantling, entity))
		throw Error("{} cannot gain or lose components during a Deinit", Describe(entity));
	return *Find(entity);
}

void EntityStore::SetOverrides(EntityId entity, const std::string& templateName, TemplateOverrides overrides)
{
	std::unique_ptr<CompiledTemplate> compiled = templates.Override(templateName, std::move(overrides));
	if (compiled->packed && IsLocal(entity))
		throw Error("a local entity cannot have a packed component");
	packed->Fit(entity, compiled->packed.get());
	unpackedChanges.Mark(entity);
	templateOf.Set(entity, compiled.get());
	overridden[entity] = std::move(compiled);
	++componentChangeCount;
}

void EntityStore::Restore(EntityId entity, const std::string& templateName, std::optional<TemplateOverrides> overrides)
{
	if (overrides)
		SetOverrides(entity, templateName, std::move(*overrides));
	else
		Place(entity, 1, entity == SystemEntity ? templates.GetSystem() : templates.Get(templateName));
}

void EntityStore::RestoreCounters(EntityId next, std::span<const EntityId> queued)
{
	nextId = next;
	destructionQueue.assign(queued.begin(), queued.end());
	std::erase(destructionQueue, SystemEntity);
}

ScriptState::Named EntityStore::ListAddedParams() const
{
	ScriptState::Named list;
	for (const auto& [entity, compiled] : overridden)
		for (const TemplateOverrides::Added& added : compiled->overrides.added)
			if (const ComponentType* type = registry.FindType(added.type); !type->native && !type->packed)
				if (const ScriptValue component = scripts.Query(entity, type->interface); component.IsObject())
					list.emplace_back(fmt::format("{} {}", entity, type->name), component.Get("template"));
	return list;
}

ScriptValue EntityStore::FindAddedParams(const std::string& name) const
{
	const CompiledTemplate* compiled = Find(static_cast<EntityId>(std::strtoul(name.c_str(), nullptr, 10)));
	const CompiledTemplate::Part* part =
		compiled ? compiled->FindPart(registry.FindType(name.substr(name.find(' ') + 1))) : nullptr;
	return part ? part->scriptParams : ScriptValue();
}

void EntityStore::RequireWritable(bool isLocal) const
{
	if (!scripts.IsSealed())
		throw Error("entities cannot be added or destroyed while scripts load; do it in a system component's Init");
	readOnly.RequireWritable(isLocal);
}

std::string EntityStore::Describe(EntityId entity) const
{
	const CompiledTemplate* compiled = Find(entity);
	if (entity == SystemEntity)
		return "entity 1 (system)";
	return compiled ? fmt::format("entity {} ({})", entity, compiled->name) : fmt::format("entity {}", entity);
}

} // namespace maniple
