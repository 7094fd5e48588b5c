#pragma once

#include "script/heap/ObjectSnapshot.h"

namespace maniple
{

/// Says whether a value must be left out of what is applied.
using ValueFilter = std::function<bool(JS::HandleValue)>;

/// The difference between two snapshots of an object, as plain data that can be saved; null if they are equal.
/// It lists only what differs, so that the rest can take new values from an edited script. It may have:
///
///     deleted, removed   the keys of the properties, and of a Map's or Set's entries, that are gone or have moved
///     values             properties with a new value, and new ones with the usual flags
///     properties         in place of `values`, a list of properties of any kind
///     entries            a Map's or Set's new entries, as a Map or Set
///     length, time, bytes, prototype, closed
///
/// The properties whose keys are in `forced` count as changed.
JSObject* FindChanges(const RealmScope& scope, ObjectSnapshot& from, ObjectSnapshot& to, JS::HandleValueVector forced);
JSObject* FindChanges(const RealmScope& scope, ObjectSnapshot& from, ObjectSnapshot& to);

/// Restores an object or a scope to an earlier snapshot. Returns whether it could: a frozen object stays frozen.
bool Revert(const RealmScope& scope, JS::HandleObject object, ObjectSnapshot& now, ObjectSnapshot& earlier);

/// The path step to the first property that differs. It is empty if something other than a property differs, and
/// nothing if the snapshots are equal.
std::optional<std::string> FindFirstChange(const RealmScope& scope, ObjectSnapshot& from, ObjectSnapshot& to);

/// Whether an object now differs from an earlier snapshot of it.
bool HasChangedSince(const RealmScope& scope, JSObject* object, ObjectSnapshot& earlier);

/// Applies what `FindChanges` gave.
void ApplyChanges(
	const RealmScope& scope, JS::HandleObject target, JS::HandleObject changes,
	const ValueFilter& skip = [](JS::HandleValue) { return false; });

} // namespace maniple
