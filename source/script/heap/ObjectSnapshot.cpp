#include "script/heap/ObjectSnapshot.h"

#include "core/Text.h"
#include "script/engine/ObjectMemory.h"
#include "script/heap/Scopes.h"
#include "serialization/StateText.h"

#include <js/Array.h>
#include <js/ArrayBuffer.h>
#include <js/Date.h>
#include <js/Equality.h>
#include <js/Object.h>
#include <js/PropertyDescriptor.h>
#include <js/Proxy.h>
#include <js/Symbol.h>
#include <js/WeakMap.h>
#include <js/experimental/TypedData.h>

namespace maniple
{
namespace
{

SnapshotKind FindSnapshotKind(const RealmScope& scope, JS::HandleObject object)
{
	if (js::IsProxy(object))
		return SnapshotKind::Opaque;
	if (mozjs::IsBound(object))
		return SnapshotKind::BoundFunction;
	if (JS_ObjectIsFunction(object))
		return scopes::IsNativeClosure(object) ? SnapshotKind::Opaque : SnapshotKind::Function;
	js::ESClass builtIn = js::ESClass::Other;
	scope.Check(JS::GetBuiltinClass(scope.cx, object, &builtIn));
	switch (builtIn)
	{
	case js::ESClass::Array:
		return memory::ShapeOf(object) == memory::ShapeOf(scope.ObjectOf(scope.internals.sampleArray))
			? SnapshotKind::DenseArray
			: SnapshotKind::Ordinary;
	case js::ESClass::Map:
		return SnapshotKind::Map;
	case js::ESClass::Set:
		return SnapshotKind::Set;
	case js::ESClass::Date:
		return SnapshotKind::Date;
	case js::ESClass::ArrayBuffer:
		return SnapshotKind::Buffer;
	case js::ESClass::Promise:
	case js::ESClass::MapIterator:
	case js::ESClass::SetIterator:
		return SnapshotKind::Opaque;
	case js::ESClass::Other:
		break;
	default:
		return SnapshotKind::Ordinary;
	}
	const JSClass* type = JS::GetClass(object);
	if (scopes::IsScope(object))
		return SnapshotKind::Scope;
	if (JS_IsArrayBufferViewObject(object))
		return SnapshotKind::View;
	if (type->name == std::string_view("WeakMap") || type->name == std::string_view("WeakSet"))
		return SnapshotKind::Weak;
	return JSCLASS_RESERVED_SLOTS(type) == 0 || JS_IsGlobalObject(object) ? SnapshotKind::Ordinary
																		  : SnapshotKind::Opaque;
}

void ListProperties(
	const RealmScope& scope, JS::HandleObject object, bool skipIndices, JS::MutableHandleValueVector list)
{
	JSContext* cx = scope.cx;
	JS::RootedIdVector keys(cx);
	scope.Check(
		js::GetPropertyKeys(cx, object, JSITER_OWNONLY | JSITER_HIDDEN | JSITER_SYMBOLS | JSITER_PRIVATE, &keys));
	JS::Rooted<mozilla::Maybe<JS::PropertyDescriptor>> found(cx);
	JS::RootedValue key(cx);
	for (std::size_t i = 0; i < keys.length(); ++i)
	{
		if (skipIndices && keys[i].isInt())
			continue;
		scope.Check(JS_GetOwnPropertyDescriptorById(cx, object, keys[i], &found) && JS_IdToValue(cx, keys[i], &key));
		const bool isData = found.isSome() && found->isDataDescriptor();
		// A variable whose declaration has not run holds a magic value.
		if (found.isNothing() || (isData && found->value().isMagic()))
			continue;
		const std::int32_t flags = (found->enumerable() ? property::Enumerable : 0) |
			(found->configurable() ? property::Configurable : 0) |
			(isData ? (found->writable() ? property::Writable : 0) : property::Accessor);
		scope.Check(list.append(key) && list.append(JS::Int32Value(flags)) &&
			list.append(isData ? found->value() : JS::ObjectOrNullValue(found->getter())) &&
			list.append(isData ? JS::UndefinedValue() : JS::ObjectOrNullValue(found->setter())));
	}
}

void ListModuleVariables(const RealmScope& scope, JS::HandleObject holder, JS::MutableHandleValueVector list)
{
	scopes::ForEachModuleVariable(scope, holder, [&](JS::HandleId key, JS::HandleValue value) {
		const std::int32_t flags =
			property::Enumerable | (scopes::IsWritableInModule(scope, holder, key, value) ? property::Writable : 0);
		scope.Check(list.append(JS::StringValue(key.toString())) && list.append(JS::Int32Value(flags)) &&
			list.append(value) && list.append(JS::UndefinedValue()));
	});
}

/// Appends the elements of an array that has no other properties, with a magic value for each hole. Returns the array's
/// length.
std::uint32_t ListElements(const RealmScope& scope, JS::HandleObject array, JS::MutableHandleValueVector elements)
{
	if (scope.ReadsDirectly())
	{
		scope.Check(elements.append(memory::ElementsOf(array).data(), memory::ElementsOf(array).size()));
		return memory::LengthOfArray(array);
	}
	JS::RootedIdVector keys(scope.cx);
	std::uint32_t length = 0;
	scope.Check(
		js::GetPropertyKeys(scope.cx, array, JSITER_OWNONLY, &keys) && JS::GetArrayLength(scope.cx, array, &length));
	for (std::size_t i = 0, first = elements.length(); i < keys.length() && keys[i].isInt(); ++i)
	{
		const std::size_t at = first + static_cast<std::size_t>(keys[i].toInt());
		scope.Check(elements.appendN(JS::MagicValue(JS_ELEMENTS_HOLE), at + 1 - elements.length()) &&
			JS_GetPropertyById(scope.cx, array, keys[i], elements[at]));
	}
	return length;
}

void ListOpaqueParts(const RealmScope& scope, JS::HandleObject object, JS::MutableHandleValueVector parts)
{
	// A namespace only shows variables, which are saved with their module's scope.
	if (scopes::IsModuleNamespace(object))
		return;
	if (js::IsProxy(object))
		return scope.Check(
			parts.append(js::GetProxyPrivate(object)) && parts.append(js::GetProxyReservedSlot(object, 0)));
	if (JS_ObjectIsFunction(object))
		return scope.Check(parts.append(js::GetFunctionNativeReserved(object, 0)));
	// A promise's slot 0 has flags that change when it is merely awaited, so its state is listed instead. Slot 1 has
	// its result, or what waits for it.
	const bool isPromise = JS::IsPromiseObject(object);
	if (isPromise)
		scope.Check(parts.append(JS::Int32Value(static_cast<std::int32_t>(JS::GetPromiseState(object)))));
	const std::size_t end = isPromise ? 2 : JSCLASS_RESERVED_SLOTS(JS::GetClass(object));
	const bool isGenerator = std::string_view(JS::GetClass(object)->name).ends_with("Generator");
	for (std::size_t slot = isPromise ? 1 : 0; slot < end; ++slot)
	{
		const JS::Value& value = memory::SlotOf(object, slot);
		// A generator keeps its local variables in an array that no script can reach.
		const bool isStack = isGenerator && value.isObject() &&
			JS::GetClass(&value.toObject()) == JS::GetClass(scope.ObjectOf(scope.internals.sampleArray));
		if (isStack)
			ListElements(scope, JS::RootedObject(scope.cx, &value.toObject()), parts);
		else
			scope.Check(parts.append(value));
	}
	for (JS::Value& part : parts)
		part = part.isMagic() || part.isPrivateGCThing() ? JS::UndefinedValue() : part;
}

void ListParts(const RealmScope& scope, JS::HandleObject object, ObjectSnapshot& snapshot)
{
	const auto add = [&](JSObject* part) { scope.Check(!part || snapshot.parts.append(JS::ObjectValue(*part))); };
	bool isShared = false;
	double time = 0;
	switch (snapshot.kind)
	{
	case SnapshotKind::DenseArray:
		snapshot.length = ListElements(scope, object, &snapshot.parts);
		return;
	case SnapshotKind::Function:
		return add(scopes::Of(object));
	case SnapshotKind::BoundFunction:
		return scope.Check(mozjs::ListBound(scope.cx, object, &snapshot.parts));
	case SnapshotKind::Scope:
		return add(scopes::Enclosing(object));
	case SnapshotKind::Map:
	case SnapshotKind::Set:
		return AppendElements(scope,
			JS::RootedValue(scope.cx,
				CallPrelude(
					scope, snapshot.kind == SnapshotKind::Map ? "listMap" : "listSet", {JS::ObjectValue(*object)})),
			&snapshot.parts);
	case SnapshotKind::Date:
		return scope.Check(js::DateGetMsecSinceEpoch(scope.cx, object, &time) &&
			snapshot.parts.append(JS::CanonicalizedDoubleValue(time)));
	case SnapshotKind::Buffer:
		snapshot.bytes = BytesOfBuffer(object);
		return;
	case SnapshotKind::View:
		return add(scope.Check(JS_GetArrayBufferViewBuffer(scope.cx, object, &isShared)));
	case SnapshotKind::Opaque:
		return ListOpaqueParts(scope, object, &snapshot.parts);
	default:
		return;
	}
}

} // namespace

void ObjectSnapshot::Read(const RealmScope& scope, JS::HandleObject object)
{
	properties.clear();
	parts.clear();
	bytes.clear();
	prototype.setNull();
	extensible = true;
	kind = FindSnapshotKind(scope, object);
	ListParts(scope, object, *this);
	if (js::IsProxy(object))
		return;
	JS::RootedObject found(scope.cx);
	scope.Check(JS_GetPrototype(scope.cx, object, &found) && JS_IsExtensible(scope.cx, object, &extensible));
	prototype.setObjectOrNull(found);
	if (kind == SnapshotKind::Scope && scopes::IsModuleScope(object))
		return ListModuleVariables(scope, object, &properties);
	// Listing the keys of a typed array would list its every index.
	if (kind != SnapshotKind::DenseArray &&
		(kind != SnapshotKind::View || !scope.ReadsDirectly() || memory::HasProperties(object)))
		ListProperties(scope, object, kind == SnapshotKind::View, &properties);
}

void ObjectSnapshot::ElementsToProperties(const RealmScope& scope)
{
	if (kind != SnapshotKind::DenseArray)
		return;
	const auto add = [&](JS::Value key, std::int32_t flags, JS::Value value) {
		scope.Check(properties.append(key) && properties.append(JS::Int32Value(flags)) && properties.append(value) &&
			properties.append(JS::UndefinedValue()));
	};
	for (std::size_t i = 0; i < parts.length(); ++i)
		if (!parts[i].isMagic())
			add(JS::NumberValue(i), property::Usual, parts[i]);
	add(JS::StringValue(scope.NewString("length")), property::Writable, JS::NumberValue(length));
	parts.clear();
	kind = SnapshotKind::Ordinary;
}

std::string_view BytesOfBuffer(JSObject* buffer)
{
	std::size_t size = 0;
	bool isShared = false;
	std::uint8_t* data = nullptr;
	JS::GetArrayBufferLengthAndData(buffer, &size, &isShared, &data);
	return {reinterpret_cast<const char*>(data), size};
}

void ListWeakEntries(const RealmScope& scope, JS::HandleObject collection, JS::MutableHandleValueVector entries)
{
	JSContext* cx = scope.cx;
	const bool isMap = JS::IsWeakMapObject(collection);
	JS::RootedObject array(cx);
	JS::RootedValueVector keys(cx);
	scope.Check(
		(isMap ? &JS_NondeterministicGetWeakMapKeys : &JS_NondeterministicGetWeakSetKeys)(cx, collection, &array));
	AppendElements(scope, JS::RootedValue(cx, JS::ObjectOrNullValue(array)), &keys);
	JS::RootedValue value(cx, JS::TrueValue());
	for (std::size_t i = 0; i < keys.length(); ++i)
		scope.Check(
			(!isMap || JS::GetWeakMapEntry(cx, collection, mozjs::WeakKey(cx, mozjs::ToWeakKey(keys[i])), &value)) &&
			entries.append(keys[i]) && entries.append(value));
}

void SetWeakEntries(const RealmScope& scope, JS::HandleObject collection, JS::HandleValueVector entries)
{
	const bool isMap = JS::IsWeakMapObject(collection);
	JS::RootedValueVector old(scope.cx);
	ListWeakEntries(scope, collection, &old);
	for (std::size_t i = 0; i < old.length(); i += 2)
		CallPrelude(scope, "deleteWeak", {JS::ObjectValue(*collection), old[i], JS::BooleanValue(isMap)});
	for (std::size_t i = 0; i + 1 < entries.length(); i += 2)
		if (entries[i].isObject() && isMap)
			scope.Check(JS::SetWeakMapEntry(
				scope.cx, collection, mozjs::WeakKey(scope.cx, mozjs::ToWeakKey(entries[i])), entries[i + 1]));
		else if (entries[i].isObject())
			CallPrelude(scope, "addWeakMember", {JS::ObjectValue(*collection), entries[i]});
}

std::string FindStep(const RealmScope& scope, ObjectSnapshot& holder, const JS::Value& held)
{
	const JS::RootedValue wanted(scope.cx, held);
	holder.ElementsToProperties(scope);
	for (std::size_t i = 0; i < holder.properties.length(); i += property::Size)
		if (holder.properties[i + property::Value].get() == wanted)
			return ShowStep(scope, holder.properties[i]);
	for (std::size_t i = 1; holder.kind == SnapshotKind::Map && i < holder.parts.length(); i += 2)
		if (holder.parts[i].get() == wanted && holder.parts[i - 1].isPrimitive())
		{
			const ScriptValue key = scope.Wrap(holder.parts[i - 1]);
			return fmt::format(".get({})", key.IsString() ? Quote(key.ToText()) : key.Describe());
		}
	return "";
}

void DefineProperties(const RealmScope& scope, JS::HandleObject object, JS::HandleValueVector list)
{
	JSContext* cx = scope.cx;
	JS::RootedId key(cx);
	JS::Rooted<JS::PropertyDescriptor> descriptor(cx);
	const auto functionAt = [&](std::size_t i) {
		return list[i].isObject() && JS::IsCallable(&list[i].toObject()) ? &list[i].toObject() : nullptr;
	};
	for (std::size_t i = 0; i + property::Size <= list.length(); i += property::Size)
	{
		const std::int32_t flags = list[i + property::Flags].isInt32() ? list[i + property::Flags].toInt32() : 0;
		const unsigned attributes = (flags & property::Enumerable ? JSPROP_ENUMERATE : 0U) |
			(flags & property::Configurable ? 0U : JSPROP_PERMANENT);
		scope.Check(JS_ValueToId(cx, list[i], &key));
		descriptor = flags & property::Accessor ? JS::PropertyDescriptor::Accessor(functionAt(i + property::Value),
													  functionAt(i + property::Setter), attributes)
												: JS::PropertyDescriptor::Data(list[i + property::Value],
													  attributes | (flags & property::Writable ? 0U : JSPROP_READONLY));
		JS::ObjectOpResult ignored;
		scope.Check(JS_DefinePropertyById(cx, object, key, descriptor, ignored));
	}
}

void DeleteProperty(const RealmScope& scope, JS::HandleObject object, JS::HandleValue key)
{
	JS::RootedId id(scope.cx);
	JS::ObjectOpResult ignored;
	scope.Check(JS_ValueToId(scope.cx, key, &id) && JS_DeletePropertyById(scope.cx, object, id, ignored));
}

std::string ShowStep(const RealmScope& scope, const JS::Value& key)
{
	if (key.isNumber())
		return fmt::format("[{}]", key.toNumber());
	if (!key.isSymbol())
		return key.isString() ? ShowKeyStep(scope.ToUtf8(key.toString())) : "[?]";
	const JS::RootedSymbol symbol(scope.cx, key.toSymbol());
	JSString* description = JS::GetSymbolDescription(symbol);
	const std::string name = description ? scope.ToUtf8(description) : "";
	return JS::GetSymbolCode(symbol) == JS::SymbolCode::PrivateNameSymbol ? ShowKeyStep(name)
																		  : fmt::format("[Symbol({})]", name);
}

bool AreSame(const RealmScope& scope, JS::HandleValue a, JS::HandleValue b)
{
	bool same = a.get() == b.get();
	if (!same && !a.isMagic() && !b.isMagic())
		scope.Check(JS::SameValue(scope.cx, a, b, &same));
	return same;
}

JSObject* ToArray(const RealmScope& scope, const JS::HandleValueArray& values)
{
	return scope.Check(JS::NewArrayObject(scope.cx, values));
}

void AppendElements(const RealmScope& scope, JS::HandleValue array, JS::MutableHandleValueVector values)
{
	if (!array.isObject() ||
		JS::GetClass(&array.toObject()) != JS::GetClass(scope.ObjectOf(scope.internals.sampleArray)))
		return;
	const std::size_t first = values.length();
	ListElements(scope, JS::RootedObject(scope.cx, &array.toObject()), values);
	std::replace_if(
		values.begin() + first, values.end(), [](const JS::Value& each) { return each.isMagic(); },
		JS::UndefinedValue());
}

JS::Value CallPrelude(const RealmScope& scope, const char* name, std::initializer_list<JS::Value> arguments)
{
	JS::RootedValueVector rooted(scope.cx);
	scope.Check(rooted.append(arguments.begin(), arguments.size()));
	const JS::RootedObject prelude(scope.cx, scope.ObjectOf(scope.internals.prelude));
	JS::RootedValue result(scope.cx);
	scope.Check(JS_CallFunctionName(scope.cx, prelude, name, rooted, &result));
	return result;
}

} // namespace maniple
