#include "serialization/Fields.h"
#include "serialization/StateCopy.h"
#include "simulation/state/Migrations.h"
#include "simulation/state/NativeCache.h"
#include "simulation/state/PackedState.h"
#include "simulation/state/SavedState.h"
#include "simulation/state/SystemRecord.h"

namespace maniple
{
namespace
{

/// The one walk over the state. It leaves out local entities, and packed components, which follow it.
class WorldWriter : StateContext
{
public:
	WorldWriter(const StateContext& context, StateWriter& target) :
		StateContext(context), writer(target), reading(readOnly, ReadOnlyMode::Kind::Engine),
		values(realm, writer, scripts.GetExports(), setup.access, &scriptState)
	{
	}

	/// As `Write`, for a hash with no leaves. It writes only what has changed since the last such hash.
	void HashChanges()
	{
		if (!nativeCache)
			nativeCache = std::make_shared<NativeCache>();
		nativeCache->types.resize(registry.GetTypes().size());
		cachesNatives = true;
		cachesScripts = values.BeginIncrementalHash();
		Write();
	}

	/// As `Write`, for a save. It leaves out the components that it can share with earlier snapshots. Gives nothing if
	/// what it has left out does not fit the rest.
	std::optional<StateSnapshot> SaveChanges()
	{
		cachesNatives = nativeCache != nullptr;
		cachesScripts = values.BeginSharing();
		Write();
		std::optional<std::vector<std::uint64_t>> addresses =
			shared.empty() ? std::vector<std::uint64_t>() : values.ListAddresses();
		if (!addresses)
			return std::nullopt;
		return StateSnapshot({writer.FinishSave(), std::move(*addresses)}, std::move(shared));
	}

	void Write()
	{
		bool isWatched = false;
		values.BeforeSerialize([&] {
			isWatched = readOnly.ShouldWatchSerialize(writer.IsSave());
			if (isWatched)
				reading.OpenJournal(ScriptState::Watch::Data);
		});
		WorldRecord record{state.clock.tick, entities.GetNextId(), state.random, {},
			writer.IsSave() ? attributes.GetJson() : attributes.GetHashedJson()};
		std::ranges::remove_copy_if(entities.GetDestructionQueue(), std::back_inserter(record.doomed), &IsLocal);
		WriteSystemRecord(writer, WorldSection, record);
		if (writer.IsSave())
			WriteSystemRecord(writer, NamesSection,
				PinnedNames{registry.interfaces.GetScriptNames(), registry.messages.GetScriptNames()});
		if (const std::vector<PackedKind>& kinds = entities.GetPacked().GetKinds(); !kinds.empty())
			WriteSystemRecord(writer, KindListSection, kinds);
		if (const auto names = FromScript<std::vector<std::string>>(scripts.Call("listFixUps")); !names.empty())
			WriteSystemRecord(writer, FixUpSection, names);

		// By name, so that the hash does not depend on the order in which files or natives are registered.
		std::vector<const ComponentType*> types;
		for (const ComponentType& type : registry.GetTypes())
			if (type.native ? type.native->write != nullptr : !type.packed)
				types.push_back(&type);
		std::ranges::sort(types, {}, &ComponentType::name);
		if (cachesNatives)
			UpdateNativeCache(types);
		WriteEntities();
		for (const ComponentType* type : types)
			type->native ? WriteNatives(*type) : WriteScripts(*type);
		values.BeforeSerialize({});
		if (isWatched)
			readOnly.NoteSerializeWatched(reading.Finish() || values.HasUndone());
		if (writer.IsSave())
			WriteScriptState(types);
	}

	void WriteEntity(EntityId entity)
	{
		for (const CompiledTemplate::Part& part : entities.Find(entity)->parts)
		{
			const ComponentType& type = *part.type;
			if (type.packed)
			{
				WriteRow(writer, type.name, type.packed->GetLayout().columns, type.packed->ReadPage(entity / PageRows),
					entity);
				continue;
			}
			writer.BeginType(type.name, type.version);
			if (!type.native)
				values.WriteComponents(realm.NewArray({{scripts.Query(entity, type.interface)}}), entity, 1);
			else if (type.native->write)
				WriteOne(type, entity, type.pool->Find(entity), writer);
			writer.EndType();
		}
	}

private:
	static bool IsShared(EntityId entity) { return entity != InvalidEntity && !IsLocal(entity); }

	void WriteScriptState(const std::vector<const ComponentType*>& types)
	{
		const ScriptValue made = scripts.Call("listDefaults");
		std::vector<TypeDefaults> defaults;
		for (const ComponentType* type : types)
			if (const ScriptValue fields = made.At(type->index); fields.IsObject())
				defaults.push_back({type->name, FromScript<std::vector<std::string>>(fields)});
		if (!defaults.empty())
			WriteSystemRecord(writer, DefaultsSection, defaults);
		values.WriteScriptState();
	}

	SectionCache::WriteRange ForTemplateNames() const
	{
		return [this](EntityId first, StateWriter& target) {
			const bool hasAny = WriteTemplateNames(first, first + HashTree::RangeSize, target);
			return hasAny ? SectionCache::Content::Steady : SectionCache::Content::Nothing;
		};
	}

	static SectionCache::WriteRange ForNatives(const ComponentType& type)
	{
		return [&type](EntityId first, StateWriter& target) {
			using enum SectionCache::Content;
			SectionCache::Content content = Nothing;
			for (EntityId entity = type.pool->Next(std::max(first, 1U) - 1);
				 entity != InvalidEntity && entity < first + HashTree::RangeSize; entity = type.pool->Next(entity))
			{
				const void* component = type.pool->Find(entity);
				WriteOne(type, entity, component, target);
				if (content != Volatile)
					content = type.native->isHeldInPlace && type.native->isHeldInPlace(component) ? Steady : Volatile;
			}
			return content;
		};
	}

	/// On all threads, where they pay.
	void UpdateNativeCache(const std::vector<const ComponentType*>& types) const
	{
		constexpr std::size_t ManyComponents = 20'000;
		std::vector<const ComponentType*> natives;
		std::ranges::copy_if(
			types, std::back_inserter(natives), [](const ComponentType* type) { return type->native; });
		const auto update = [&](std::size_t i) {
			NativeCache::Type& cached = nativeCache->types[natives[i]->index];
			cached.watch.MarkChanges(*natives[i], cached.section);
			cached.section.Update(ForNatives(*natives[i]));
		};
		std::size_t count = 0;
		for (const ComponentType* type : natives)
			count += type->pool->GetOwners().size();
		if (setup.tasks && count > ManyComponents)
			setup.tasks->ForEach(natives.size(), update);
		else
			for (std::size_t i = 0; i < natives.size(); ++i)
				update(i);
		nativeCache->MarkTemplateNames(entities);
		nativeCache->templateNames.Update(ForTemplateNames());
	}

	/// `place` is how many bytes had been written when the section began.
	void Share(std::string_view name, std::uint32_t version, std::size_t place, std::vector<SharedRange> ranges)
	{
		if (!ranges.empty())
			shared.push_back({std::string(name), version, place, std::move(ranges)});
	}

	void TakeCached(
		std::string_view name, std::uint32_t version, SectionCache& section, const SectionCache::WriteRange& write)
	{
		if (writer.IsSave())
			Share(name, version, writer.Out().View().size(), section.Share(write));
		else
			writer.Join(name, section.ListDigests());
	}

	/// For the ids from `begin` up to, but not including, `end`. Returns whether it wrote any.
	bool WriteTemplateNames(EntityId begin, EntityId end, StateWriter& target) const
	{
		bool hasAny = false;
		for (EntityId entity = entities.NextUnpacked(std::max(begin, SystemEntity + 1) - 1);
			 entity != InvalidEntity && entity < end; entity = entities.NextUnpacked(entity))
		{
			target.BeginComponent(entity);
			WriteNative(target, entities.Find(entity)->name);
			hasAny = true;
		}
		return hasAny;
	}

	void WriteEntities()
	{
		if (cachesNatives)
			TakeCached(TemplateSection, 0, nativeCache->templateNames, ForTemplateNames());
		else
		{
			writer.BeginType(TemplateSection, 0);
			WriteTemplateNames(InvalidEntity, FirstLocalEntity, writer);
			writer.EndType();
		}
		writer.BeginType(AddedSection, 0);
		for (const auto& [entity, compiled] : entities.GetOverridden())
			if (IsShared(entity) && !(compiled->overrides.added.empty() && compiled->overrides.removed.empty()))
			{
				writer.BeginComponent(entity);
				WriteNative(writer, compiled->overrides);
			}
		writer.EndType();
	}

	void WriteNatives(const ComponentType& type)
	{
		if (cachesNatives)
			return TakeCached(type.name, type.version, nativeCache->types[type.index].section, ForNatives(type));
		writer.BeginType(type.name, type.version);
		for (EntityId entity = type.pool->Next(InvalidEntity); IsShared(entity); entity = type.pool->Next(entity))
			WriteOne(type, entity, type.pool->Find(entity), writer);
		writer.EndType();
	}

	static void WriteOne(const ComponentType& type, EntityId entity, const void* component, StateWriter& target)
	{
		if (type.native->isBlank && type.native->isBlank(component))
			return;
		target.BeginComponent(entity);
		type.native->write(component, target);
	}

	void WriteScripts(const ComponentType& type)
	{
		static_assert(HashTree::RangeSize == 256, "a page of js/Table.js is a range");
		const ScriptValue pages = scripts.Call("listPages", {ScriptValue::Number(type.index)});
		const std::size_t place = writer.Out().View().size();
		writer.BeginType(type.name, type.version);
		try
		{
			if (!cachesScripts)
				for (std::uint32_t i = 0, length = pages.Length(); i < length; i += 2)
					values.WriteComponents(pages.At(i + 1), FromScript<EntityId>(pages.At(i)), HashTree::RangeSize);
			else if (writer.IsSave())
				Share(type.name, type.version, place, values.ShareComponents(type.index, pages, setup.tasks));
			else
				writer.Join(type.name, values.HashComponents(type.index, pages, setup.tasks));
		}
		catch (const UnsavableValue& error)
		{
			throw Error({type.registeredAt.file}, "{}: {}{}", entities.Describe(values.GetEntity()), type.name,
				error.GetDiagnostic().message);
		}
		catch (const Error& error)
		{
			Diagnostic diagnostic = error.GetDiagnostic();
			diagnostic.details += fmt::format("\n  while saving {} of {}, after tick {}", type.name,
				entities.Describe(values.GetEntity()), state.clock.tick);
			throw Error(std::move(diagnostic));
		}
		writer.EndType();
	}

	StateWriter& writer;
	ReadOnlyMode::Scope reading;
	ValueWriter values;
	bool cachesNatives = false;
	bool cachesScripts = false;
	std::vector<SharedSection> shared;
};

HashTree HashWorld(const StateContext& parts, StateWriter::Purpose purpose, void (WorldWriter::*write)())
{
	StateWriter writer(purpose);
	parts.readOnly.NoteHashed();
	(WorldWriter(parts, writer).*write)();
	HashPacked(parts.entities.GetPacked(), parts.setup.tasks, purpose == StateWriter::Purpose::HashWithLeaves, writer);
	return writer.FinishHash();
}

/// All but the packed sections, from one walk.
std::string SaveUnpacked(const StateContext& parts)
{
	StateWriter writer(StateWriter::Purpose::Save);
	WorldWriter(parts, writer).Write();
	return writer.FinishSave();
}

} // namespace

std::string SaveState(const StateContext& parts)
{
	if (parts.entities.GetPacked().GetKinds().empty())
		return SaveUnpacked(parts);
	StateSnapshot snapshot(SaveUnpacked(parts));
	SnapshotPacked(parts.entities.GetPacked(), parts.setup.tasks, snapshot);
	return snapshot.Join();
}

StateSnapshot SnapshotState(const StateContext& parts)
{
	// The first try may be spoilt by a collection, and the second seldom is.
	std::optional<StateSnapshot> snapshot;
	for (int tries = 0; tries < 2 && !snapshot; ++tries)
	{
		StateWriter writer(StateWriter::Purpose::Save);
		snapshot = WorldWriter(parts, writer).SaveChanges();
	}
	if (!snapshot)
		snapshot.emplace(SaveUnpacked(parts));
	SnapshotPacked(parts.entities.GetPacked(), parts.setup.tasks, *snapshot);
	return std::move(*snapshot);
}

std::string SaveEntityState(const StateContext& parts, EntityId entity)
{
	StateWriter writer(StateWriter::Purpose::Save);
	if (parts.entities.Find(entity))
		WorldWriter(parts, writer).WriteEntity(entity);
	return writer.FinishSave();
}

HashTree HashState(const StateContext& parts, bool withLeaves)
{
	return withLeaves ? HashWorld(parts, StateWriter::Purpose::HashWithLeaves, &WorldWriter::Write)
					  : HashWorld(parts, StateWriter::Purpose::Hash, &WorldWriter::HashChanges);
}

HashTree HashStateAfresh(const StateContext& parts)
{
	return HashWorld(parts, StateWriter::Purpose::Hash, &WorldWriter::Write);
}

} // namespace maniple
