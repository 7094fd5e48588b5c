#pragma once

#include "script/Realm.h"

namespace maniple
{

/// A typed array with a copy of these elements. `NewTypedArray` and `ViewTypedArray` are defined for 8- and 16-bit
/// unsigned integers, 32-bit integers and floats.
template<class Element>
ScriptValue NewTypedArray(Realm& realm, std::span<const Element> elements);

/// The memory of a typed array, which stays valid only until the next call into the realm. Throws, naming `what`, if
/// the value is no typed array of that kind.
template<class Element>
std::span<Element> ViewTypedArray(Realm& realm, const ScriptValue& array, std::string_view what);

template<class Element>
ScriptValue NewTypedArray(Realm& realm, const std::vector<Element>& elements)
{
	return NewTypedArray(realm, std::span<const Element>(elements));
}

} // namespace maniple
