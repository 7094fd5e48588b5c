#include "script/ObjectMemory.h"

namespace maniple::memory
{
namespace
{

constexpr std::string_view Samples = R"(
	function main()
	{
		const wide = {};
		for (let i = 0; i < 20; ++i)
			wide["key" + i] = i;
		const dictionary = { "a": 1, "b": 2, "c": 3 };
		delete dictionary.a;
		const holey = [7, , 9];
		holey.length = 5;
		return [wide, dictionary, holey, new Map()];
	})";

bool Try(Realm& realm)
{
	const ScriptValue samples = realm.RunInternal("samples", Samples, {});
	const std::array values{samples.At(0), samples.At(1), samples.At(2), samples.At(3)};
	const RealmScope scope(realm);
	const JSObject* wide = scope.ObjectOf(values[0]);
	const JSObject* holey = scope.ObjectOf(values[2]);
	if (IsDictionary(wide) || !IsDictionary(scope.ObjectOf(values[1])) || !HasProperties(wide) ||
		HasProperties(scope.ObjectOf(values[3])) || !ElementsOf(wide).empty() || CountSlots(wide) != 20 ||
		CountSlots(scope.ObjectOf(values[1])) != 3)
		return false;
	for (std::int32_t slot = 0; slot < 20; ++slot)
		if (SlotOf(wide, static_cast<std::size_t>(slot)) != JS::Int32Value(slot))
			return false;
	const std::span<const JS::Value> elements = ElementsOf(holey);
	return LengthOfArray(holey) == 5 && elements.size() == 3 && elements[1].isMagic() &&
		elements[2] == JS::Int32Value(9);
}

} // namespace

bool IsAsAssumed(Realm& realm)
{
	static const bool asAssumed = Try(realm);
	return asAssumed;
}

} // namespace maniple::memory
