#pragma once

#include "script/heap/ObjectSnapshot.h"

namespace maniple
{

/// Says whether a value must be left out of what is applied.
using ValueFilter = std::function<bool(JS::HandleValue)>;

/// What turns one content of an object into another, as plain data that can be saved; null if they are the same.
/// It lists only what differs, so that the rest can take new values from an edited script. It may have:
///
///     deleted, removed   the keys of the properties, and of a Map's or Set's entries, that are gone or have moved
///     values             properties with a new value, and new ones with the usual flags
///     properties         instead of that, a list of properties of any kind
///     entries            a Map's or Set's new entries, as a Map or Set
///     length, time, bytes, prototype, closed
///
/// The properties whose keys are in `forced` count as changed.
JSObject* FindChanges(const RealmScope& scope, Content& from, Content& to, JS::HandleValueVector forced);
JSObject* FindChanges(const RealmScope& scope, Content& from, Content& to);

/// Gives an object or a scope an earlier content again. Returns whether it can: a frozen object stays frozen.
bool Revert(const RealmScope& scope, JS::HandleObject object, Content& now, Content& earlier);

/// The step to the first property that differs; empty if something else does, and nothing if they are the same.
std::optional<std::string> FindFirstChange(const RealmScope& scope, Content& from, Content& to);

/// Whether an object now differs from an earlier snapshot of it.
bool HasChangedSince(const RealmScope& scope, JSObject* object, Content& earlier);

/// Applies what `FindChanges` gave.
void ApplyChanges(
	const RealmScope& scope, JS::HandleObject target, JS::HandleObject changes,
	const ValueFilter& skip = [](JS::HandleValue) { return false; });

} // namespace maniple
