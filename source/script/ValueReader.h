#pragma once

#include "script/Realm.h"
#include "serialization/StateGraph.h"

namespace maniple
{

/// Turns saved state back into script objects: first `Adopt`, then `Build` once, then `Get`.
class ValueReader
{
public:
	/// `components` is `undefined`, or an object with two methods: `find(entity, interface)` gives a living component,
	/// and `makeDetached(type)` gives a blank one that no entity holds.
	ValueReader(Realm& realm, const StateGraph& graph, const ScriptValue& components);
	~ValueReader();

	/// Has saved `Fields` go straight into a component. What its constructor set and the save lacks is removed,
	/// unless `keepDefaults` is set.
	void Adopt(const StateValue& fields, const ScriptValue& component, bool keepDefaults);

	/// Makes and fills every saved script object, and calls `Deserialize` on the instances of classes that have one.
	void Build();

	ScriptValue Get(const StateValue& value) const;

private:
	class Builder;
	std::unique_ptr<Builder> builder;
};

/// The value after a save and a load.
ScriptValue SaveAndLoad(Realm& realm, const ScriptValue& value);

} // namespace maniple
