#include "serialization/Fields.h"
#include "serialization/StateCopy.h"
#include "simulation/state/Migrations.h"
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

	/// As `Write`, for a hash with no leaves.
	void WriteIncrementally()
	{
		isIncremental = values.BeginIncrementalHash();
		Write();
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
		std::vector<StateWriter> parts = HashNativesAhead(types);
		parts.empty() ? WriteEntities(writer) : writer.Join(parts.back());
		for (std::size_t i = 0; i < types.size(); ++i)
			if (!types[i]->native)
				WriteScripts(*types[i]);
			else
				parts.empty() ? WriteNatives(*types[i], writer) : writer.Join(parts[i]);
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
				WriteOne(type, entity, writer);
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

	/// On all threads: a hash for each of `types` that is native, and one more at the end for the list of entities.
	/// Empty where threads would not pay.
	std::vector<StateWriter> HashNativesAhead(const std::vector<const ComponentType*>& types) const
	{
		constexpr std::size_t FewEntities = 500;
		TaskPool* tasks = setup.tasks;
		std::vector<StateWriter> parts;
		if (writer.IsSave() || !tasks || tasks->GetThreads() == 1 || entities.Count() <= FewEntities)
			return parts;
		std::vector<std::size_t> jobs{types.size()};
		for (std::size_t i = 0; i <= types.size(); ++i)
		{
			parts.push_back(writer.Fork());
			if (i < types.size() && types[i]->native)
				jobs.push_back(i);
		}
		tasks->ForEach(jobs.size(), [&](std::size_t job) {
			job == 0 ? WriteEntities(parts.back()) : WriteNatives(*types[jobs[job]], parts[jobs[job]]);
		});
		return parts;
	}

	[[gnu::flatten]] void WriteTemplateNames(StateWriter& target) const
	{
		constexpr std::size_t ShortName = 32;
		constexpr EntityId RangeSize = 1U << HashTree::RangeBits;
		ByteWriter& out = target.Out();
		target.BeginType(TemplateSection, 0);
		for (EntityId entity = entities.NextUnpacked(SystemEntity); IsShared(entity);
			 entity = entities.NextUnpacked(entity))
		{
			const CompiledTemplate* compiled = entities.Find(entity);
			target.BeginComponent(entity);
			const std::size_t start = out.View().size();
			WriteNative(target, compiled->name);
			const std::size_t size = out.View().size() - start;
			if (target.HasLeaves() || size > 2 * ShortName || entities.Find(entity + 1) != compiled)
				continue;
			// Neighbours mostly have one template, and copying its name is several times quicker than writing it.
			std::array<char, 2 * ShortName> name{};
			out.View().copy(name.data(), size, start);
			char* at = out.Reserve(RangeSize * (sizeof(EntityId) + name.size()));
			for (const EntityId last = entity | (RangeSize - 1); entity < last && entities.Find(entity + 1) == compiled;
				 at += size)
			{
				at = EncodePlain(at, ++entity);
				std::memcpy(at, name.data(), ShortName);
				if (size > ShortName)
					std::memcpy(at + ShortName, name.data() + ShortName, ShortName);
			}
			out.Commit(at);
		}
		target.EndType();
	}

	void WriteEntities(StateWriter& target) const
	{
		WriteTemplateNames(target);
		target.BeginType(AddedSection, 0);
		for (const auto& [entity, compiled] : entities.GetOverridden())
			if (IsShared(entity) && !(compiled->overrides.added.empty() && compiled->overrides.removed.empty()))
			{
				target.BeginComponent(entity);
				WriteNative(target, compiled->overrides);
			}
		target.EndType();
	}

	static void WriteNatives(const ComponentType& type, StateWriter& target)
	{
		target.BeginType(type.name, type.version);
		for (EntityId entity = type.pool->Next(InvalidEntity); IsShared(entity); entity = type.pool->Next(entity))
			WriteOne(type, entity, target);
		target.EndType();
	}

	static void WriteOne(const ComponentType& type, EntityId entity, StateWriter& target)
	{
		const void* component = type.pool->Find(entity);
		if (type.native->isBlank && type.native->isBlank(component))
			return;
		target.BeginComponent(entity);
		type.native->write(component, target);
	}

	void WriteScripts(const ComponentType& type)
	{
		constexpr std::uint32_t PageSize = 256; // As in js/Table.js.
		const ScriptValue pages = scripts.Call("listPages", {ScriptValue::Number(type.index)});
		static_assert(PageSize == 1U << HashTree::RangeBits);
		HashTree::Type hashed{type.name};
		writer.BeginType(type.name, type.version);
		try
		{
			if (isIncremental)
				hashed.ranges = values.HashComponents(type.index, pages, setup.tasks);
			else
				for (std::uint32_t i = 0, length = pages.Length(); i < length; i += 2)
					values.WriteComponents(pages.At(i + 1), FromScript<EntityId>(pages.At(i)), PageSize);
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
		if (hashed.ranges.empty())
			return;
		SealColumnHash(hashed);
		writer.Join(std::move(hashed));
	}

	StateWriter& writer;
	ReadOnlyMode::Scope reading;
	ValueWriter values;
	bool isIncremental = false;
};

HashTree HashWorld(const StateContext& parts, StateWriter::Purpose purpose, void (WorldWriter::*write)())
{
	StateWriter writer(purpose);
	parts.readOnly.NoteHashed();
	(WorldWriter(parts, writer).*write)();
	HashPacked(parts.entities.GetPacked(), parts.setup.tasks, writer);
	return writer.FinishHash();
}

} // namespace

std::string SaveState(const StateContext& parts)
{
	if (!parts.entities.GetPacked().GetKinds().empty())
		return SnapshotState(parts).Join();
	StateWriter writer(StateWriter::Purpose::Save);
	WorldWriter(parts, writer).Write();
	return writer.FinishSave();
}

StateSnapshot SnapshotState(const StateContext& parts)
{
	StateWriter writer(StateWriter::Purpose::Save);
	WorldWriter(parts, writer).Write();
	std::string sections = writer.FinishSave();
	// The packed sections go before the empty name that ends the state.
	sections.pop_back();
	StateSnapshot snapshot;
	snapshot.Add(std::move(sections));
	SnapshotPacked(parts.entities.GetPacked(), parts.setup.tasks, snapshot);
	snapshot.Add(std::string(1, '\0'));
	return snapshot;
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
					  : HashWorld(parts, StateWriter::Purpose::Hash, &WorldWriter::WriteIncrementally);
}

HashTree HashStateAfresh(const StateContext& parts)
{
	return HashWorld(parts, StateWriter::Purpose::Hash, &WorldWriter::Write);
}

} // namespace maniple
