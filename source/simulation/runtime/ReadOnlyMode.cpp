#include "simulation/runtime/ReadOnlyMode.h"

#include "serialization/Fields.h"

namespace maniple
{

static_assert(FirstUnsavedEntity == FirstLocalEntity);

ReadOnlyMode::Scope::Scope(ReadOnlyMode& owner, Kind kind) :
	mode(owner), isOutermost(!mode.current), random(mode.state.random)
{
	if (!isOutermost)
		return;
	mode.current = kind;
	if (kind == Kind::Engine)
		return;
	// A computer player must draw the same numbers after a load, so the seed is derived from the state.
	ByteWriter seed;
	seed.Put(random.state);
	seed.Put(mode.state.clock.tick);
	seed.Put(kind == Kind::LocalEntity ? ++mode.localRuns : 0);
	mode.state.random = Random::FromSeed(static_cast<std::uint32_t>(Digest::Of(seed.View()).low));
}

ReadOnlyMode::Scope::~Scope()
{
	if (!isOutermost)
		return;
	// If an error has ended the scope before `Finish`, the changes must still be undone.
	try
	{
		Finish();
	}
	catch (const std::exception&)
	{
		mode.scriptState.CancelJournal();
	}
	mode.current.reset();
	mode.state.random = random;
}

void ReadOnlyMode::Scope::OpenJournal(std::optional<ScriptState::Watch> watch)
{
	// During a load, the loader's own journal is open, and what runs then is the same on every machine.
	if (!isOutermost || mode.scriptState.HasJournal())
		return;
	isOpen = true;
	hasJournal = watch.has_value();
	if (watch)
		mode.scriptState.BeginJournal(*watch);
	mode.scripts.SetReading(true, hasJournal);
}

bool ReadOnlyMode::Scope::Finish()
{
	if (std::exchange(isOpen, false))
		mode.scripts.SetReading(false, hasJournal);
	if (!std::exchange(hasJournal, false))
		return false;
	const std::vector<ScriptState::Change> changes = mode.scriptState.EndJournal();
	for (const ScriptState::Change& change : changes)
	{
		const std::string what = fmt::format("{} changed {}", mode.NameCurrent(), change.path);
		if (!change.isUndone && change.isOfComponent)
			throw FatalError("{}, which cannot be undone; it must only read", what);
		// One warning stands for all entities and elements.
		if (mode.warned.insert(what.substr(0, std::min(what.find('['), what.find(" of entity")))).second)
			mode.setup.log.Report({change.isOfComponent || !change.isUndone ? Severity::Warning : Severity::Note, {},
				what + (change.isUndone ? "; that is undone, because it must only read" : ", which cannot be undone"),
				{}});
	}
	return !changes.empty();
}

std::string ReadOnlyMode::NameCurrent() const
{
	return std::array{"a method run by World.Ask", "a bot", "a local entity", "a Serialize"}.at(
		static_cast<std::size_t>(current.value_or(Kind::Engine)));
}

std::optional<ScriptState::Watch> ReadOnlyMode::ChooseWatch(Kind kind)
{
	// A prime, so that the full watch sooner or later falls on every phase of a bot that thinks each few ticks.
	constexpr std::uint32_t FullWatchTicks = 61;
	constexpr std::uint32_t FirstRuns = 100;
	constexpr std::size_t FewObjects = 200;
	const std::uint32_t tick = state.clock.tick;
	if (tick % FullWatchTicks == 1)
		return ScriptState::Watch::All;
	// Thousands of corpses, or a bot's hundreds of lookups, repeat the same code, so after the first runs less is
	// watched.
	const std::uint32_t runs = kind == Kind::Bot ? ++botRuns : kind == Kind::LocalEntity ? localRuns : 0;
	if (runs <= FirstRuns || !warned.empty() || scriptState.GetJournalSize() <= FewObjects)
		return ScriptState::Watch::Data;
	if (kind == Kind::Bot && lastHashedTick != tick && lastHashedTick != tick - 1)
		return std::nullopt;
	return ScriptState::Watch::Components;
}

void ReadOnlyMode::NoteHashed()
{
	lastHashedTick = state.clock.tick;
}

void ReadOnlyMode::Run(Kind kind, const std::function<void()>& action)
{
	if (kind == Kind::LocalEntity && setup.usesFormat2Rules)
		return action();
	Scope scope(*this, kind);
	scope.OpenJournal(ChooseWatch(kind));
	action();
	scope.Finish();
}

void ReadOnlyMode::RequireWritable(bool isLocal) const
{
	if (current && !(isLocal && current == Kind::LocalEntity))
		throw Error("{} must not add, change or destroy entities{}",
			current == Kind::LocalEntity || current == Kind::Bot ? NameCurrent()
																 : "Serialize, and a method that World.Ask calls,",
			current == Kind::LocalEntity ? ", unless they are local too" : "");
}

void ReadOnlyMode::Refuse(const std::string& what)
{
	if (const std::string message = fmt::format("{} {}", NameCurrent(), what); warned.insert(message).second)
		setup.log.Warn(realm.DescribeHere({}).where, message + "; that has no effect, because it must only read");
}

ScriptValue ReadOnlyMode::CallNative(
	const ComponentType& type, const NativeMethod& method, Entity self, void* component, const Arguments& arguments)
{
	const EntityId entity = self.id;
	const auto call = [&] { return method.call(component, self, realm, arguments); };
	const auto refuse = [&] {
		Refuse(fmt::format("called {}.{}", type.name, method.name));
		return ScriptValue();
	};
	// A system component keeps nothing of a local entity in its saved state.
	const bool isAboutLocal = IsLocal(entity) ||
		(type.system && method.access == NativeMethod::Access::Sets && arguments[1].IsNumber() &&
			arguments[1].AsNumber() >= FirstLocalEntity);
	if (method.access == NativeMethod::Access::Reads || isAboutLocal || (!type.native->write && !type.system))
		return call();
	if (method.access != NativeMethod::Access::Unknown)
		return refuse();
	if (type.system)
		return call();
	const std::string before = SaveNativeComponent(type, entity);
	ScriptValue result = call();
	if (SaveNativeComponent(type, entity) == before)
		return result;
	const StateGraph graph(before);
	type.native->read(component, SavedValue(graph, graph.GetSections().front().components.front().value), type.version);
	refuse();
	return result;
}

bool ReadOnlyMode::ShouldWatchSerialize(bool isSave)
{
	constexpr std::uint32_t SampleTicks = 128;
	const std::uint32_t tick = state.clock.tick;
	// A network game saves in every tick, and watching each of those saves would cost too much.
	const bool isRareSave = isSave && std::exchange(lastSavedTick, tick) != tick - 1;
	return isWatchingCheap || hasSerializeChanged || isRareSave || tick % SampleTicks == 0;
}

void ReadOnlyMode::NoteSerializeWatched(bool foundChange)
{
	constexpr std::size_t CheapObjects = 500;
	hasSerializeChanged = hasSerializeChanged || foundChange;
	isWatchingCheap = scriptState.GetJournalSize() <= CheapObjects;
}

} // namespace maniple
