#include "script/engine/LayoutCheck.h"

#include "script/engine/ObjectWrites.h"

#include <js/Array.h>
#include <js/MapAndSet.h>

namespace maniple
{
namespace
{

/// Each sample is a name, an object, and how many of the object's properties were deleted.
constexpr std::string_view LayoutSamples = R"(
	function main()
	{
		const grow = (object, count) => {
			for (let i = 0; i < count; ++i)
				object["key" + i] = i + 0.5;
			return object;
		};
		const shrunk = grow({}, 12);
		delete shrunk.key0;
		const holey = [7, , 9];
		holey.length = 5;
		const shifted = Array.from({ "length": 40 }, (_, i) => i);
		shifted.shift();
		return [["an empty object", {}, 0], ["a literal", { "a": 1, "b": "text", "c": {} }, 0],
			["a grown object", grow({}, 17), 0], ["a frozen object", Object.freeze(grow({}, 8)), 0],
			["an object with indices", grow({ "0": 1, "1": 2 }, 1), 0], ["a dictionary", shrunk, 1],
			["an array with holes", holey, 0], ["a shifted array", shifted, 0],
			["a frozen array", Object.freeze([1, 2]), 0], ["a Map", new Map([[1, 2]]), 0]];
	})";

bool AgreesWithApi(const RealmScope& scope, JS::HandleObject object, std::uint32_t deleted, std::uint32_t flags)
{
	JSContext* cx = scope.cx;
	JS::RootedIdVector keys(cx);
	bool isArray = false;
	std::uint32_t length = 0;
	scope.Check(js::GetPropertyKeys(cx, object, JSITER_OWNONLY, &keys) && JS::IsArrayObject(cx, object, &isArray) &&
		(!isArray || JS::GetArrayLength(cx, object, &length)));
	const auto indices = static_cast<std::size_t>(std::ranges::count_if(keys, &JS::PropertyKey::isInt));
	const std::size_t named = keys.length() - indices;
	// An object with reserved slots, such as a Map, is a sample for `HasProperties`, which must not count them.
	const bool hasReservedSlots = JSCLASS_RESERVED_SLOTS(JS::GetClass(object)) > 0;
	// The counts come first, so that a wrong one is never used to read values.
	if (memory::IsDictionary(object, flags) != (deleted > 0) ||
		(!hasReservedSlots && memory::CountSlots(object) != named + deleted) ||
		(!hasReservedSlots && (memory::CapacityOf(object) < named || memory::CapacityOf(object) > 2 * named + 16)) ||
		memory::HasProperties(object) != (isArray || named > 0) ||
		(isArray && memory::LengthOfArray(object) != length) ||
		memory::ElementsOf(object).size() != (indices > 0 ? std::size_t(keys[indices - 1].toInt()) + 1 : 0) ||
		std::ssize(memory::ElementsOf(object)) - std::ptrdiff_t(indices) !=
			std::ranges::count_if(memory::ElementsOf(object), [](const JS::Value& each) { return each.isMagic(); }))
		return false;
	JS::RootedValue value(cx);
	for (std::size_t i = 0; i < keys.length(); ++i)
	{
		scope.Check(JS_GetPropertyById(cx, object, keys[i], &value));
		if (value.get() !=
			(i < indices ? memory::ElementsOf(object)[std::size_t(keys[i].toInt())]
						 : memory::SlotOf(object, i - indices + deleted)))
			return false;
	}
	return true;
}

} // namespace

void ChooseObjectAccess(Realm& realm, const Log& log, std::optional<std::uint32_t> dictionaryFlags)
{
	const ScriptValue samples = realm.RunInternal("samples", LayoutSamples, {});
	const RealmScope scope(realm);
	scope.internals.engine.readsDirectly = false;
	for (std::uint32_t i = 0; i < samples.Length(); ++i)
	{
		const ScriptValue sample = samples.At(i);
		const auto deleted = static_cast<std::uint32_t>(RealmScope::Unwrap(sample.At(2)).toInt32());
		if (!AgreesWithApi(scope, JS::RootedObject(scope.cx, scope.ObjectOf(sample.At(1))), deleted,
				dictionaryFlags.value_or(mozjs::DictionaryFlags)))
			return log.Warn({},
				fmt::format("this build of SpiderMonkey lays out {} in an unknown way, so hashing and saving take a "
							"slower way to the same results",
					sample.At(0).ToText()));
	}
	scope.internals.engine.readsDirectly = true;
}

bool CanReadTablesDirectly(Realm& realm)
{
	const RealmScope scope(realm);
	JSContext* cx = scope.cx;
	const JS::RootedObject map(cx, scope.Check(JS::NewMapObject(cx)));
	const JS::RootedObject set(cx, scope.Check(JS::NewSetObject(cx)));
	constexpr std::uint32_t Count = 7;
	const auto keyAt = [](std::uint32_t index) { return JS::Int32Value(static_cast<std::int32_t>(100 + index)); };
	for (std::uint32_t i = 0; i < Count; ++i)
	{
		const JS::RootedValue key(cx, keyAt(i));
		scope.Check(JS::MapSet(cx, map, key, JS::TrueHandleValue) && JS::SetAdd(cx, set, key));
	}
	// With one deleted, the count of entries differs from the size.
	const JS::RootedValue deleted(cx, keyAt(0));
	bool found = false;
	scope.Check(JS::MapDelete(cx, map, deleted, &found) && JS::SetDelete(cx, set, deleted, &found));
	const auto agrees = [&](const JSObject* collection, std::size_t width) {
		// A pointer in a slot looks like a double.
		if (!memory::SlotOf(collection, 0).isDouble() || memory::TableOf(collection).count != Count)
			return false;
		const memory::Table& table = memory::TableOf(collection);
		for (std::uint32_t i = 1; i < Count; ++i)
			if (table.At(i, width)[0] != keyAt(i) || (width == 2 && !table.At(i, width)[1].isTrue()))
				return false;
		return table.At(0, width)[0].isMagic();
	};
	return CanAccessObjectsDirectly(realm) && agrees(map, 2) && agrees(set, 1);
}

bool CanAccessObjectsDirectly(Realm& realm)
{
	return realm.GetInternals().engine.readsDirectly;
}

} // namespace maniple
