#pragma once

#include "script/Realm.h"

#include <set>

namespace maniple
{

/// A top-level scope that some classic scripts share. They see the realm's globals, and what they declare hides a
/// global from them alone. No save can hold it, so it is not for the simulation.
class PrivateScope
{
public:
	explicit PrivateScope(Realm& owner);

	/// Has the file run in this scope, whenever the realm runs it as a classic script.
	void Adopt(const std::string& file);

	/// The names that have been declared since the last call, as property descriptors that read and write the
	/// variables.
	ScriptValue TakeNewNames();

	/// Makes the result of another scope's `TakeNewNames` visible here, behind this scope's own names.
	void Inherit(const ScriptValue& names);

	/// Makes the result of a scope's `TakeNewNames` visible to every script.
	static void MakeGlobal(Realm& realm, const ScriptValue& names);

private:
	Realm& realm;
	ScriptValue chain; ///< An array of two objects: this scope's `var`s and functions, and the inherited names.
	std::set<std::string> taken;
};

} // namespace maniple
