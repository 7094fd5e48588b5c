#include "simulation/Entities.h"

#include "simulation/World.h"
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
class Entities::Busy
{
public:
	Busy(std::vector<EntityId>& target, EntityId entity) : list(target) { list.push_back(entity); }
	Busy(const Busy&) = delete;
	Busy& operator=(const Busy&) = delete;
	~Busy() { list.pop_back(); }

private:
	std::vector<EntityId>& list;
};

Entities::Entities(World& owner) : world(owner), packed(std::make_unique<PackedStore>()) {}

Entities::~Entities() = default;

EntityId Entities::Add(const std::string& templateName, bool local)
{
	RequireWritable(local);
	EntityId& counter = local ? nextLocalId : nextId;
	if (counter == (local ? 2 * FirstLocalEntity : FirstLocalEntity))
		throw FatalError("this match has used up its {} entity ids", FirstLocalEntity);
	return AddAs(counter++, templateName);
}

EntityId Entities::AddAs(EntityId entity, const std::string& templateName)
{
	const Blueprint* blueprint = nullptr;
	const auto find = [&] {
		const Blueprint& found = world.GetBlueprints().Get(templateName);
		if (found.packed && IsLocal(entity))
			throw Error("{} has packed components, which a local entity cannot have", templateName);
		blueprint = &found;
	};
	world.GuardNative(std::cref(find));
	if (!blueprint)
		return InvalidEntity;
	Build(entity, *blueprint);
	if (!blueprint->isMass)
		Announce(entity);
	if (!blueprint->isMass || world.GetMessenger().HasGlobalHandlers(MessageIdOf<maniple::Create>))
		Entity{world, entity}.Post(maniple::Create{entity});
	return entity;
}

void Entities::AddSystem()
{
	Build(SystemEntity, world.GetBlueprints().GetSystem());
}

void Entities::Build(EntityId entity, const Blueprint& blueprint)
{
	if (blueprint.packed)
		packed->Add(entity, *blueprint.packed);
	blueprints.Set(entity, &blueprint);
	if (blueprint.isMass)
		return;
	const Busy busy(building, entity);
	for (const Blueprint::Step& step : blueprint.steps)
		if (step.scriptRun.IsObject())
			world.Guard(entity, [&] { world.GetScripts().CreateRun(entity, step.scriptRun); });
		else
			Create(entity, blueprint.parts[step.nativePart]);
}

void Entities::Create(EntityId entity, const Blueprint::Part& part)
{
	const ComponentType& type = *part.type;
	if (type.packed)
		return;
	world.Guard(entity, [&] {
		if (!type.native)
			world.GetScripts().CreateRun(entity, world.GetScripts().PlanRun({&part, 1}));
		else if (void* component = type.pool->Add(entity); type.native->init)
			type.native->init(component, *part.params);
	});
}

void Entities::Destroy(EntityId entity)
{
	RequireWritable(IsLocal(entity));
	if (entity == SystemEntity)
		throw Error("the system entity cannot be destroyed");
	if (Find(entity))
		doomed.push_back(entity);
}

void Entities::Flush()
{
	RequireWritable();
	std::vector<EntityId> halfBuilt;
	while (!doomed.empty())
	{
		const EntityId entity = doomed.front();
		if (Find(entity) && Find(entity)->isMass &&
			!world.GetMessenger().HasGlobalHandlers(MessageIdOf<maniple::Destroy>))
		{
			RemoveMass();
			continue;
		}
		doomed.pop_front();
		if (Contains(building, entity))
			halfBuilt.push_back(entity);
		else if (Find(entity) && !Contains(dying, entity))
			Remove(entity);
	}
	doomed.assign(halfBuilt.begin(), halfBuilt.end());
}

void Entities::Remove(EntityId entity)
{
	const Busy announced(dying, entity);
	Entity{world, entity}.Post(maniple::Destroy{entity});
	const Busy begun(dismantling, entity);
	const Blueprint& blueprint = *Find(entity);
	for (const ComponentType* type : blueprint.natives)
		RemoveNative(entity, *type);
	world.Guard(entity, [&] { world.GetScripts().RemoveAll(entity, blueprint.allTypes); });
	if (blueprint.packed)
		packed->Fit(entity, nullptr);
	blueprints.Erase(entity);
	amended.erase(entity);
	Announce(entity);
}

void Entities::Announce(EntityId entity)
{
	// Each is guarded alone: one that was skipped would miss the entity until the next load.
	for (const ComponentType* type : world.GetRegistry().GetTrackers())
		if (void* service = type->pool->Find(SystemEntity))
			world.Guard(entity, [&] { type->native->track(service, {world, entity}); });
	// An `Attach` may call a script that amends the entity, so the list is read anew each time.
	for (std::size_t i = 0; Find(entity) && i < Find(entity)->natives.size(); ++i)
		if (const ComponentType& type = *Find(entity)->natives[i]; type.native->attach && type.pool->Find(entity))
			world.Guard(entity, [&] { type.native->attach(type.pool->Find(entity), {world, entity}); });
}

void Entities::Clear()
{
	for (EntityId entity = Next(InvalidEntity); entity != InvalidEntity; entity = Next(entity))
	{
		for (const ComponentType* type : Find(entity)->natives)
			type->pool->Remove(entity);
		world.GetScripts().GetManager().CallMethod("dropAll", {ScriptValue::Number(entity), Find(entity)->allTypes});
		packed->Fit(entity, nullptr);
		blueprints.Erase(entity);
	}
	amended.clear();
	doomed.clear();
}

void Entities::RemoveNative(EntityId entity, const ComponentType& type)
{
	if (void* component = type.pool->Find(entity); component && type.native->deinit)
		world.Guard(entity, [&] { type.native->deinit(component, {world, entity}); });
	type.pool->Remove(entity);
}

void Entities::AddComponent(EntityId entity, const std::string& typeName, const std::string& parameters)
{
	const Blueprint& blueprint = RequireAmendable(entity);
	const ComponentType* type = world.GetRegistry().FindType(typeName);
	if (const Blueprint::Part* rival = type ? blueprint.FindPart(type->interface) : nullptr)
		throw Error("{} already has {}, with the interface {}; remove that first", Describe(entity), rival->type->name,
			world.GetRegistry().interfaces.NameOf(type->interface));
	Amendments amendments = blueprint.amendments;
	amendments.added.push_back({type ? type->name : typeName, parameters});
	SetAmendments(entity, blueprint.name, std::move(amendments));
	const Busy busy(building, entity);
	Create(entity, Blueprint::Part(*Find(entity)->FindPart(type)));
	Announce(entity);
}

bool Entities::RemoveComponent(EntityId entity, InterfaceId interface)
{
	const Blueprint::Part* part = Find(entity) ? RequireAmendable(entity).FindPart(interface) : nullptr;
	if (!part || !world.GetScripts().Query(entity, interface).IsObject())
		return false;
	const ComponentType& type = *part->type;
	Amendments amendments = Find(entity)->amendments;
	if (std::erase_if(amendments.added, [&](const Amendments::Added& each) { return each.type == type.name; }) == 0)
		amendments.removed.push_back(type.name);
	SetAmendments(entity, Find(entity)->name, std::move(amendments));
	const Busy kept(building, entity);
	const Busy begun(dismantling, entity);
	if (type.native)
		RemoveNative(entity, type);
	world.Guard(entity, [&] { world.GetScripts().RemoveAll(entity, world.GetScripts().ListTypes({&type})); });
	Announce(entity);
	return true;
}

const Blueprint& Entities::RequireAmendable(EntityId entity) const
{
	RequireWritable(IsLocal(entity));
	if (!Find(entity))
		throw Error("there is no entity {}", entity);
	if (Contains(dismantling, entity))
		throw Error("{} cannot gain or lose components during a Deinit", Describe(entity));
	return *Find(entity);
}

void Entities::SetAmendments(EntityId entity, const std::string& templateName, Amendments amendments)
{
	std::unique_ptr<Blueprint> blueprint = world.GetBlueprints().Amend(templateName, std::move(amendments));
	if (blueprint->packed && IsLocal(entity))
		throw Error("a local entity cannot have a packed component");
	packed->Fit(entity, blueprint->packed.get());
	blueprints.Set(entity, blueprint.get());
	amended[entity] = std::move(blueprint);
	++amendmentCount;
}

void Entities::Restore(EntityId entity, const std::string& templateName, std::optional<Amendments> amendments)
{
	if (amendments)
		SetAmendments(entity, templateName, std::move(*amendments));
	else
		Place(entity, 1,
			entity == SystemEntity ? world.GetBlueprints().GetSystem() : world.GetBlueprints().Get(templateName));
}

void Entities::RequireWritable(bool isLocal) const
{
	if (!world.GetScripts().IsSealed())
		throw Error("entities cannot be added or destroyed while scripts load; do it in a system component's Init");
	world.GetReaders().RequireWritable(isLocal);
}

std::string Entities::Describe(EntityId entity) const
{
	const Blueprint* blueprint = Find(entity);
	if (entity == SystemEntity)
		return "entity 1 (system)";
	return blueprint ? fmt::format("entity {} ({})", entity, blueprint->name) : fmt::format("entity {}", entity);
}

} // namespace maniple
