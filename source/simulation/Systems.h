#pragma once

#include "simulation/Natives.h"

namespace maniple
{

/// A system's way to change what it has not declared. All is done at the next sync point, by rising entity.
struct Outbox
{
	/// `action` takes the `Entity`, which may be gone by then.
	static void Defer(EntityId entity, std::function<void(Entity)> action)
	{
		CurrentTask.deferred->push_back({entity, std::move(action)});
	}

	template<class Message>
	static void Post(EntityId entity, Message message)
	{
		Defer(entity, [sent = std::move(message)](Entity target) { target.Post(sent); });
	}

	static void Destroy(EntityId entity)
	{
		Defer(entity, [](Entity target) { target.world.GetComponentManager().DestroyEntity(target.id); });
	}

	/// Deferred work is sorted by entity, and this counts as `parent`'s. `then` gets the new entity.
	static void Create(EntityId parent, std::string templateName, std::function<void(Entity)> then = {})
	{
		Defer(parent, [name = std::move(templateName), next = std::move(then)](Entity source) {
			if (const EntityId born = source.world.GetComponentManager().AddEntity(name); born != InvalidEntity && next)
				next({source.world, born});
		});
	}
};

/// Splits a system's own work among threads.
class Workers
{
public:
	explicit Workers(const World& world) : tasks(world.GetSetup().tasks) {}

	/// The number of threads, for dividing work. No result may depend on it.
	std::size_t Count() const { return tasks ? tasks->GetThreads() : 1; }

	/// Calls `body` for each index below `count`. Each task takes `grain` indices.
	template<class Body>
	void ForEach(std::size_t count, std::size_t grain, const Body& body) const
	{
		SplitTask(tasks, (count + grain - 1) / grain, [&](std::size_t block) {
			for (std::size_t index = block * grain; index < std::min(count, (block + 1) * grain); ++index)
				body(index);
		});
	}

private:
	TaskPool* tasks;
};

/// The entities that have all of these C++ types, without the local ones. Put the rarest type first.
template<class First, class... Rest>
class Query : public Lookup<First>
{
public:
	explicit Query(World& world) : Lookup<First>(world), others(Lookup<Rest>(world)...), workers(world) {}

	/// Calls `body(entity, components...)` on any threads. It may write to its own entity's components alone.
	template<class Body>
	void ForEach(const Body& body) const
	{
		const NativePool& held = this->GetPool();
		workers.ForEach(held.GetOwners().size(), NativePool::ChunkSize, [&](std::size_t slot) {
			if (const EntityId entity = held.GetOwners()[slot]; entity != InvalidEntity && !IsLocal(entity))
				Visit(entity, *static_cast<First*>(held.At(static_cast<std::uint32_t>(slot))), body);
		});
	}

	/// As `ForEach`, but on this thread, and by rising entity.
	template<class Body>
	void InOrder(const Body& body) const
	{
		const NativePool& held = this->GetPool();
		for (EntityId entity = held.Next(InvalidEntity); entity != InvalidEntity && !IsLocal(entity);
			 entity = held.Next(entity))
			Visit(entity, *this->Find(entity), body);
	}

private:
	template<class Body>
	void Visit(EntityId entity, First& first, const Body& body) const
	{
		[&](Rest*... rest) {
			if ((rest && ...))
				body(entity, first, *rest...);
		}(std::get<Lookup<Rest>>(others).Find(entity)...);
	}

	std::tuple<Lookup<Rest>...> others;
	Workers workers;
};

/// What entities are made of. That changes only at sync points, so any system may read it.
class Census
{
public:
	explicit Census(const World& world) : entities(world.GetEntities()) {}

	bool Lives(EntityId entity) const { return entities.Find(entity) != nullptr; }

	bool Has(EntityId entity, InterfaceId interface) const
	{
		const CompiledTemplate* compiled = entities.Find(entity);
		return compiled && compiled->Has(interface);
	}

	std::uint32_t CountComponentChanges() const { return entities.CountComponentChanges(); }
	bool IsBuilding() const { return entities.IsBuilding(); }

private:
	const EntityStore& entities;
};

namespace detail
{

/// How a parameter of a system is given, and which types it uses.
template<class T>
struct Parameter
{
	using Uses = boost::mp11::mp_list<>;
	static T Get(World& world) { return T(world); }
};

template<class T>
struct Parameter<T&>
{
	using Uses = boost::mp11::mp_list<T>;
	static T& Get(World& world) { return Service<T>(world); }
};

template<class... T>
struct Parameter<const Query<T...>&> : Parameter<Query<T...>>
{
};

template<class... T>
struct Parameter<Query<T...>>
{
	using Uses = boost::mp11::mp_list<T...>;
	static Query<T...> Get(World& world) { return Query<T...>(world); }
};

template<class T>
struct Parameter<Lookup<T>>
{
	using Uses = boost::mp11::mp_list<T>;
	static Lookup<T> Get(World& world) { return Lookup<T>(world); }
};

template<>
struct Parameter<const Clock&>
{
	using Uses = boost::mp11::mp_list<>;
	static Clock Get(const World& world) { return world.GetClock(); }
};

template<>
struct Parameter<Outbox&>
{
	using Uses = boost::mp11::mp_list<>;

	static Outbox& Get(const World&)
	{
		static Outbox outbox;
		return outbox;
	}
};

} // namespace detail

/// `System` describes these.
struct SystemOptions
{
	std::vector<std::string> after;
	bool syncs = false;
	std::string before;
};

/// The function's parameters say what it reads (const) and writes: `Query<…>`, `Lookup<T>`, `Columns<T>`, a reference
/// to a native system component, `const Clock&`, `Outbox&`, `Workers` or `Census`.
template<class... Parameters>
std::shared_ptr<const System> MakeSystem(
	std::string name, TickStage stage, void (*function)(Parameters...), SystemOptions options = {})
{
	static_assert(!(std::is_same_v<std::remove_cvref_t<Parameters>, World> || ...), "declare what the system uses");
	System system{std::move(name), stage, {}, std::move(options.after), std::move(options.before), options.syncs};
	[&]<class... Used>(boost::mp11::mp_list<Used...>) { (system.needs.push_back(NeedOf<Used>()), ...); }(
		boost::mp11::mp_append<boost::mp11::mp_list<>, typename detail::Parameter<Parameters>::Uses...>());
	system.run = [function](World& world) { function(detail::Parameter<Parameters>::Get(world)...); };
	return std::make_shared<const System>(std::move(system));
}

} // namespace maniple
