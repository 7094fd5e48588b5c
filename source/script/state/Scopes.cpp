#include "script/state/Scopes.h"

#include "script/ObjectMemory.h"

#include <js/Object.h>
#include <js/PropertyDescriptor.h>
#include <js/Proxy.h>
#include <js/shadow/Function.h>

namespace maniple::scopes
{
namespace
{

constexpr std::size_t EnclosingSlot = 0;
constexpr std::size_t HolderSlot = 1;
constexpr std::size_t FirstBoundSlot = 2; ///< In its scope: the target, `this`, and an array of arguments or null.

JSObject* UnlessGlobal(const JS::Value& value)
{
	if (!value.isObject() || !IsScope(&value.toObject()))
		return nullptr;
	const JS::Value& outer = memory::SlotOf(&value.toObject(), EnclosingSlot);
	return outer.isObject() && !JS_IsGlobalObject(&outer.toObject()) ? &value.toObject() : nullptr;
}

const JS::Value& ScopeSlotOf(JSObject* function)
{
	return memory::SlotOf(function, JS::shadow::Function::NativeFuncOrInterpretedEnvSlot);
}

bool DeclaresPrivateNames(const RealmScope& scope, JS::HandleObject holder)
{
	JS::RootedIdVector keys(scope.cx);
	if (holder)
		scope.Check(js::GetPropertyKeys(scope.cx, holder, JSITER_OWNONLY | JSITER_HIDDEN, &keys));
	return std::any_of(keys.begin(), keys.end(),
		[&](JS::PropertyKey key) { return key.isString() && scope.ToUtf8(key.toString()).starts_with('#'); });
}

void AddMembersOf(const RealmScope& scope, JS::HandleObject instance, JS::HandleObject prototype)
{
	JSContext* cx = scope.cx;
	JS::Rooted<mozilla::Maybe<JS::PropertyDescriptor>> found(cx);
	scope.Check(JS_GetOwnPropertyDescriptor(cx, prototype, "constructor", &found));
	if (found.isNothing() || !found->isDataDescriptor() || !found->value().isObject() ||
		!JS_ObjectIsFunction(&found->value().toObject()))
		return;
	// A class with fields has a scope for their initialisers, inside the one that holds its private names.
	JS::RootedObject body(cx, Of(&found->value().toObject()));
	const ScriptValue initialisers = body ? scope.Wrap(GetVariable(scope, body, ".initializers")) : ScriptValue();
	if (initialisers.IsObject())
		body = Enclosing(body);
	if (!DeclaresPrivateNames(scope, body))
		return;
	if (const JS::Value brand = GetVariable(scope, body, ".privateBrand"); brand.isSymbol())
		scope.Check(JS_DefinePropertyById(
			cx, instance, JS::RootedId(cx, JS::PropertyKey::Symbol(brand.toSymbol())), JS::NullHandleValue, 0));
	for (std::uint32_t i = 0; initialisers.IsObject() && i < initialisers.Length(); ++i)
		initialisers.At(i).Apply(scope.Wrap(JS::ObjectValue(*instance)), {});
}

} // namespace

bool IsScope(JSObject* object)
{
	const std::string_view name = JS::GetClass(object)->name;
	return name == "Call" || name == "LexicalEnvironment" || name == "Var" || name == "With";
}

JSObject* Of(JSObject* function)
{
	return IsBound(function) ? nullptr : UnlessGlobal(ScopeSlotOf(function));
}

JSObject* Enclosing(JSObject* scope)
{
	return UnlessGlobal(memory::SlotOf(scope, EnclosingSlot));
}

JSObject* HolderOf(JSObject* scope)
{
	return JS::GetClass(scope)->name == std::string_view("With") ? &memory::SlotOf(scope, HolderSlot).toObject()
																 : scope;
}

bool IsInternalName(const JS::Value& key)
{
	if (!key.isString() || JS::GetStringLength(key.toString()) == 0)
		return false;
	const char16_t first = JS::GetLinearStringCharAt(JS_ASSERT_STRING_IS_LINEAR(key.toString()), 0);
	return first == u'.' || first == u'#';
}

JS::Value GetVariable(const RealmScope& scope, JS::HandleObject holder, const char* name)
{
	JS::Rooted<mozilla::Maybe<JS::PropertyDescriptor>> found(scope.cx);
	scope.Check(JS_GetOwnPropertyDescriptor(scope.cx, holder, name, &found));
	return found.isSome() && found->isDataDescriptor() && !found->value().isMagic() ? found->value()
																					: JS::UndefinedValue();
}

void OverwriteVariable(const RealmScope& scope, JS::HandleObject holder, JS::HandleValue key, JS::HandleValue value)
{
	JS::RootedId id(scope.cx);
	JS::RootedIdVector keys(scope.cx);
	scope.Check(JS_ValueToId(scope.cx, key, &id));
	if (holder == JS_GlobalLexicalEnvironment(scope.internals.global))
	{
		JS::ObjectOpResult ignored;
		return scope.Check(JS_ForwardSetPropertyTo(
			scope.cx, holder, id, value, JS::RootedValue(scope.cx, JS::ObjectValue(*holder)), ignored));
	}
	// The variables follow the reserved slots, in the order of their keys.
	scope.Check(js::GetPropertyKeys(scope.cx, holder, JSITER_OWNONLY | JSITER_HIDDEN, &keys));
	if (const auto* found = std::find(keys.begin(), keys.end(), id.get()); found != keys.end())
		JS::detail::SetReservedSlotWithBarrier(holder,
			JSCLASS_RESERVED_SLOTS(JS::GetClass(holder)) + static_cast<std::size_t>(found - keys.begin()), value);
}

bool IsNativeClosure(JSObject* function)
{
	return !ScopeSlotOf(function).isObject() && js::FunctionHasNativeReserved(function) &&
		js::GetFunctionNativeReserved(function, 0).isObject();
}

bool IsBound(JSObject* function)
{
	return JS_IsFunctionBound(JS_GetObjectFunction(function));
}

void ListBound(const RealmScope& scope, JSObject* function, JS::MutableHandleValueVector parts)
{
	const JSObject* holder = &ScopeSlotOf(function).toObject();
	scope.Check(parts.append(memory::SlotOf(holder, FirstBoundSlot)) &&
		parts.append(memory::SlotOf(holder, FirstBoundSlot + 1)));
	if (const JS::Value& arguments = memory::SlotOf(holder, FirstBoundSlot + 2); arguments.isObject())
		for (const JS::Value& argument : memory::ElementsOf(&arguments.toObject()))
			scope.Check(parts.append(argument));
}

SourcePosition Locate(const RealmScope& scope, JS::HandleObject function)
{
	const JS::RootedFunction rooted(scope.cx, JS_GetObjectFunction(function));
	JSScript* script = JS_GetFunctionScript(scope.cx, rooted);
	const char* file = script ? JS_GetScriptFilename(script) : nullptr;
	return file ? SourcePosition{file, JS_GetScriptBaseLineNumber(scope.cx, script)} : SourcePosition();
}

void AddPrivateMembers(const RealmScope& scope, JS::HandleObject instance)
{
	JS::RootedObjectVector prototypes(scope.cx);
	JS::RootedObject prototype(scope.cx);
	for (scope.Check(JS_GetPrototype(scope.cx, instance, &prototype)); prototype && !js::IsProxy(prototype);
		 scope.Check(JS_GetPrototype(scope.cx, JS::RootedObject(scope.cx, prototype), &prototype)))
		scope.Check(prototypes.append(prototype));
	for (std::size_t i = prototypes.length(); i-- > 0;)
		AddMembersOf(scope, instance, prototypes[i]);
}

} // namespace maniple::scopes
