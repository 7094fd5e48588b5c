#include "core/Platform.h"
#include "maths/Power.h"
#include "script/engine/Collector.h"
#include "script/engine/Internals.h"

#include <cmath>
#include <js/ContextOptions.h>
#include <js/Initialization.h>
#include <js/LocaleSensitive.h>
#include <js/MemoryCallbacks.h>
#include <js/Promise.h>
#include <js/Stack.h>

/// Replaces the C library's `pow`, whose result depends on the CPU, and which SpiderMonkey calls for `**` and
/// `Math.pow`. Version 102 computes whole powers itself by squaring, and 128 calls `pow` for most of them, so they are
/// squared here too.
extern "C" __attribute__((visibility("default"))) double pow(double base, double exponent) noexcept
{
	const bool isWhole = exponent >= INT32_MIN && exponent <= INT32_MAX && std::trunc(exponent) == exponent;
	return isWhole ? maniple::PowerBySquaring(base, static_cast<std::int32_t>(exponent))
				   : maniple::Power(base, exponent);
}

namespace maniple
{
namespace
{

constexpr std::uint32_t MiB = 1U << 20;

/// SpiderMonkey can be started and shut down only once in a process.
struct Library
{
	Library()
	{
		platform::ForgetTimeZone();
		if (!JS_Init())
			throw Error("cannot start SpiderMonkey");
		mozjs::ConfigureProcess();
	}
	Library(const Library&) = delete;
	Library& operator=(const Library&) = delete;
	~Library() { JS_ShutDown(); }
};

/// Keeps each promise job with its realm, so that it runs in its own world's tick.
class RealmJobQueue : public mozjs::JobQueue
{
public:
	JSObject* getIncumbentGlobal(JSContext* cx) override { return JS::CurrentGlobalOrNull(cx); }

	bool enqueuePromiseJob(
		JSContext* cx, JS::HandleObject, JS::HandleObject job, JS::HandleObject, JS::HandleObject) override
	{
		const RealmScope scope(CurrentRealm(cx));
		scope.internals.jobs.push_back(scope.Wrap(JS::ObjectValue(*job)));
		return true;
	}

	// SpiderMonkey itself calls these only for its debugger.
	void runJobs(JSContext*) override {}
	bool empty() const override { return true; }

private:
	js::UniquePtr<SavedJobQueue> saveJobQueue(JSContext*) override { return js::MakeUnique<SavedJobQueue>(); }
};

void TrackRejection(JSContext* cx, bool, JS::HandleObject promise, JS::PromiseRejectionHandlingState state, void*)
{
	const RealmScope scope(CurrentRealm(cx));
	if (state == JS::PromiseRejectionHandlingState::Unhandled)
		scope.internals.rejections.push_back(scope.Wrap(JS::ObjectValue(*promise)));
	else
		std::erase_if(scope.internals.rejections,
			[&](const ScriptValue& each) { return &RealmScope::Unwrap(each).toObject() == promise; });
}

bool OnInterrupt(JSContext* cx)
{
	const ScriptEngine::Internals& engine = ScriptEngine::Internals::Of(cx);
	if (std::string reason = engine.watchdog->GetStopReason(); !reason.empty())
	{
		NotifyUncatchable(cx, {Severity::Error, {}, reason, {}}, true);
		StopScripts(cx, std::move(reason));
	}
	NotifyInterrupt(cx);
	return !engine.stop;
}

void OnOutOfMemory(JSContext* cx, void*)
{
	// No stack: capturing one needs memory.
	ScriptEngine::Internals::Of(cx).stop =
		std::make_exception_ptr(FatalError("scripts ran out of memory; look for data that grows without end"));
	JS_RequestInterruptCallback(cx);
}

void TuneCompiler(JSContext* cx, bool enabled)
{
	for (const JSJitCompilerOption tier : {JSJITCOMPILER_BASELINE_INTERPRETER_ENABLE, JSJITCOMPILER_BASELINE_ENABLE,
			 JSJITCOMPILER_ION_ENABLE, JSJITCOMPILER_NATIVE_REGEXP_ENABLE})
		JS_SetGlobalJitCompilerOption(cx, tier, enabled ? 1 : 0);
	// These guard against timing attacks, and scripts have no clock.
	for (const JSJitCompilerOption guard : {JSJITCOMPILER_SPECTRE_INDEX_MASKING,
			 JSJITCOMPILER_SPECTRE_OBJECT_MITIGATIONS, JSJITCOMPILER_SPECTRE_STRING_MITIGATIONS,
			 JSJITCOMPILER_SPECTRE_VALUE_MASKING, JSJITCOMPILER_SPECTRE_JIT_TO_CXX_CALLS})
		JS_SetGlobalJitCompilerOption(cx, guard, 0);
	// About half the default. A match runs the same functions from start to end, so compiling early pays.
	JS_SetGlobalJitCompilerOption(cx, JSJITCOMPILER_ION_NORMAL_WARMUP_TRIGGER, 650);
	// Large enough for QueryInterface, the dispatchers and a usual handler.
	JS_SetGlobalJitCompilerOption(cx, JSJITCOMPILER_INLINING_BYTECODE_MAX_LENGTH, 500);
}

} // namespace

ScriptEngine::ScriptEngine(const ScriptOptions& options) : internals(std::make_unique<Internals>())
{
	static const Library library;
	JSContext* cx = internals->cx = JS_NewContext(0xFFFF'FFFF);
	if (!cx)
		throw Error("cannot start SpiderMonkey: out of memory");
	JS_SetContextPrivate(cx, internals.get());
	// The rest of the stack is for the C++ frames between two of SpiderMonkey's checks.
	JS_SetNativeStackQuota(cx, std::min<std::size_t>(platform::StackBytes() / 2, std::size_t{2} * MiB));
	JS::ContextOptionsRef(cx).setAsmJS(false).setWasm(false).setAsyncStack(false);
	JS_SetDefaultLocale(JS_GetRuntime(cx), "en-US");
	TuneCollector(*this);
	TuneCompiler(cx, options.jit);
	internals->jobQueue = std::make_unique<RealmJobQueue>();
	JS::SetJobQueue(cx, internals->jobQueue.get());
	JS::SetPromiseRejectionTrackerCallback(cx, &TrackRejection);
	JS::SetOutOfMemoryCallback(cx, &OnOutOfMemory, nullptr);
	SetModuleHooks(cx);
	if (!JS::InitSelfHostedCode(cx) || !JS_AddInterruptCallback(cx, &OnInterrupt))
		throw Error("cannot start SpiderMonkey: out of memory");
	internals->watchdog = std::make_unique<Watchdog>(options, [cx] { JS_RequestInterruptCallback(cx); });
	internals->mustCheckLayout = options.directReads;
}

ScriptEngine::~ScriptEngine()
{
	internals->watchdog.reset();
	internals->compiled.clear();
	JS_DestroyContext(internals->cx);
}

ScriptEngine::TimedScope::TimedScope(ScriptEngine& target, double limitFactor) : engine(target)
{
	engine.internals->watchdog->Enter(limitFactor);
}

ScriptEngine::TimedScope::~TimedScope()
{
	engine.internals->watchdog->Leave();
}

} // namespace maniple
