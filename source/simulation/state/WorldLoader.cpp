#include "script/ValueReader.h"
#include "serialization/Fields.h"
#include "simulation/state/Migrations.h"
#include "simulation/state/PackedState.h"
#include "simulation/state/SavedState.h"
#include "simulation/state/SystemRecord.h"

namespace maniple
{
namespace
{

/// One pass of putting saved state into a world that has no entities.
class WorldLoader : StateContext
{
public:
	/// With no `globals`, the state that scripts keep outside components is left as it is.
	WorldLoader(const StateContext& parts, const StateGraph& source, const Migrations& needed, bool changed,
		const StateContext* old, ScriptState* globals) :
		StateContext(parts),
		manager(scripts.GetExports()), graph(source), migrations(needed), before(old),
		values(realm, graph, manager, globals, changed)
	{
		if (globals && graph.FindSection(DefaultsSection))
			for (TypeDefaults& each : ReadSystemRecord<std::vector<TypeDefaults>>(graph, DefaultsSection))
				defaults[migrations.TypeNow(each.type)] = std::move(each.fields);
	}

	void Load()
	{
		state.isLoading = true;
		auto record = ReadSystemRecord<WorldRecord>(graph, WorldSection);
		if (record.nextEntity <= SystemEntity || record.nextEntity > FirstLocalEntity)
			throw DamagedData("the next entity id is out of range");
		entities.RestoreCounters(record.nextEntity, record.doomed);
		RestoreEntities();

		const std::vector<std::pair<EntityId, CompiledTemplate::Part>> gained = FindGained();
		for (const ComponentType& type : registry.GetTypes())
			if (const ColumnSection* columns = graph.FindColumns(migrations.SavedNameOf(type)); columns && type.packed)
				LoadPacked(*type.packed, *columns);
			else if (const StateGraph::Section* section = graph.FindSection(migrations.SavedNameOf(type));
					 section && !type.packed)
				Construct(type, *section);
		values.Build();
		for (const Pending& each : pending)
			During(each.entity, *each.type, [&] { Restore(each); });

		for (EntityId entity = SystemEntity; entity != InvalidEntity; entity = entities.NextNotAllPacked(entity))
			entities.NotifyChanged(entity);
		Settle();
		state.isLoading = false;
		values.Finish();

		// Loading must not draw from the game's random numbers. Only new components may.
		state.random = record.random;
		for (const Pending& each : lost)
			RemoveLost(each);
		for (const auto& [entity, part] : gained)
			if (const CompiledTemplate* compiled = entities.Find(entity); compiled && compiled->FindPart(part.type))
				entities.Create(entity, part);
		record.random = state.random;
		values.Protect();
		const Deserialized loaded;
		messages.Broadcast(MessageIdOf<Deserialized>, &loaded);
		guard.RunJobs();
		values.Finish();
		state.random = record.random;
		if (migrations.RunFixUps())
			Settle();
	}

private:
	/// A script component whose state goes through `Migrate` or `Deserialize`.
	struct Pending
	{
		EntityId entity;
		const ComponentType* type;
		ScriptValue component;
		const StateValue* value;
		std::uint32_t version;
	};

	/// Script components of one type that are made in one call.
	struct Batch
	{
		/// Components with the same `source` have the same template, unless it is null.
		void Add(const StateGraph::Component& component, const ScriptValue& params, const void* source)
		{
			if (!source || source != std::exchange(lastSource, source))
				templates.push_back(params);
			saved.push_back(&component);
			list->insert(list->end(), {component.entity, static_cast<std::uint32_t>(templates.size() - 1)});
		}

		bool HasDeserialize(std::size_t index) const { return (*list)[2 * index + 1] != 0; }

		std::vector<const StateGraph::Component*> saved;
		std::vector<ScriptValue> templates;
		const void* lastSource = nullptr;

		/// As `constructAll` in js/Types.js takes it.
		std::shared_ptr<std::vector<std::uint32_t>> list = std::make_shared<std::vector<std::uint32_t>>();
	};

	template<class Action>
	void During(EntityId entity, const ComponentType& type, const Action& action)
	{
		During(entity, type.name, action);
	}

	template<class Action>
	void During(EntityId entity, std::string_view what, const Action& action)
	{
		try
		{
			action();
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error& error)
		{
			Diagnostic diagnostic = error.GetDiagnostic();
			// The action may have said so itself.
			if (const std::string note = fmt::format("\n  while loading {} of {}", what, graph.DescribeEntity(entity));
				!diagnostic.details.ends_with(note))
				diagnostic.details += note;
			throw Error(std::move(diagnostic));
		}
	}

	void Settle()
	{
		guard.Enter([&] { scheduler.Run(TickStage::Settle); });
	}

	void Restore(const Pending& each)
	{
		manager.CallMethod("restore",
			{each.component, values.Get(*each.value), ScriptValue::Number(each.version),
				ScriptValue::Boolean(each.version < each.type->version)});
	}

	/// Gives an array of the components.
	ScriptValue ConstructAll(const ComponentType& type, const Batch& batch)
	{
		ScriptValue made = realm.NewArray({});
		try
		{
			manager.CallMethod("constructAll",
				{ScriptValue::Number(type.index),
					realm.NewView({batch.list, batch.list->data()}, batch.list->size() * sizeof(std::uint32_t)),
					realm.NewArray(batch.templates), made});
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error&)
		{
			During(
				batch.saved[std::min<std::size_t>(made.Length(), batch.saved.size() - 1)]->entity, type, [] { throw; });
		}
		return made;
	}

	void ConstructAndAdopt(const ComponentType& type, const Batch& batch, std::uint32_t version)
	{
		if (batch.saved.empty())
			return;
		const ScriptValue made = ConstructAll(type, batch);
		std::vector<const StateValue*> fields(batch.saved.size());
		for (std::uint32_t i = 0; i < fields.size(); ++i)
			if (const auto& [entity, value] = *batch.saved[i];
				value.tag == Tag::Fields && version == type.version && (type.dormant || !batch.HasDeserialize(i)))
				fields[i] = &value;
			else
				pending.push_back({entity, &type, made.At(i), &value, version});
		values.AdoptAll(fields, made, defaults[type.name]);
	}

	/// Makes a component that its entity has lost, so that its `Deinit` can undo what it did to others. It is in no
	/// table, so nothing else meets it.
	void ConstructLost(const ComponentType& type, const StateGraph::Component& saved, std::uint32_t version)
	{
		if (type.native || setup.usesFormat2Rules || !type.constructor.Get("prototype").Get("Deinit").IsFunction())
			return;
		const CompiledTemplate* old = before ? before->entities.Find(saved.entity) : nullptr;
		const CompiledTemplate::Part* part =
			old ? old->FindPart(before->registry.FindType(migrations.SavedNameOf(type))) : nullptr;
		Batch batch;
		batch.Add(saved, part ? part->params->ToScript(realm) : ScriptValue(), nullptr);
		ScriptValue component = ConstructAll(type, batch).At(0);
		manager.CallMethod("dropAll", {ScriptValue::Number(saved.entity), scripts.ListTypes({&type})});
		const bool isPlain = saved.value.tag == Tag::Fields && version == type.version && !batch.HasDeserialize(0);
		if (isPlain)
			values.Adopt(saved.value, component, defaults[type.name]);
		lost.push_back({saved.entity, &type, std::move(component), isPlain ? nullptr : &saved.value, version});
	}

	void RemoveLost(const Pending& each)
	{
		try
		{
			During(each.entity, *each.type, [&] {
				if (each.value)
					Restore(each);
				each.component.CallMethod("Deinit");
			});
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error& error)
		{
			if (before)
				throw;
			// A save holds no template, so a component that reads it cannot finish. The save must open all the same.
			Diagnostic diagnostic = error.GetDiagnostic();
			diagnostic.severity = Severity::Warning;
			diagnostic.details += "\n  its template no longer has it, so its Deinit ran without this.template";
			setup.log.Report(diagnostic);
		}
	}

	void RestoreEntities()
	{
		entities.GetPacked().RestoreKinds(graph.FindSection(KindListSection)
				? ReadSystemRecord<std::vector<PackedKind>>(graph, KindListSection)
				: std::vector<PackedKind>());
		const StateGraph::Section* added = graph.FindSection(AddedSection);
		const auto restore = [&](EntityId entity, const std::string& name) {
			std::optional<TemplateOverrides> overrides;
			if (const StateValue* value = added ? added->Find(entity) : nullptr)
			{
				overrides = SavedValue(graph, *value).As<TemplateOverrides>();
				for (TemplateOverrides::Added& each : overrides->added)
					each.type = migrations.TypeNow(each.type);
				for (std::string& each : overrides->removed)
					each = migrations.TypeNow(each);
				std::erase_if(overrides->added,
					[&](const TemplateOverrides::Added& each) { return !registry.FindType(each.type); });
			}
			During(entity, "the template", [&] { entities.Restore(entity, name, std::move(overrides)); });
		};
		restore(SystemEntity, "");
		std::optional<std::string_view> savedName;
		std::string nameNow;
		if (const StateGraph::Section* templates = graph.FindSection(TemplateSection))
			for (const auto& [entity, value] : templates->components)
			{
				if (entity <= SystemEntity || entity >= entities.GetNextId())
					throw DamagedData("an entity id is out of range");
				if (value.tag != Tag::Utf8 || std::exchange(savedName, value.Bytes()) != value.Bytes())
					nameNow = migrations.TemplateNow(SavedValue(graph, value).As<std::string>());
				restore(entity, nameNow);
			}
		const ColumnSection* kinds = graph.FindColumns(KindSection);
		for (const char* page : kinds ? kinds->pages : std::vector<const char*>())
		{
			const PageHeader header = ReadPageHeader(page);
			// Neighbours of one kind are restored together.
			EntityId first = InvalidEntity;
			std::uint32_t count = 0;
			std::string name;
			const auto finish = [&] {
				if (count > 0)
					During(first, "the template", [&] { entities.RestoreMany(first, std::exchange(count, 0), name); });
			};
			double kind = -1;
			header.present.ForEach([&](std::uint32_t row) {
				const EntityId entity = header.firstEntity + row;
				if (entity <= SystemEntity || entity >= entities.GetNextId() || entities.Find(entity))
					throw DamagedData("an entity id is out of range");
				if (kind < 0 || kinds->layout.fields.front().Read(page, row) != kind)
				{
					finish();
					name = migrations.TemplateNow(graph.FindTemplate(entity)->ToUtf8());
					kind = kinds->layout.fields.front().Read(page, row);
				}
				if (added && added->Find(entity))
					return restore(entity, name);
				if (entity != first + count)
					finish();
				first = count++ == 0 ? entity : first;
			});
			finish();
		}
	}

	/// The parts that have no saved state. Native ones are made at once, because scripts may use them as they load.
	std::vector<std::pair<EntityId, CompiledTemplate::Part>> FindGained()
	{
		std::vector<std::span<const StateGraph::Component>> ahead;
		for (const ComponentType& type : registry.GetTypes())
		{
			const StateGraph::Section* section = graph.FindSection(migrations.SavedNameOf(type));
			ahead.push_back(section ? section->components : std::span<const StateGraph::Component>());
		}
		std::vector<std::pair<EntityId, CompiledTemplate::Part>> gained;
		for (EntityId entity = SystemEntity; entity != InvalidEntity; entity = entities.NextNotAllPacked(entity))
			for (const CompiledTemplate::Part& part : entities.Find(entity)->parts)
			{
				std::span<const StateGraph::Component>& saved = ahead[part.type->index];
				while (!saved.empty() && saved.front().entity < entity)
					saved = saved.subspan(1);
				if (part.type->native)
					entities.Create(entity, part);
				else if (saved.empty() || saved.front().entity != entity)
					gained.emplace_back(entity, part);
			}
		return gained;
	}

	void Construct(const ComponentType& type, const StateGraph::Section& section)
	{
		if (section.version > type.version)
			throw Error(type.registeredAt,
				"the save has version {} of {}, and these mods have only version {}; use the newer mods",
				section.version, type.name, type.version);
		// Small enough for the components to be still in the cache when they are adopted.
		constexpr std::size_t BatchSize = 2048;
		Batch batch;
		const CompiledTemplate* last = nullptr;
		const CompiledTemplate::Part* part = nullptr;
		for (const StateGraph::Component& saved : section.components)
		{
			const CompiledTemplate* compiled = entities.Find(saved.entity);
			if (!compiled)
				throw DamagedData("a component belongs to no entity");
			part = std::exchange(last, compiled) == compiled ? part : compiled->FindPart(&type);
			if (!part || batch.saved.size() == BatchSize)
				ConstructAndAdopt(type, std::exchange(batch, {}), section.version);
			if (!part)
				During(saved.entity, type, [&] { ConstructLost(type, saved, section.version); });
			else if (type.native)
				During(saved.entity, type, [&] {
					type.native->read(type.pool->Find(saved.entity), SavedValue(graph, saved.value), section.version);
				});
			else
				batch.Add(saved, part->scriptParams, part);
		}
		ConstructAndAdopt(type, batch, section.version);
	}

	const ScriptValue& manager;
	const StateGraph& graph;
	const Migrations& migrations;
	const StateContext* const before;
	ValueReader values;
	std::map<std::string, std::vector<std::string>> defaults; ///< By type.
	std::vector<Pending> pending;
	std::vector<Pending> lost; ///< Components that their template no longer has, and whose `Deinit` must run.
};

} // namespace

PinnedNames ReadPinnedNames(const StateGraph& saved)
{
	return ReadSystemRecord<PinnedNames>(saved, NamesSection);
}

void LoadState(const StateContext& parts, const StateGraph& saved, bool dataChanged, const StateContext* before)
{
	const Migrations migrations(parts, saved);
	migrations.Report();
	auto record = ReadSystemRecord<WorldRecord>(saved, WorldSection);
	parts.state.clock.tick = record.tick;
	parts.attributes.Set(std::move(record.attributes));
	std::optional<Log::Mute> mute;
	if (parts.attributes.HasMapScripts())
	{
		// A map's scripts both define methods and act on the world. So they act on a copy, which is then dropped.
		WorldLoader(parts, saved, migrations, dataChanged, before, nullptr).Load();
		mute.emplace(parts.setup.log, Log::Mute::Level::Scripts);
		parts.attributes.RunMapScripts();
		parts.entities.Clear();
	}
	ScriptState* globals = parts.setup.usesFormat2Rules && before ? nullptr : &parts.scriptState;
	WorldLoader(parts, saved, migrations, dataChanged, before, globals).Load();
}

} // namespace maniple
