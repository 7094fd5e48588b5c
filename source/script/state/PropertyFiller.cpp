#include "script/state/PropertyFiller.h"

#include "script/engine/ObjectWrites.h"

#include <bit>

namespace maniple
{

void PropertyFiller::Fill(
	JS::HandleObject target, std::uint32_t shape, std::span<const JS::PropertyKey> keys, JS::HandleValueVector values)
{
	Lesson& lesson = lessons[shape];
	if (lesson.place != TracedValues::None && shapes.get()[lesson.place] == memory::ShapeValue(target) &&
		lesson.slotCount <= memory::CapacityOf(target) && memory::ElementsOf(target).empty())
	{
		// A collection that is under way must see the values that a constructor has set.
		const std::uint32_t oldCount = memory::CountSlots(target).value_or(0);
		const bool isMarking = oldCount > 0 && JS::IsIncrementalBarrierNeeded(scope.cx);
		memory::SetShape(target, shapes.get()[lesson.place + 1]);
		for (std::size_t i = 0; i < keys.size(); ++i)
			if (isMarking && lesson.slots[i] < oldCount)
				JS::SetReservedSlot(target, lesson.slots[i], values[i]);
			else
				memory::InitSlot(target, lesson.slots[i], values[i]);
		return;
	}
	// Most shapes are rare, and some never fit, so it tries ever less often.
	const bool learns =
		++lesson.uses > 1 && std::has_single_bit(lesson.uses) && scope.ReadsDirectly() && memory::HasPlainShape(target);
	const JS::RootedValue before(scope.cx, memory::ShapeValue(target));
	for (std::size_t i = 0; i < keys.size(); ++i)
	{
		const std::uint8_t flags = graph.GetShapes()[shape].keys[i].flags;
		scope.Check(JS_DefinePropertyById(scope.cx, target, JS::HandleId::fromMarkedLocation(&keys[i]), values[i],
			JSPROP_ENUMERATE | (flags & KeyReadOnly ? JSPROP_READONLY : 0) |
				(flags & KeyPermanent ? JSPROP_PERMANENT : 0)));
	}
	if (learns && memory::HasPlainShape(target))
		Learn(target, before, keys, lesson);
}

void PropertyFiller::Learn(
	JS::HandleObject target, JS::HandleValue before, std::span<const JS::PropertyKey> keys, Lesson& lesson)
{
	// If all of an object's keys are names, they are listed in the order of its slots.
	JS::RootedIdVector own(scope.cx);
	scope.Check(js::GetPropertyKeys(scope.cx, target, JSITER_OWNONLY | JSITER_HIDDEN, &own));
	const auto isName = [](JS::PropertyKey key) {
		std::uint32_t index = 0;
		return key.isString() && !js::StringIsArrayIndex(key.toLinearString(), &index);
	};
	if (own.length() != memory::CountSlots(target) || !std::ranges::all_of(own, isName))
		return;
	std::vector<std::uint32_t> slots;
	for (const JS::PropertyKey key : keys)
		slots.push_back(static_cast<std::uint32_t>(std::find(own.begin(), own.end(), key) - own.begin()));
	lesson = {shapes.get().Add(before), static_cast<std::uint32_t>(own.length()), std::move(slots), lesson.uses};
	shapes.get().Add(memory::ShapeValue(target));
}

} // namespace maniple
