#pragma once

#include "script/engine/ObjectWrites.h"
#include "script/heap/ObjectSnapshot.h"
#include "script/heap/TracedValues.h"

#include <js/Object.h>

/// A copy of an object's memory, which tells in a few nanoseconds that the object has not changed.
namespace maniple::image
{

/// An image begins with four values: the shape, the first copied slot, the count of slots and an array's length. The
/// slots and elements follow.
constexpr std::uint32_t HeaderSize = 4;

inline void Add(const JSObject* object, std::uint32_t firstSlot, std::uint32_t slotCount, TracedValues& values)
{
	values.Add(memory::ShapeValue(object));
	for (const std::uint32_t number : {firstSlot, slotCount, memory::LengthOfArray(object)})
		values.Add(JS::PrivateUint32Value(number));
	for (std::uint32_t slot = firstSlot; slot < slotCount; ++slot)
		values.Add(memory::SlotOf(object, slot));
	for (const JS::Value& element : memory::ElementsOf(object))
		values.Add(element);
}

/// Whether every change to an object shows in its own memory. A buffer's bytes must be compared apart.
inline bool ShowsChanges(const JSObject* object, SnapshotKind kind)
{
	return kind != SnapshotKind::Map && kind != SnapshotKind::Set && kind != SnapshotKind::Weak &&
		kind != SnapshotKind::Date && kind != SnapshotKind::Opaque &&
		JS::GetClass(object)->name != std::string_view("Arguments");
}

/// Appends an object's image, unless it would not show changes or memory may not be read. An empty image matches no
/// object.
inline void Add(const RealmScope& scope, const JSObject* object, SnapshotKind kind, TracedValues& values)
{
	if (!scope.ReadsDirectly() || !ShowsChanges(object, kind))
		return;
	const JSClass* type = JS::GetClass(object);
	// Reserved slots hold what SpiderMonkey changes by itself, such as a function's compiled code.
	const bool skipsReserved = kind != SnapshotKind::Ordinary || (type->flags & JSCLASS_IS_GLOBAL) != 0;
	if (const std::optional<std::uint32_t> count = memory::CountSlots(object))
		Add(object, skipsReserved ? JSCLASS_RESERVED_SLOTS(type) : 0, *count, values);
}

inline bool Matches(const JSObject* object, std::span<const JS::Value> copy)
{
	if (copy.empty() || copy[0].toGCThing() != memory::ShapeOf(object) ||
		copy[2].toPrivateUint32() != memory::CountSlots(object) ||
		copy[3].toPrivateUint32() != memory::LengthOfArray(object))
		return false;
	std::size_t at = HeaderSize;
	for (std::uint32_t slot = copy[1].toPrivateUint32(); slot < copy[2].toPrivateUint32(); ++slot)
		if (memory::SlotOf(object, slot) != copy[at++])
			return false;
	return std::ranges::equal(memory::ElementsOf(object), copy.subspan(at));
}

} // namespace maniple::image
