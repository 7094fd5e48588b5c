#include "script/ScriptWatcher.h"

#include "script/SyntaxTrees.h"
#include "script/engine/Internals.h"

#include <js/ContextOptions.h>
#include <js/Debug.h>

namespace maniple
{
namespace
{

/// Ignores a failure of a debugger's hook that the debugger cannot handle. With no such sink, SpiderMonkey aborts.
struct HookFailureSink final : js::ScriptEnvironmentPreparer
{
	void invoke(JS::HandleObject, Closure&) override {}
};

bool Contain(JSContext* cx, unsigned count, JS::Value* values)
{
	const JS::CallArgs call = JS::CallArgsFromVp(count, values);
	ScriptEngine::Internals& engine = ScriptEngine::Internals::Of(cx);
	if (engine.stop)
		return false;
	const bool succeeded =
		JS::Call(cx, JS::UndefinedHandleValue, call.get(0), JS::HandleValueArray::empty(), call.rval());
	if (!engine.stop)
		return succeeded;
	JS_ClearPendingException(cx);
	try
	{
		std::rethrow_exception(std::exchange(engine.stop, nullptr));
	}
	catch (const Error& error)
	{
		engine.watchdog->Resume(engine.watchdog->Suspend());
		JS_ReportErrorUTF8(cx, "%s", error.GetDiagnostic().message.c_str());
	}
	catch (...)
	{
		engine.stop = std::current_exception();
	}
	return false;
}

void RunSuspended(Watchdog& watchdog, const std::function<void()>& action)
{
	const auto suspended = watchdog.Suspend();
	try
	{
		action();
	}
	catch (...)
	{
		watchdog.Resume(suspended);
		throw;
	}
	watchdog.Resume(suspended);
}

} // namespace

void SetScriptWatcher(ScriptEngine& engine, ScriptWatcher* watcher)
{
	engine.GetInternals().watcher = watcher;
}

void InterruptScripts(ScriptEngine& engine)
{
	JS_RequestInterruptCallback(engine.GetInternals().cx);
}

void OutsideTimeLimit(ScriptEngine& engine, const std::function<void()>& action)
{
	RunSuspended(*engine.GetInternals().watchdog, action);
}

void NotifyInterrupt(JSContext* cx)
{
	ScriptEngine::Internals& engine = ScriptEngine::Internals::Of(cx);
	if (!engine.watcher || engine.stop || !js::GetContextRealm(cx) || JS_IsExceptionPending(cx))
		return;
	try
	{
		engine.watcher->OnInterrupt(CurrentRealm(cx));
	}
	catch (...)
	{
		engine.stop = std::current_exception();
	}
}

void NotifyUncatchable(JSContext* cx, const Diagnostic& diagnostic, bool endsMatch)
{
	ScriptEngine::Internals& engine = ScriptEngine::Internals::Of(cx);
	if (!engine.watcher || engine.stop)
		return;
	try
	{
		RunSuspended(*engine.watchdog, [&] { engine.watcher->OnUncatchable(diagnostic, endsMatch); });
	}
	catch (const std::exception&)
	{
		// The watcher's failure is dropped, because the error that it was told of matters more. On a full stack, the
		// watcher cannot even start.
		JS_ClearPendingException(cx);
	}
}

void DefineDebuggerApi(Realm& realm)
{
	static HookFailureSink sink;
	const RealmScope scope(realm);
	js::SetScriptEnvironmentPreparer(scope.cx, &sink);
	// Optimised code drops variables that it no longer needs, and does not count what runs in an inlined function.
	JS_SetGlobalJitCompilerOption(scope.cx, JSJITCOMPILER_ION_ENABLE, 0);
	// To show a stopped world, the engine runs its own code in that world's realm.
	JS::ContextOptionsRef(scope.cx).setThrowOnDebuggeeWouldRun(false);
	scope.Check(JS_DefineDebuggerObject(scope.cx, scope.internals.global));
	DefineParser(realm);
	realm.Global().Define("fileOfUrl", realm.NewFunction("fileOfUrl", [&realm](const Arguments& arguments) {
		const RealmScope inner(realm);
		const JS::Value url = RealmScope::Unwrap(arguments[0]);
		return realm.NewString(
			EncodeFileName(inner.cx, JS::RootedString(inner.cx, url.isString() ? url.toString() : nullptr)));
	}));
	scope.Check(JS_DefineFunction(scope.cx, scope.internals.global, "contain", &Contain, 1, 0));
}

ScriptValue ShareValue(const ScriptValue& value, Realm& target)
{
	const RealmScope scope(target);
	JS::RootedValue shared(scope.cx, RealmScope::Unwrap(value));
	scope.Check(JS_WrapValue(scope.cx, &shared));
	return scope.Wrap(shared);
}

} // namespace maniple
