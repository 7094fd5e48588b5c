#include "core/Text.h"
#include "files/Json.h"
#include "files/PlainText.h"
#include "script/ScriptWatcher.h"
#include "script/engine/Internals.h"
#include "script/engine/LayoutCheck.h"
#include "script/engine/StackOverflow.h"

#include <js/Array.h>
#include <js/JSON.h>
#include <js/Promise.h>
#include <js/experimental/TypedData.h>

namespace maniple
{

extern const char* const BuiltInsScript;
extern const char* const PreludeScript;

namespace
{

bool IsNamed(JS::PropertyKey id, const char* name)
{
	return id.isString() && JS_LinearStringEqualsAscii(id.toLinearString(), name);
}

/// Makes a built-in on its first use, unless it reaches the machine or depends on the collector.
bool ResolveGlobal(JSContext* cx, JS::HandleObject global, JS::HandleId id, bool* resolved)
{
	*resolved = false;
	for (const char* name :
		{"Atomics", "FinalizationRegistry", "InternalError", "Intl", "SharedArrayBuffer", "WeakRef", "WebAssembly"})
		if (IsNamed(id, name))
			return true;
	return JS_ResolveStandardClass(cx, global, id, resolved);
}

bool OnGlobalAdded(JSContext* cx, JS::HandleObject, JS::HandleId id, JS::HandleValue)
{
	// `ResolveGlobal` hides `InternalError` from scripts, so SpiderMonkey defines it only when it is about to throw
	// one.
	if (IsNamed(id, "InternalError"))
		StopForStackOverflow(cx);
	return true;
}

constexpr JSClassOps GlobalOperations{.addProperty = &OnGlobalAdded,
	.resolve = &ResolveGlobal,
	.mayResolve = &JS_MayResolveStandardClass,
	.trace = &JS_GlobalObjectTraceHook};
constexpr JSClass GlobalClass{"global", JSCLASS_GLOBAL_FLAGS, &GlobalOperations};

/// C++ exceptions must not cross SpiderMonkey's frames, so they all end here.
bool CallNative(JSContext*, unsigned count, JS::Value* values)
{
	const JS::CallArgs call = JS::CallArgsFromVp(count, values);
	const auto& native =
		*static_cast<Realm::Internals::Native*>(js::GetFunctionNativeReserved(&call.callee(), 0).toPrivate());
	if (native.realm.GetInternals().engine.stop)
		return false;
	try
	{
		call.rval().set(RealmScope::Unwrap(native.function(Arguments(native.realm, call.array(), count))));
		return true;
	}
	catch (...)
	{
		PassExceptionToScript(native.realm);
		return false;
	}
}

} // namespace

bool IsHostFunction(JSObject* object)
{
	return JS_IsNativeFunction(object, &CallNative);
}

ScriptValue Arguments::operator[](unsigned index) const
{
	if (index >= count)
		return {};
	const JS::Value& value = static_cast<const JS::Value*>(values)[index];
	return value.isInt32() ? ScriptValue::Number(value.toInt32()) : RealmScope::Wrap(realm, value);
}

Realm::Realm(ScriptEngine& owner, const Log& log, Random& random, Realm* sibling) :
	engine(owner), internals(std::make_unique<Internals>(owner))
{
	internals->engine.CollectDeadRealms();
	JS::RealmOptions options;
	options.creationOptions().setToSourceEnabled(true);
	mozjs::ConfigureRealm(options);
	// Otherwise each full collection throws the compiled code away, and the ticks after it are slow.
	options.creationOptions().setPreserveJitCode(true);
	if (sibling)
		options.creationOptions().setExistingCompartment(sibling->internals->global);
	options.behaviors().setClampAndJitterTime(true); // Our clamp stops the clock at 0.
	internals->global = JS_NewGlobalObject(
		internals->cx, &GlobalClass, WatchStack(internals->cx), JS::DontFireOnNewGlobalHook, options);
	if (!internals->global)
		throw std::bad_alloc();
	JS::SetRealmPrivate(JS::GetObjectRealmOrNull(internals->global), this);

	DefineBasicGlobals(*this, log);
	const ScriptValue host = NewObject();
	host.Define("random",
		NewFunction("random", [&random](const Arguments&) { return ScriptValue::Number(random.NextDouble()); }));
	host.Define("structuredClone", MakeStructuredClone(*this));
	host.Define("normaliseError", MakeErrorNormaliser(*this));
	internals->sampleArray = NewArray({});
	RunInternal("built-ins", BuiltInsScript, {});
	internals->prelude = RunInternal("prelude", PreludeScript, host);
	internals->makeVector2 = internals->prelude.Get("vector2");
	internals->makeVector3 = internals->prelude.Get("vector3");
	if (std::exchange(internals->engine.mustCheckLayout, false))
		ChooseObjectAccess(*this, log);
	if (internals->engine.watcher)
		internals->engine.watcher->OnRealmMade(*this);
}

Realm::~Realm()
{
	if (internals->engine.watcher)
		internals->engine.watcher->OnRealmEnding(*this);
	// A `ScriptValue` releases its root through `internals`, so these must go while `internals` is still set.
	internals->natives.clear();
	internals->modules.clear();
	internals->privateScopes.clear();
	internals->jobs.clear();
	internals->rejections.clear();
	internals->prelude = internals->makeVector2 = internals->makeVector3 = internals->sampleArray = {};
	internals->lastNativeError = {};
	++internals->engine.deadRealms;
}

ScriptValue Realm::Global()
{
	return RealmScope(*this).Wrap(JS::ObjectValue(*internals->global));
}

ScriptValue Realm::NewObject()
{
	const RealmScope scope(*this);
	return scope.Wrap(JS::ObjectValue(*scope.Check(JS_NewPlainObject(scope.cx))));
}

ScriptValue Realm::NewArray(std::span<const ScriptValue> elements)
{
	const RealmScope scope(*this);
	JS::RootedValueVector values(scope.cx);
	scope.Check(values.reserve(elements.size()));
	for (const ScriptValue& element : elements)
		values.infallibleAppend(RealmScope::Unwrap(element));
	return scope.Wrap(JS::ObjectValue(*scope.Check(JS::NewArrayObject(scope.cx, values))));
}

ScriptValue Realm::NewString(std::string_view utf8)
{
	const RealmScope scope(*this);
	return scope.Wrap(JS::StringValue(scope.NewString(utf8)));
}

ScriptValue Realm::NewAtom(std::string_view utf8)
{
	const RealmScope scope(*this);
	const JS::PropertyKey key = scope.KeyOf(utf8);
	return key.isString() ? scope.Wrap(JS::StringValue(key.toString())) : NewString(utf8);
}

ScriptValue Realm::NewFunction(std::string_view name, NativeFunction function)
{
	const RealmScope scope(*this);
	JSObject* object = JS_GetFunctionObject(
		scope.Check(js::NewFunctionWithReserved(scope.cx, &CallNative, 0, 0, std::string(name).c_str())));
	internals->natives.push_back({*this, std::move(function)});
	js::SetFunctionNativeReserved(object, 0, JS::PrivateValue(&internals->natives.back()));
	return scope.Wrap(JS::ObjectValue(*object));
}

ScriptValue Realm::NewVector(double x, double y)
{
	return internals->makeVector2.Call({ScriptValue::Number(x), ScriptValue::Number(y)});
}

ScriptValue Realm::NewVector(double x, double y, double z)
{
	return internals->makeVector3.Call({ScriptValue::Number(x), ScriptValue::Number(y), ScriptValue::Number(z)});
}

ScriptValue Realm::NewView(std::shared_ptr<void> memory, std::size_t bytes)
{
	const RealmScope scope(*this);
	const JS::RootedObject buffer(scope.cx, scope.Check(mozjs::NewExternalBuffer(scope.cx, std::move(memory), bytes)));
	return scope.Wrap(JS::ObjectValue(*scope.Check(JS_NewInt32ArrayWithBuffer(scope.cx, buffer, 0, -1))));
}

ScriptValue Realm::ParseJson(std::string_view text, const std::string& file)
{
	if (!file.empty() && internals->lenientLog && FindNonUtf8(text) != std::string_view::npos)
		return ParseJson(DecodeWindowsBytes(text), file);
	if (!file.empty())
		RequireUtf8(text, {file});
	const RealmScope scope(*this);
	const JS::RootedString string(scope.cx, scope.NewString(SkipByteOrderMark(text)));
	JS::RootedValue value(scope.cx);
	if (!JS_ParseJSON(scope.cx, string, &value))
	{
		// SpiderMonkey would blame the calling script, and `maniple::ParseJson` throws with the line in the JSON file.
		JS_ClearPendingException(scope.cx);
		maniple::ParseJson(text, {file});
		throw Error({file}, "this is not valid JSON");
	}
	return scope.Wrap(value);
}

void Realm::RegisterClass(std::string_view name, const ScriptValue& constructor)
{
	internals->prelude.CallMethod("registerClass", {NewString(name), constructor});
}

void Realm::RunJobs()
{
	// One time limit covers them all, or an endless chain of short jobs would never meet it.
	std::optional<ScriptEngine::TimedScope> timed;
	if (!internals->jobs.empty())
		timed.emplace(engine);
	while (!internals->jobs.empty())
	{
		const ScriptValue job = std::move(internals->jobs.front());
		internals->jobs.pop_front();
		job.Call();
	}
	if (internals->rejections.empty())
		return;
	const RealmScope scope(*this);
	const JS::RootedObject promise(scope.cx, scope.ObjectOf(internals->rejections.front()));
	internals->rejections.erase(internals->rejections.begin());
	throw Error(DescribeException(scope.Wrap(JS::GetPromiseResult(promise)), {}));
}

} // namespace maniple
