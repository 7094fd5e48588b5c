#pragma once

#include "script/Realm.h"
#include "serialization/StateSnapshot.h"
#include "serialization/StateWriter.h"

namespace maniple
{

class ScriptState;
class TaskPool;

/// The components of entities with this id or a higher one are never saved.
constexpr std::uint32_t FirstUnsavedEntity = 1U << 29;

/// How script objects are read. Both ways give the same bytes.
enum class ObjectAccess
{
	Direct, ///< From memory, by a plan for each shape, where an object and LayoutCheck.h allow it.
	Generic ///< Always through SpiderMonkey's functions.
};

/// A value cannot be saved. The message starts with its path inside the component, such as ".queue[2].done".
class UnsavableValue : public Error
{
public:
	using Error::Error;
};

/// Writes script state into one save or hash.
class ValueWriter
{
public:
	/// `components` is `undefined`, or an object with two methods: `typeOf(prototype)` gives the name of the component
	/// type with that prototype, and `interfaceOf(component)` gives its interface's name while an entity holds it.
	/// For a journal it also has `isNative(prototype)`. A save that is given a `state` must end with
	/// `WriteScriptState`.
	ValueWriter(Realm& realm, StateWriter& writer, const ScriptValue& components, ObjectAccess access,
		ScriptState* state = nullptr);
	~ValueWriter();

	/// Writes each object among the first `count` elements of `page` as the component of entity `firstEntity + index`:
	/// what its `Serialize` returns, or else its own enumerable properties. An array that is shorter than `count` holds
	/// a few components instead, each after its index, in rising order.
	void WriteComponents(const ScriptValue& page, std::uint32_t firstEntity, std::uint32_t count);

	/// Call it once, in a hash that has a `state`. Returns whether `HashComponents` may be used, which it may not in a
	/// state's first hash, nor if objects are not read directly.
	bool BeginIncrementalHash();

	/// The ranges that `WriteComponents` would add to the hash tree, for a list in which each page follows its first
	/// entity. It writes only the components that have changed since the last hash. `type` is any number that tells
	/// their type from the others. `tasks` may be null.
	std::vector<HashTree::Range> HashComponents(std::uint32_t type, const ScriptValue& pages, TaskPool* tasks);

	/// Call it once, in a save that has a `state`. Returns whether `ShareComponents` may be used, which it may only
	/// once the state has been hashed incrementally.
	bool BeginSharing();

	/// Takes what `HashComponents` takes. It writes the components that have changed of late, and gives the others as
	/// excerpts, which are mostly those of an earlier snapshot.
	std::vector<SharedRange> ShareComponents(std::uint32_t type, const ScriptValue& pages, TaskPool* tasks);

	/// After `WriteScriptState`: the addresses of the save's `StateExcerpt`. Nothing if what `ShareComponents` gave
	/// does not fit the rest, so that the save must be begun again.
	std::optional<std::vector<std::uint64_t>> ListAddresses() const;

	/// Writes any value as an entity's component.
	void WriteValue(std::uint32_t entity, const ScriptValue& value);

	/// Writes the sections of the state outside components. Throws, naming the script and the path, for what cannot be
	/// saved.
	void WriteScriptState();

	/// `action` is called once, before the first `Serialize`. While the state has a journal open, a `Serialize` that
	/// changes what it saves is refused, and any other change that it makes is undone.
	void BeforeSerialize(std::function<void()> action);

	/// Whether a change that a `Serialize` made has been undone.
	bool HasUndone() const;

	/// The entity last begun, for the message when something throws.
	std::uint32_t GetEntity() const;

private:
	class Walk;
	std::unique_ptr<Walk> walk;
};

} // namespace maniple
