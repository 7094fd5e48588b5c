#include "script/TypedArrays.h"
#include "script/engine/Internals.h"

#include <js/experimental/TypedData.h>

namespace maniple
{

namespace
{

struct TypedKind
{
	JS::Scalar::Type type;
	const char* name;
	JSObject* (*make)(JSContext*, std::size_t);
};

template<class Element>
TypedKind TypedKindOf()
{
	if constexpr (std::is_same_v<Element, std::uint8_t>)
		return {JS::Scalar::Uint8, "a Uint8Array", &JS_NewUint8Array};
	else if constexpr (std::is_same_v<Element, std::uint16_t>)
		return {JS::Scalar::Uint16, "a Uint16Array", &JS_NewUint16Array};
	else if constexpr (std::is_same_v<Element, std::int32_t>)
		return {JS::Scalar::Int32, "an Int32Array", &JS_NewInt32Array};
	else if constexpr (std::is_same_v<Element, std::uint32_t>)
		return {JS::Scalar::Uint32, "a Uint32Array", &JS_NewUint32Array};
	else
		return {JS::Scalar::Float32, "a Float32Array", &JS_NewFloat32Array};
}

} // namespace

template<class Element>
std::span<Element> ViewTypedArray(Realm& realm, const ScriptValue& array, std::string_view what)
{
	const RealmScope scope(realm);
	const TypedKind kind = TypedKindOf<Element>();
	JSObject* object = array.IsObject() ? scope.ObjectOf(array) : nullptr;
	if (!object || !JS_IsTypedArrayObject(object) || JS_GetArrayBufferViewType(object) != kind.type)
		throw Error("{} must be {}, not {}", what, kind.name, array.Describe());
	bool shared = false;
	void* data = JS_GetArrayBufferViewData(object, &shared, JS::AutoCheckCannotGC());
	return {static_cast<Element*>(data), JS_GetTypedArrayLength(object)};
}

template<class Element>
ScriptValue NewTypedArray(Realm& realm, std::span<const Element> elements)
{
	const RealmScope scope(realm);
	ScriptValue array =
		scope.Wrap(JS::ObjectValue(*scope.Check(TypedKindOf<Element>().make(scope.cx, elements.size()))));
	std::ranges::copy(elements, ViewTypedArray<Element>(realm, array, "the new array").begin());
	return array;
}

template ScriptValue NewTypedArray(Realm&, std::span<const std::uint8_t>);
template std::span<std::uint8_t> ViewTypedArray(Realm&, const ScriptValue&, std::string_view);
template ScriptValue NewTypedArray(Realm&, std::span<const std::uint16_t>);
template std::span<std::uint16_t> ViewTypedArray(Realm&, const ScriptValue&, std::string_view);
template ScriptValue NewTypedArray(Realm&, std::span<const std::int32_t>);
template std::span<std::int32_t> ViewTypedArray(Realm&, const ScriptValue&, std::string_view);
template ScriptValue NewTypedArray(Realm&, std::span<const std::uint32_t>);
template std::span<std::uint32_t> ViewTypedArray(Realm&, const ScriptValue&, std::string_view);
template ScriptValue NewTypedArray(Realm&, std::span<const float>);
template std::span<float> ViewTypedArray(Realm&, const ScriptValue&, std::string_view);

} // namespace maniple
