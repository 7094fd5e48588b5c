#include "core/Text.h"
#include "script/engine/Internals.h"

#include <js/Array.h>
#include <js/CharacterEncoding.h>
#include <js/Conversions.h>
#include <js/JSON.h>

namespace maniple
{
namespace
{

std::uint64_t AddRoot(Realm::Internals& internals, JS::Value value)
{
	if (internals.freeRoots.empty())
	{
		if (!internals.roots.append(value))
			throw std::bad_alloc();
		// So that `Release`, which a destructor calls, never allocates.
		internals.freeRoots.reserve(internals.roots.get().capacity());
		return internals.roots.length() - 1;
	}
	const std::uint32_t index = internals.freeRoots.back();
	internals.freeRoots.pop_back();
	internals.roots.get()[index] = value;
	return index;
}

bool IsAscii(std::string_view text)
{
	return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

} // namespace

ScriptValue RealmScope::Wrap(Realm& owner, const JS::Value& value)
{
	if (value.isNumber())
		return ScriptValue::Number(value.toNumber());
	if (value.isGCThing())
	{
		ScriptValue wrapped(AddRoot(owner.GetInternals(), value));
		wrapped.realm = &owner;
		return wrapped;
	}
	if (value.isMagic())
		return ScriptValue(ScriptValue::FirstMagicBits + value.magicUint32());
	return value.isBoolean() ? ScriptValue::Boolean(value.toBoolean())
		: value.isNull()     ? ScriptValue::Null()
							 : ScriptValue();
}

JS::Value RealmScope::UnwrapImmediate(const ScriptValue& value)
{
	if (value.IsNumber())
		return JS::NumberValue(JS::CanonicalizeNaN(value.AsNumber()));
	if (value.bits >= ScriptValue::FirstMagicBits)
		return JS::MagicValueUint32(static_cast<std::uint32_t>(value.bits - ScriptValue::FirstMagicBits));
	return value.IsBoolean() ? JS::BooleanValue(value.bits == ScriptValue::TrueBits)
		: value.IsNull()     ? JS::NullValue()
							 : JS::UndefinedValue();
}

JSString* RealmScope::NewString(std::string_view utf8) const
{
	if (IsAscii(utf8))
		return Check(JS_AtomizeStringN(cx, utf8.data(), utf8.size()));
	std::size_t length = 0;
	const JS::UniqueTwoByteChars units(Check(
		JS::LossyUTF8CharsToNewTwoByteCharsZ(cx, JS::UTF8Chars(utf8.data(), utf8.size()), &length, js::MallocArena)
			.get()));
	return Check(JS_AtomizeUCStringN(cx, units.get(), length));
}

std::string RealmScope::ToUtf8(JSString* string) const
{
	JSLinearString* linear = JS_EnsureLinearString(cx, string);
	if (!linear)
		throw std::bad_alloc();
	if (JS::LinearStringHasLatin1Chars(linear))
	{
		const JS::AutoCheckCannotGC noCollection;
		const std::string_view text(reinterpret_cast<const char*>(JS::GetLatin1LinearStringChars(noCollection, linear)),
			JS::GetLinearStringLength(linear));
		if (IsAscii(text))
			return std::string(text);
	}
	std::string text(JS::GetDeflatedUTF8StringLength(linear), '\0');
	JS::DeflateStringToUTF8Buffer(linear, mozilla::Span(text.data(), text.size()));
	return text;
}

JS::PropertyKey RealmScope::KeyOf(std::string_view utf8) const
{
	const JS::RootedString string(cx, NewString(utf8));
	JS::RootedId key(cx);
	Check(JS_StringToId(cx, string, &key));
	return key;
}

JSObject* RealmScope::ObjectOf(const ScriptValue& value) const
{
	value.RealmOfObject();
	return &Unwrap(value).toObject();
}

std::uint64_t ScriptValue::CopyRoot() const
{
	return AddRoot(realm->GetInternals(), RealmScope::Unwrap(*this));
}

void ScriptValue::Release()
{
	Realm::Internals& internals = realm->GetInternals();
	internals.roots.get()[bits].setUndefined();
	internals.freeRoots.push_back(static_cast<std::uint32_t>(bits));
}

Realm& ScriptValue::RealmOfObject() const
{
	if (!IsObject())
		throw Error("expected an object, got {}", Describe());
	return *realm;
}

bool ScriptValue::IsString() const
{
	return RealmScope::Unwrap(*this).isString();
}

bool ScriptValue::IsObject() const
{
	return RealmScope::Unwrap(*this).isObject();
}

bool ScriptValue::IsFunction() const
{
	return IsObject() && JS::IsCallable(&RealmScope::Unwrap(*this).toObject());
}

bool ScriptValue::IsArray() const
{
	if (!IsObject())
		return false;
	const RealmScope scope(*realm);
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	bool result = false;
	scope.Check(JS::IsArrayObject(scope.cx, object, &result));
	return result;
}

void ScriptValue::RefuseAsNumber() const
{
	throw Error("expected a number, got {}", Describe());
}

bool ScriptValue::IsTruthy() const
{
	const JS::Value value = RealmScope::Unwrap(*this); // The conversion cannot collect, so it needs no root.
	return JS::ToBoolean(JS::HandleValue::fromMarkedLocation(&value));
}

std::string ScriptValue::ToText() const
{
	if (IsNumber())
	{
		char digits[JS::MaximumNumberToStringLength];
		JS::NumberToString(AsNumber(), digits);
		return digits;
	}
	if (!realm)
		return IsUndefined() ? "undefined" : IsNull() ? "null" : IsTruthy() ? "true" : "false";
	const RealmScope scope(*realm);
	const JS::RootedValue value(scope.cx, RealmScope::Unwrap(*this));
	return scope.ToUtf8(
		scope.Check(value.isSymbol() ? JS_ValueToSource(scope.cx, value) : JS::ToString(scope.cx, value)));
}

std::string ScriptValue::Describe() const
{
	if (IsObject())
		return IsFunction() ? "a function" : IsArray() ? "an array" : "an object";
	if (IsString())
		return "the string " + Quote(ToText());
	return RealmScope::Unwrap(*this).isBigInt() ? ToText() + "n" : ToText();
}

std::string ScriptValue::ToJson() const
{
	if (!realm)
		return IsUndefined() || (IsNumber() && !std::isfinite(AsNumber())) ? "null" : ToText();
	const ScriptValue text = realm->GetInternals().prelude.CallMethod("stringify", {*this});
	return text.IsString() ? text.ToText() : "null";
}

ScriptValue ScriptValue::Get(std::string_view key) const
{
	const RealmScope scope(RealmOfObject());
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	const JS::RootedId id(scope.cx, scope.KeyOf(key));
	JS::RootedValue value(scope.cx);
	scope.Check(JS_GetPropertyById(scope.cx, object, id, &value));
	return scope.Wrap(value);
}

ScriptValue ScriptValue::At(std::uint32_t index) const
{
	const RealmScope scope(RealmOfObject());
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	JS::RootedValue value(scope.cx);
	scope.Check(JS_GetElement(scope.cx, object, index, &value));
	return scope.Wrap(value);
}

std::uint32_t ScriptValue::Length() const
{
	const RealmScope scope(RealmOfObject());
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	std::uint32_t length = 0;
	scope.Check(JS::GetArrayLength(scope.cx, object, &length));
	return length;
}

std::vector<std::string> ScriptValue::Keys() const
{
	const RealmScope scope(RealmOfObject());
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	JS::RootedIdVector ids(scope.cx);
	scope.Check(js::GetPropertyKeys(scope.cx, object, JSITER_OWNONLY, &ids));
	std::vector<std::string> keys;
	for (const JS::PropertyKey& id : ids)
		keys.push_back(id.isInt() ? std::to_string(id.toInt()) : scope.ToUtf8(id.toString()));
	return keys;
}

void ScriptValue::Define(std::string_view key, const ScriptValue& value, Access access) const
{
	const RealmScope scope(RealmOfObject());
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	const JS::RootedId id(scope.cx, scope.KeyOf(key));
	const JS::RootedValue rooted(scope.cx, RealmScope::Unwrap(value));
	scope.Check(JS_DefinePropertyById(
		scope.cx, object, id, rooted, JSPROP_ENUMERATE | (access == Access::ReadOnly ? JSPROP_READONLY : 0)));
}

void ScriptValue::Freeze() const
{
	const RealmScope scope(RealmOfObject());
	const JS::RootedObject object(scope.cx, scope.ObjectOf(*this));
	scope.Check(JS_FreezeObject(scope.cx, object));
}

ScriptValue ScriptValue::Apply(const ScriptValue& self, std::span<const ScriptValue> arguments) const
{
	const RealmScope scope(RealmOfObject());
	const ScriptEngine::TimedScope timed(realm->GetEngine());
	JS::RootedValueVector values(scope.cx);
	scope.Check(values.reserve(arguments.size()));
	for (const ScriptValue& argument : arguments)
		values.infallibleAppend(RealmScope::Unwrap(argument));
	const JS::RootedValue function(scope.cx, RealmScope::Unwrap(*this));
	const JS::RootedValue receiver(scope.cx, RealmScope::Unwrap(self));
	JS::RootedValue result(scope.cx);
	scope.Check(JS::Call(scope.cx, receiver, function, values, &result));
	return scope.Wrap(result);
}

ScriptValue ScriptValue::CallMethod(std::string_view name, std::initializer_list<ScriptValue> arguments) const
{
	const ScriptValue method = Get(name);
	if (!method.IsFunction())
		throw Error("there is no method {}", name);
	return method.Apply(*this, arguments);
}

} // namespace maniple
