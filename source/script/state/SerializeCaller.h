#pragma once

#include "script/ScriptState.h"
#include "script/values/ObjectInspector.h"

namespace maniple
{

/// Calls the scripts' `Serialize` methods for one `ValueWriter`, and checks that they do not change the state.
class SerializeCaller
{
public:
	SerializeCaller(const RealmScope& entered, const ObjectInspector& objects, const ScriptValue& componentLookup,
		ScriptState* outside, bool forSave) :
		scope(entered),
		inspector(objects), components(componentLookup), state(outside), isSave(forSave), lossy(scope.cx)
	{
	}

	/// Puts the result of an object's `Serialize` in `data`. Returns why it must not be saved; empty if it may be.
	std::string Call(JS::HandleObject object, JS::MutableHandleValue data);

	/// Pairs of an object that has no `Deserialize`, and data that assigning would not turn back into its fields.
	JS::HandleValueVector GetLossy() const { return lossy; }

	std::function<void()> beforeFirst;
	bool hasUndone = false;

private:
	std::string CallAndUndo(JS::HandleObject object, JS::MutableHandleValue data);
	Digest DigestOf(JS::HandleValue data) const;
	bool IsLossy(JS::HandleObject object, JS::HandleValue data) const;

	const RealmScope& scope;
	const ObjectInspector& inspector;
	const ScriptValue& components;
	ScriptState* const state;
	const bool isSave;
	JS::PersistentRootedVector<JS::Value> lossy;
};

} // namespace maniple
