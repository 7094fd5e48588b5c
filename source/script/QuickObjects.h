#pragma once

#include "script/Realm.h"

/// Native functions with which the engine's own scripts make objects faster than the language lets them.
namespace maniple
{

/// `(object, a, b) => …` sets the object's properties named `first` and `second` to `a` and `b`, as read-only,
/// non-enumerable and permanent. It is quickest for many objects of one shape.
ScriptValue NewConstantDefiner(Realm& realm, const char* first, const char* second);

/// `object => …` gives an object that is like `from` the prototype and the properties of `to`, and returns true. The
/// properties take the object's first values. For any other object it only returns false. Both samples must be plain
/// objects with the same room for properties, and `to` must have no more of them. If not, the result is `undefined`.
ScriptValue NewReshaper(Realm& realm, const ScriptValue& from, const ScriptValue& to);

} // namespace maniple
