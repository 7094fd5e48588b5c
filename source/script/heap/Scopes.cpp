#include "script/heap/Scopes.h"

#include "script/engine/ObjectMemory.h"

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

/// A closure with a variable in each kind of scope that it can capture, and three bound functions.
constexpr std::string_view ScopeSamples = R"(
	function main()
	{
		function outer(first, second = () => first)
		{
			var inBody = 2;
			{
				const inBlock = 3;
				return () => [first, inBody, inBlock];
			}
		}
		const closure = outer(1);
		return [closure, closure.bind(1), closure.bind(1, 2, 3), closure.bind(1, 2, 3, 4, 5, 6)];
	})";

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

/// The keys of a scope's own variables, which follow its reserved slots in this order.
void ListVariableKeys(const RealmScope& scope, JS::HandleObject holder, JS::MutableHandleIdVector keys)
{
	scope.Check(js::GetPropertyKeys(scope.cx, holder, JSITER_OWNONLY | JSITER_HIDDEN, keys));
	if (!IsModuleScope(holder))
		return;
	// A module lists its imports too, and its own variables from the last to the first.
	std::size_t kept = 0;
	for (std::size_t i = 0; i < keys.length(); ++i)
	{
		bool isOwn = false;
		scope.Check(JS_AlreadyHasOwnPropertyById(scope.cx, holder, keys[i], &isOwn));
		if (isOwn)
			keys[kept++].set(keys[i]);
	}
	keys.shrinkBy(keys.length() - kept);
	std::reverse(keys.begin(), keys.end());
}

[[noreturn]] void RefuseLayout()
{
	throw FatalError("this build of SpiderMonkey keeps the variables of scripts in an unknown way, so they could "
					 "not be saved; use Debian's build, or the portable archive");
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
		!mozjs::IsPlainFunction(&found->value().toObject()))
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

/// Sets each variable of the sample to ten times its value, and sees whether the function notices.
bool CanReachVariables(const RealmScope& scope, const ScriptValue& closure)
{
	JS::RootedObject holder(scope.cx, Of(scope.ObjectOf(closure)));
	for (const char* name : {"inBlock", "inBody", "first"})
	{
		if (!holder || !GetVariable(scope, holder, name).isInt32())
			return false;
		const JS::RootedValue value(scope.cx, JS::Int32Value(10 * GetVariable(scope, holder, name).toInt32()));
		OverwriteVariable(scope, holder, JS::RootedValue(scope.cx, JS::StringValue(scope.NewString(name))), value);
		holder = Enclosing(holder);
	}
	const ScriptValue seen = closure.Call();
	return std::ranges::all_of(std::array{0, 1, 2},
		[&](int i) { return RealmScope::Unwrap(seen.At(std::uint32_t(i))) == JS::Int32Value(10 * (i + 1)); });
}

/// Whether a bound sample reads back as its target, `this` 1, and the arguments 2 to `last`.
bool CanReadBound(const RealmScope& scope, const ScriptValue& bound, const ScriptValue& target, std::size_t last)
{
	JS::RootedValueVector parts(scope.cx);
	if (!mozjs::IsBound(scope.ObjectOf(bound)) || !mozjs::ListBound(scope.cx, scope.ObjectOf(bound), &parts) ||
		parts.length() != last + 1 || parts[0].get() != RealmScope::Unwrap(target))
		return false;
	for (std::size_t i = 1; i <= last; ++i)
		if (parts[i].get() != JS::NumberValue(i))
			return false;
	return true;
}

} // namespace

void CheckLayout(const RealmScope& scope)
{
	const ScriptValue samples = scope.realm.RunInternal("scopes", ScopeSamples, {});
	const ScriptValue closure = samples.At(0);
	if (!CanReachVariables(scope, closure) || !CanReadBound(scope, samples.At(1), closure, 1) ||
		!CanReadBound(scope, samples.At(2), closure, 3) || !CanReadBound(scope, samples.At(3), closure, 6))
		RefuseLayout();
}

bool IsScope(JSObject* object)
{
	const std::string_view name = JS::GetClass(object)->name;
	return name == "Call" || name == "LexicalEnvironment" || name == "Var" || name == "With" || IsModuleScope(object);
}

bool IsModuleScope(JSObject* object)
{
	return JS::GetClass(object)->name == std::string_view("ModuleEnvironmentObject");
}

bool IsModuleNamespace(JSObject* object)
{
	return js::IsProxy(object) && js::GetProxyPrivate(object).isObject() &&
		JS::GetClass(&js::GetProxyPrivate(object).toObject())->name == std::string_view("Module");
}

void ForEachModuleVariable(
	const RealmScope& scope, JS::HandleObject holder, const std::function<void(JS::HandleId, JS::HandleValue)>& visit)
{
	JS::RootedIdVector keys(scope.cx);
	ListVariableKeys(scope, holder, &keys);
	JS::RootedValue value(scope.cx);
	for (std::size_t i = 0; i < keys.length(); ++i)
	{
		const std::size_t slot = JSCLASS_RESERVED_SLOTS(JS::GetClass(holder)) + i;
		// SpiderMonkey keeps the module's namespace here once some file has asked for it.
		if (memory::SlotOf(holder, slot).isMagic() ||
			JS_LinearStringEqualsAscii(keys[i].toLinearString(), "*namespace*"))
			continue;
		scope.Check(JS_GetPropertyById(scope.cx, holder, keys[i], &value));
		// `OverwriteVariable` relies on the order of the slots.
		if (value != memory::SlotOf(holder, slot))
			RefuseLayout();
		visit(keys[i], value);
	}
}

bool IsWritableInModule(const RealmScope& scope, JS::HandleObject holder, JS::HandleId key, JS::HandleValue value)
{
	JS::ObjectOpResult result;
	scope.Check(JS_ForwardSetPropertyTo(
		scope.cx, holder, key, value, JS::RootedValue(scope.cx, JS::ObjectValue(*holder)), result));
	return result.ok();
}

JSObject* Of(JSObject* function)
{
	return mozjs::IsBound(function) ? nullptr : UnlessGlobal(ScopeSlotOf(function));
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

void PlaceInside(JSObject* closure, JSObject* outer)
{
	JSObject* last = Of(closure);
	while (last && Enclosing(last))
		last = Enclosing(last);
	// Only below a holder does compiled code look each name up as it runs.
	if (!last || HolderOf(last) == last)
		RefuseLayout();
	JS::detail::SetReservedSlotWithBarrier(last, EnclosingSlot, JS::ObjectValue(*outer));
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
	if (IsModuleScope(holder))
	{
		JS::RootedValue match(scope.cx);
		ForEachModuleVariable(scope, holder, [&](JS::HandleId key, JS::HandleValue value) {
			if (JS_LinearStringEqualsAscii(key.toLinearString(), name))
				match = value;
		});
		return match;
	}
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
	ListVariableKeys(scope, holder, &keys);
	if (const auto* found = std::find(keys.begin(), keys.end(), id.get()); found != keys.end())
		JS::detail::SetReservedSlotWithBarrier(holder,
			JSCLASS_RESERVED_SLOTS(JS::GetClass(holder)) + static_cast<std::size_t>(found - keys.begin()), value);
}

bool IsNativeClosure(JSObject* function)
{
	return !ScopeSlotOf(function).isObject() && js::FunctionHasNativeReserved(function) &&
		js::GetFunctionNativeReserved(function, 0).isObject();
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
