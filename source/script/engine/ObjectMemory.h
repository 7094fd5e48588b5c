#pragma once

#include "script/engine/Internals.h"

#include <js/shadow/Object.h>

/// Reads objects straight from memory, several times faster than through SpiderMonkey's functions. `ShapeOf` and
/// `SlotOf` follow its public headers. All else relies on its private layout, and may be used only if
/// `CanAccessObjectsDirectly`.
namespace maniple::memory
{

inline const JS::shadow::Object& Of(const JSObject* object)
{
	return *reinterpret_cast<const JS::shadow::Object*>(object);
}

/// Objects of one shape have the same class, prototype, and keys in the same slots. A collection may move or free it.
inline const void* ShapeOf(const JSObject* object)
{
	return Of(object).shape;
}

/// Objects of one family have the same class and prototype. A collection may move or free it.
inline const void* FamilyOf(const JSObject* object)
{
	return Of(object).shape->base;
}

/// Whether an object is in dictionary mode, as after a `delete` or with very many properties. Its slots are then in no
/// known order.
inline bool IsDictionary(const JSObject* object, std::uint32_t flags = mozjs::DictionaryFlags)
{
	return (Of(object).shape->immutableFlags & flags) == flags;
}

/// Whether an object has any property that is not among `ElementsOf`.
inline bool HasProperties(const JSObject* object)
{
	return (Of(object).shape->immutableFlags & 0x0F) != 0;
}

/// How many slots are in use, the reserved ones too. Nothing if the shape cannot say.
inline std::optional<std::uint32_t> CountSlots(const JSObject* object)
{
	if (IsDictionary(object))
		return reinterpret_cast<const std::uint32_t*>(Of(object).slots)[-mozjs::DictionarySlotCountOffset];
	constexpr std::uint32_t TooMany = 0x3FF;
	const std::uint32_t count = Of(object).shape->immutableFlags >> mozjs::SlotCountShift & TooMany;
	return count == TooMany ? std::nullopt : std::optional(count);
}

/// A plain object that is no dictionary holds its nth property, in order of creation, in slot n.
inline const JS::Value& SlotOf(const JSObject* object, std::size_t slot)
{
	return Of(object).slotRef(slot);
}

/// The densely stored properties with integer keys. A missing one is a magic value.
inline std::span<const JS::Value> ElementsOf(const JSObject* object)
{
	// Four words lie before the elements: flags, the count in use, the capacity, an array's length.
	const void* elements = Of(object)._1;
	return {static_cast<const JS::Value*>(elements), static_cast<const std::uint32_t*>(elements)[-3]};
}

/// The room that the counts before an object's elements take.
constexpr std::size_t ElementsHeaderValues = 2;

inline std::uint32_t LengthOfArray(const JSObject* array)
{
	return static_cast<const std::uint32_t*>(Of(array)._1)[-1];
}

/// The start of the table of a Map or a Set. It may be read only if `CanReadTablesDirectly`.
struct Table
{
	/// The key, and in a Map the value: `width` is 1 or 2. The key of a deleted entry is a magic value.
	std::span<const JS::Value> At(std::size_t index, std::size_t width) const
	{
		return {entries + index * (width + 1), width};
	}

	const void* buckets;
	const JS::Value* entries; ///< In order. Each ends with a pointer.
	std::uint32_t count; ///< Deleted entries too.
	std::uint32_t capacity;
};

inline const Table& TableOf(const JSObject* collection)
{
	return *static_cast<const Table*>(SlotOf(collection, 0).toPrivate());
}

/// Starts loading the objects that a walk over `values` will soon reach. A walk waits for memory more than it computes.
inline void PrefetchAhead(std::span<const JS::Value> values)
{
	constexpr std::size_t Near = 4;
	if (values.size() > 3 * Near && values[3 * Near].isObject())
	{
		const auto* start = reinterpret_cast<const char*>(&values[3 * Near].toObject());
		__builtin_prefetch(start);
		__builtin_prefetch(start + 55);
	}
	// The object at `Near` was prefetched some calls ago, so its dynamic slots and the objects in its fixed slots can
	// be found without a wait.
	if (values.size() > Near && values[Near].isObject())
	{
		const JS::shadow::Object& object = Of(&values[Near].toObject());
		__builtin_prefetch(object.slots);
		for (std::size_t slot = 2; slot < std::min<std::size_t>(object.numFixedSlots(), 6); ++slot)
			if (const JS::Value& value = object.fixedSlots()[slot]; value.isGCThing())
				__builtin_prefetch(value.toGCThing());
	}
}

} // namespace maniple::memory
