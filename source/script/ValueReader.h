#pragma once

#include "script/Realm.h"
#include "serialization/StateGraph.h"

namespace maniple
{

class ScriptState;

/// Turns saved state back into script objects: first `Adopt`, then `Build` once, then `Get`, and last `Finish`.
class ValueReader
{
public:
	/// `components` is `undefined`, or an object with two methods: `find(entity, interface)` gives a living component,
	/// and `makeDetached(type)` gives a blank one that no entity holds.
	/// With a `state`, `Build` also restores the state outside components. `filesChanged` says that the scripts may
	/// differ from those that were saved.
	ValueReader(Realm& realm, const StateGraph& graph, const ScriptValue& components, ScriptState* state = nullptr,
		bool filesChanged = false);
	~ValueReader();

	/// Makes `Build` put saved `Fields` straight into `component`. A property that the constructor set and the save
	/// lacks had been deleted, so it is removed. If the scripts have changed, only the properties in `oldDefaults` are
	/// removed, which the old constructor set too.
	void Adopt(const StateValue& fields, const ScriptValue& component, std::span<const std::string> oldDefaults = {});

	/// As `Adopt`, for each element of an array of components of one type, whose `fields` are not null.
	void AdoptAll(
		std::span<const StateValue* const> fields, const ScriptValue& list, std::span<const std::string> oldDefaults);

	/// Makes and fills every saved script object, and calls `Deserialize` on the instances of classes that have one.
	void Build();

	/// The script value that `Build` has made for a saved value.
	ScriptValue Get(const StateValue& value) const;

	/// Undoes what `Deserialize` and the like have done to the state outside components, since `Build` or `Protect`.
	/// What they rebuild there is in the save already.
	void Finish();
	/// After `Finish`, starts watching the state outside components again, for another `Finish`.
	void Protect();

private:
	class Builder;
	std::unique_ptr<Builder> builder;
};

/// The value after a save and a load.
ScriptValue SaveAndLoad(Realm& realm, const ScriptValue& value);

} // namespace maniple
