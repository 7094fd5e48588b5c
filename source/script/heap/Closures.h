#pragma once

#include "script/engine/Internals.h"

/// Saves a function that was made after the scripts had loaded: as its text, and the scopes that it has captured.
namespace maniple::closures
{

/// The indices of the items that describe a closure. From `FirstScope` on come the objects that hold each scope's
/// variables, innermost first.
enum Item : std::uint8_t
{
	File,
	Line,
	Source,
	This,
	FirstScope
};

/// Appends the function's description. Returns false if it cannot be made again from one: a native function, a class,
/// or one that uses `super`, `new.target`, a private name or a computed name.
bool Describe(const RealmScope& scope, JS::HandleObject function, JS::MutableHandleValueVector items);

/// Makes a function again from the items of `Describe`.
JSObject* Make(const RealmScope& scope, JS::HandleValueVector items);

} // namespace maniple::closures
