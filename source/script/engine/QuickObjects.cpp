#include "script/QuickObjects.h"

#include "script/engine/ObjectWrites.h"

namespace maniple
{
namespace
{

/// The reserved slots of both kinds of function hold two shapes, or `undefined`.
constexpr std::size_t OldShape = 0;
constexpr std::size_t NewShape = 1;

bool HasOldShape(const JSObject* object, JSObject* function)
{
	return memory::ShapeValue(object) == js::GetFunctionNativeReserved(function, OldShape);
}

bool DefineConstantsSlowly(JSContext* cx, const JS::CallArgs& call)
{
	const JS::RootedObject object(cx, &call[0].toObject());
	const JS::RootedObject function(cx, &call.callee());
	const bool wasPlain = ScriptEngine::Internals::Of(cx).readsDirectly && memory::HasPlainShape(object);
	const JS::RootedValue before(cx, memory::ShapeValue(object));
	const std::uint32_t count = wasPlain ? memory::CountSlots(object).value_or(0) : 0;
	JS::RootedValue name(cx);
	JS::RootedId key(cx);
	for (unsigned i = 0; i < 2; ++i)
		if (!JS_GetElement(cx, function, i, &name) || !JS_ValueToId(cx, name, &key) ||
			!JS_DefinePropertyById(cx, object, key, call[i + 1], JSPROP_READONLY | JSPROP_PERMANENT))
			return false;
	if (wasPlain && memory::HasPlainShape(object) && memory::CountSlots(object) == count + 2)
	{
		js::SetFunctionNativeReserved(function, OldShape, before);
		js::SetFunctionNativeReserved(function, NewShape, memory::ShapeValue(object));
	}
	call.rval().setUndefined();
	return true;
}

bool DefineConstants(JSContext* cx, unsigned count, JS::Value* values)
{
	const JS::CallArgs call = JS::CallArgsFromVp(count, values);
	JSObject* object = &call[0].toObject();
	if (!HasOldShape(object, &call.callee()))
		return DefineConstantsSlowly(cx, call);
	const std::uint32_t first = memory::CountSlots(object).value_or(0);
	if (first + 2 > memory::CapacityOf(object))
		return DefineConstantsSlowly(cx, call);
	memory::SetShape(object, js::GetFunctionNativeReserved(&call.callee(), NewShape));
	memory::InitSlot(object, first, call[1]);
	memory::InitSlot(object, first + 1, call[2]);
	call.rval().setUndefined();
	return true;
}

bool Reshape(JSContext*, unsigned count, JS::Value* values)
{
	const JS::CallArgs call = JS::CallArgsFromVp(count, values);
	JSObject* object = &call[0].toObject();
	const bool fits = HasOldShape(object, &call.callee());
	if (fits)
		memory::SetShape(object, js::GetFunctionNativeReserved(&call.callee(), NewShape));
	call.rval().setBoolean(fits);
	return true;
}

JSObject* NewFunctionWithShapes(const RealmScope& scope, JSNative native, unsigned arity, const char* name)
{
	return JS_GetFunctionObject(scope.Check(js::NewFunctionWithReserved(scope.cx, native, arity, 0, name)));
}

} // namespace

ScriptValue NewConstantDefiner(Realm& realm, const char* first, const char* second)
{
	const RealmScope scope(realm);
	ScriptValue function = scope.Wrap(JS::ObjectValue(*NewFunctionWithShapes(scope, &DefineConstants, 3, "define")));
	function.Define("0", realm.NewString(first));
	function.Define("1", realm.NewString(second));
	return function;
}

ScriptValue NewReshaper(Realm& realm, const ScriptValue& from, const ScriptValue& to)
{
	const RealmScope scope(realm);
	const JS::RootedObject function(scope.cx, NewFunctionWithShapes(scope, &Reshape, 1, "reshape"));
	const JSObject* before = scope.ObjectOf(from);
	const JSObject* after = scope.ObjectOf(to);
	const std::uint32_t room = memory::Of(before).numFixedSlots();
	if (!scope.ReadsDirectly() || !memory::HasPlainShape(before) || !memory::HasPlainShape(after) ||
		memory::Of(after).numFixedSlots() != room || memory::CountSlots(before) > room ||
		memory::CountSlots(after) > memory::CountSlots(before))
		return {};
	js::SetFunctionNativeReserved(function, OldShape, memory::ShapeValue(before));
	js::SetFunctionNativeReserved(function, NewShape, memory::ShapeValue(after));
	return scope.Wrap(JS::ObjectValue(*function));
}

} // namespace maniple
