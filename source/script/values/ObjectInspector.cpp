#include "script/values/ObjectInspector.h"

#include "script/engine/ObjectMemory.h"
#include "serialization/StateText.h"

#include <js/Object.h>
#include <js/PropertyDescriptor.h>
#include <js/Proxy.h>
#include <js/Symbol.h>
#include <js/experimental/TypedData.h>

namespace maniple
{
namespace
{

std::optional<ObjectKind> KindOf(js::ESClass builtIn)
{
	switch (builtIn)
	{
	case js::ESClass::Object:
		return ObjectKind::Plain;
	case js::ESClass::Array:
		return ObjectKind::Array;
	case js::ESClass::Map:
		return ObjectKind::Map;
	case js::ESClass::Set:
		return ObjectKind::Set;
	case js::ESClass::Date:
		return ObjectKind::Date;
	case js::ESClass::RegExp:
		return ObjectKind::RegExp;
	case js::ESClass::Number:
	case js::ESClass::String:
	case js::ESClass::Boolean:
	case js::ESClass::BigInt:
		return ObjectKind::Boxed;
	case js::ESClass::ArrayBuffer:
		return ObjectKind::ArrayBuffer;
	default:
		return std::nullopt;
	}
}

std::optional<std::uint32_t> IndexOf(JS::PropertyKey key)
{
	std::uint32_t index = 0;
	if (key.isInt())
		return static_cast<std::uint32_t>(key.toInt());
	return key.isString() && js::StringIsArrayIndex(key.toLinearString(), &index) ? std::optional(index) : std::nullopt;
}

/// Whether every object of its kind has this hidden property.
bool IsBuiltInKey(JS::PropertyKey key, const ObjectClass& type, bool isRoot)
{
	const auto is = [&](const char* name) {
		return key.isString() && JS_LinearStringEqualsAscii(key.toLinearString(), name);
	};
	if (isRoot || type.isComponent)
		return is("entity") || is("template") || is("place");
	return type.kind == ObjectKind::RegExp ? is("lastIndex") : HasItems(type.kind) && is("length");
}

} // namespace

void PutString(JSContext* cx, ByteWriter& out, JSString* string)
{
	JSLinearString* linear = JS::StringToLinearString(cx, string);
	if (!linear)
		throw std::bad_alloc();
	const JS::AutoCheckCannotGC noCollection;
	const std::size_t length = JS::GetLinearStringLength(linear);
	if (!JS::LinearStringHasLatin1Chars(linear))
		return PutString(out, {JS::GetTwoByteLinearStringChars(noCollection, linear), length});
	char* at = EncodeVarint(EncodePlain(out.Reserve(1 + MaxVarintBytes + length), Tag::Latin1), length);
	std::memcpy(at, JS::GetLatin1LinearStringChars(noCollection, linear), length);
	out.Commit(at + length);
}

ObjectClass ObjectInspector::Classify(JS::HandleObject object) const
{
	if (JS::IsCallable(object))
		return {.refusal = "is a function and cannot be saved; store a method name instead"};
	js::ESClass builtIn = js::ESClass::Other;
	if (!js::IsProxy(object))
		scope.Check(JS::GetBuiltinClass(scope.cx, object, &builtIn));
	const std::optional<ObjectKind> kind = JS_IsArrayBufferViewObject(object) ? ObjectKind::View : KindOf(builtIn);
	if (!kind)
		return {.refusal = fmt::format("is of the built-in class {} and cannot be saved; store plain data instead",
					JS::GetClass(object)->name)};

	ObjectClass type{*kind};
	JS::RootedObject prototype(scope.cx);
	JS::RootedObject standard(scope.cx);
	scope.Check(JS_GetPrototype(scope.cx, object, &prototype));
	const JSProtoKey key = *kind == ObjectKind::Plain ? JSProto_Object : JS::IdentifyStandardInstance(object);
	scope.Check(JS_GetClassPrototype(scope.cx, key, &standard));
	if (!prototype && *kind == ObjectKind::Plain)
		type.kind = ObjectKind::Bare;
	else if (!prototype)
		type.refusal = "has lost its prototype and cannot be saved";
	else if (prototype != standard)
		NameClass(object, prototype, type);
	return type;
}

void ObjectInspector::NameClass(JS::HandleObject object, JS::HandleObject prototype, ObjectClass& type) const
{
	const ScriptValue& prelude = scope.internals.prelude;
	const ScriptValue wrapped = scope.Wrap(JS::ObjectValue(*prototype));
	ScriptValue name = components.IsObject() ? components.CallMethod("typeOf", {wrapped}) : ScriptValue();
	type.isComponent = name.IsString();
	if (!type.isComponent)
		name = prelude.CallMethod("nameClass", {wrapped});
	if (!name.IsString())
	{
		const std::string guess = prelude.CallMethod("guessClassName", {wrapped}).ToText();
		type.refusal = guess.empty()
			? "is an instance of an unregistered class and cannot be saved; pass the class to Engine.RegisterGlobal"
			: fmt::format("is an instance of the unregistered class {0} and cannot be saved; add "
						  "Engine.RegisterGlobal(\"{0}\", {0})",
				  guess);
		return;
	}
	type.name = name.ToText();
	if (type.isComponent)
		type.kind = ObjectKind::Detached;
	else if (type.kind == ObjectKind::Plain && !FindSerialize(object).isUndefined())
		type.kind = ObjectKind::Custom;
}

std::string ObjectInspector::KeyToText(JS::PropertyKey key) const
{
	if (key.isInt())
		return std::to_string(key.toInt());
	const JS::RootedSymbol symbol(scope.cx, key.isSymbol() ? key.toSymbol() : nullptr);
	JSString* text = symbol ? JS::GetSymbolDescription(symbol) : key.toString();
	return text ? scope.ToUtf8(text) : "";
}

bool ObjectInspector::RefuseKey(
	JS::HandleId key, const JS::PropertyDescriptor* property, bool isRoot, ObjectContents& contents) const
{
	if (key.isPrivateName())
	{
		// A class with private methods marks its instances with one more private name, which holds no data.
		const bool isField = KeyToText(key).starts_with('#');
		if (!isField && isRoot)
			return false;
		contents.refusedStep = isField ? ShowKeyStep(KeyToText(key)) : "";
		contents.refusal = isField
			? "is a private field and cannot be saved; make it public, or give the class Serialize and Deserialize"
			: "has private methods and cannot be saved; make them public, or give the class Serialize and Deserialize";
	}
	else if (property && property->enumerable() && key.isSymbol())
	{
		contents.refusedStep = fmt::format("[Symbol({})]", KeyToText(key));
		contents.refusal = "has a symbol for its key and cannot be saved; use a string";
	}
	else if (property && property->enumerable() && !property->isDataDescriptor())
	{
		contents.refusedStep = ShowKeyStep(KeyToText(key));
		contents.refusal = "is a getter or setter and cannot be saved; define it on the class";
	}
	return !contents.refusal.empty();
}

void ObjectInspector::Inspect(
	JS::HandleObject object, const ObjectClass& type, bool isRoot, ObjectContents& contents) const
{
	JSContext* cx = scope.cx;
	const bool isArray = type.kind == ObjectKind::Array;
	const bool isView = type.kind == ObjectKind::View;
	// The indices below this are the items of a typed array or a boxed string, and no properties.
	std::uint32_t ownIndices = isView ? UINT32_MAX : 0;
	if (type.kind == ObjectKind::Boxed && JS::IdentifyStandardInstance(object) == JSProto_String)
		ownIndices = scope.Wrap(JS::ObjectValue(*object)).Length();
	JS::RootedIdVector keys(cx);
	// Listing the keys of a typed array would list its every index.
	if (type.kind != ObjectKind::Custom && !(isView && shortcuts && !memory::HasProperties(object)))
		scope.Check(
			js::GetPropertyKeys(cx, object, JSITER_OWNONLY | JSITER_HIDDEN | JSITER_SYMBOLS | JSITER_PRIVATE, &keys));

	ByteWriter names;
	std::uint8_t commonFlags = KeyReadOnly | KeyPermanent;
	JS::Rooted<mozilla::Maybe<JS::PropertyDescriptor>> found(cx);
	for (std::uint32_t ordinal = 0; ordinal < keys.length(); ++ordinal)
	{
		const std::optional<std::uint32_t> index = IndexOf(keys[ordinal]);
		contents.hasIndexKeys = contents.hasIndexKeys || index;
		contents.hasSymbolKeys = contents.hasSymbolKeys || keys[ordinal].isSymbol();
		if (index && *index < ownIndices)
			continue;
		found.set(mozilla::Nothing());
		if (!keys[ordinal].isPrivateName())
			scope.Check(JS_GetOwnPropertyDescriptorById(cx, object, keys[ordinal], &found));
		if (RefuseKey(keys[ordinal], found.get().ptrOr(nullptr), isRoot || type.isComponent, contents))
			return;
		const bool isLength = isArray && keys[ordinal].isString() &&
			JS_LinearStringEqualsLiteral(keys[ordinal].toLinearString(), "length");
		if (found.isSome() && !found->enumerable() && !IsBuiltInKey(keys[ordinal], type, isRoot))
			contents.hasHidden = true;
		if (found.isNothing() || !(found->enumerable() || isLength))
			continue;
		const auto flags = static_cast<std::uint8_t>(
			(found->writable() ? 0 : KeyReadOnly) | (found->configurable() ? 0 : KeyPermanent));
		commonFlags &= flags;
		if (isArray && index)
		{
			contents.indices.push_back(*index);
			scope.Check(contents.elements.append(found->value()));
		}
		else if (!isLength)
		{
			scope.Check(contents.keys.append(keys[ordinal]) && contents.values.append(found->value()));
			contents.ordinals.push_back(ordinal);
			names.Put(flags);
			if (keys[ordinal].isInt())
				PutTagged(names, Tag::Latin1, KeyToText(keys[ordinal]));
			else
				PutString(cx, names, keys[ordinal].toString());
		}
	}

	bool extensible = true;
	scope.Check(JS_IsExtensible(cx, object, &extensible));
	Integrity integrity = extensible ? Integrity::Open : Integrity::NotExtensible;
	if (!extensible && (isArray || !HasItems(type.kind)) && (commonFlags & KeyPermanent))
		integrity = commonFlags & KeyReadOnly ? Integrity::Frozen : Integrity::Sealed;
	contents.layout = Layout(type.kind, integrity, type.name, contents.keys.length(), names.View());
}

JS::Value ObjectInspector::FindSerialize(JS::HandleObject object) const
{
	JS::RootedValue method(scope.cx);
	scope.Check(JS_GetProperty(scope.cx, object, "Serialize", &method));
	return method.isNull() || (method.isObject() && JS::IsCallable(&method.toObject())) ? method.get()
																						: JS::UndefinedValue();
}

JS::Value ObjectInspector::CallSerialize(JS::HandleObject object) const
{
	const JS::RootedValue method(scope.cx, FindSerialize(object));
	JS::RootedValue result(scope.cx);
	if (method.isObject())
		scope.Check(JS::Call(scope.cx, object, method, JS::HandleValueArray::empty(), &result));
	return result;
}

JSObject* ObjectInspector::ListItems(JS::HandleObject object, ObjectKind kind) const
{
	const ScriptValue wrapped = scope.Wrap(JS::ObjectValue(*object));
	const auto listWith = [&](const char* helper) {
		return scope.ObjectOf(scope.internals.prelude.CallMethod(helper, {wrapped}));
	};
	const auto listOf = [&](std::initializer_list<ScriptValue> items) {
		return scope.ObjectOf(scope.realm.NewArray(items));
	};
	switch (kind)
	{
	case ObjectKind::Map:
		return listWith("listMap");
	case ObjectKind::Set:
		return listWith("listSet");
	case ObjectKind::RegExp:
		return listWith("listRegExp");
	case ObjectKind::View:
		return listWith("listView");
	case ObjectKind::Detached:
		return listOf({wrapped.Get("entity"), wrapped.Get("template")});
	default:
		return listOf({wrapped.CallMethod("valueOf")});
	}
}

} // namespace maniple
