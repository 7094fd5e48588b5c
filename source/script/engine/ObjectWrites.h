#pragma once

#include "script/engine/ObjectMemory.h"

/// Adds properties to plain objects as SpiderMonkey's compiled code does: by storing the shape that an earlier object
/// came to have, and then the slots. It may be used only if `CanAccessObjectsDirectly`.
namespace maniple::memory
{

/// An object's shape as a traced value. That keeps the shape alive, so that no other shape can get its address.
inline JS::Value ShapeValue(const JSObject* object)
{
	return JS::PrivateGCThingValue(static_cast<js::gc::Cell*>(const_cast<void*>(ShapeOf(object))));
}

/// Whether an object is plain, and its shape says all about its properties.
inline bool HasPlainShape(const JSObject* object)
{
	return JS::GetClass(object) == js::ObjectClassPtr && !IsDictionary(object) && CountSlots(object) &&
		ElementsOf(object).empty();
}

/// How many slots an object has room for.
inline std::uint32_t CapacityOf(const JSObject* object)
{
	return Of(object).numFixedSlots() +
		reinterpret_cast<const std::uint32_t*>(Of(object).slots)[-mozjs::DictionarySlotCountOffset - 1];
}

/// The object's old shape must be kept alive by something else, and each new slot must be set before any collection.
inline void SetShape(JSObject* object, const JS::Value& shape)
{
	const_cast<JS::shadow::Object&>(Of(object)).shape = reinterpret_cast<JS::shadow::Shape*>(shape.toGCThing());
}

/// Sets a slot whose old content the collector need not see.
inline void InitSlot(JSObject* object, std::size_t slot, const JS::Value& value)
{
	const bool mustBeNoted =
		value.isGCThing() && js::gc::IsInsideNursery(value.toGCThing()) && !js::gc::IsInsideNursery(object);
	Of(object).slotRef(slot) = mustBeNoted ? JS::UndefinedValue() : value;
	if (mustBeNoted)
		JS::SetReservedSlot(object, slot, value);
}

} // namespace maniple::memory
