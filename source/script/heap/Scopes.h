#pragma once

#include "script/engine/Internals.h"

/// What a function has captured. SpiderMonkey shows it only to a debugger, and a realm that has one runs slower, so we
/// read it from the objects in which it keeps captured variables: one for each scope, with a property for each.
namespace maniple::scopes
{

/// Throws unless sample functions hold their variables and bound arguments where this code looks for them. There is no
/// other way to read them, and a save without them would be wrong.
void CheckLayout(const RealmScope& scope);

bool IsScope(JSObject* object);

/// Whether an object is the top-level scope of an ES module. SpiderMonkey aborts if it is asked for the descriptor of a
/// property of one, so use `ForEachModuleVariable`.
bool IsModuleScope(JSObject* object);

/// Whether an object is what `import * as name` gives.
bool IsModuleNamespace(JSObject* object);

/// Visits the variables that a module has declared and initialised. What it imports belongs to other modules.
void ForEachModuleVariable(
	const RealmScope& scope, JS::HandleObject holder, const std::function<void(JS::HandleId, JS::HandleValue)>& visit);

/// Whether a module's variable is no `const`. `value` must be the value that it has.
bool IsWritableInModule(const RealmScope& scope, JS::HandleObject holder, JS::HandleId key, JS::HandleValue value);

/// The innermost scope around a function that scripts wrote. Null if that is the global one.
JSObject* Of(JSObject* function);

/// The scope around a scope. Null if that is the global scope.
JSObject* Enclosing(JSObject* scope);

/// The object that holds a scope's variables. That is the scope itself, or for a closure that a load has made, the
/// object that the load gave it.
JSObject* HolderOf(JSObject* scope);

/// Puts `outer` around the outermost scope of a closure that a load has made. A function that the closure finds there
/// is called with no `this`, whereas one that it finds in a holder gets that holder.
void PlaceInside(JSObject* closure, JSObject* outer);

/// Whether a key is one of SpiderMonkey's own variables, such as `.this` or a private name.
bool IsInternalName(const JS::Value& key);

/// A variable's value; `undefined` if the scope has no such variable.
JS::Value GetVariable(const RealmScope& scope, JS::HandleObject holder, const char* name);

/// Sets a variable, even a `const`.
void OverwriteVariable(const RealmScope& scope, JS::HandleObject holder, JS::HandleValue key, JS::HandleValue value);

/// Whether a native function has state in its first reserved slot, as the function that resolves a promise has.
bool IsNativeClosure(JSObject* function);

/// Where a function is written. Empty for a native one.
SourcePosition Locate(const RealmScope& scope, JS::HandleObject function);

/// Gives an object that no constructor has made the private members of its classes, with their initial values.
void AddPrivateMembers(const RealmScope& scope, JS::HandleObject instance);

} // namespace maniple::scopes
