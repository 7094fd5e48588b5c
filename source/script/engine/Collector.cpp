#include "script/engine/Collector.h"

#include "core/Platform.h"
#include "script/engine/Internals.h"

namespace maniple
{
namespace
{

/// What one slice of a collection may do, counted in things marked or swept. It takes a few milliseconds.
js::SliceBudget MakeSliceBudget(JS::GCReason, std::int64_t)
{
	constexpr std::int64_t Work = 50'000;
	return js::SliceBudget(js::WorkBudget(Work));
}

/// With the defaults, over 60 MiB of garbage gather before the first full collection.
void SetFirstCollection(JSContext* cx, std::uint32_t mebibytes = 8)
{
	JS_SetGCParameter(cx, JSGC_ALLOCATION_THRESHOLD, mebibytes);
	JS_SetGCParameter(cx, JSGC_MALLOC_THRESHOLD_BASE, mebibytes);
}

} // namespace

void TuneCollector(ScriptEngine& engine)
{
	JSContext* cx = engine.GetInternals().cx;
	JS_SetGCParameter(cx, JSGC_INCREMENTAL_GC_ENABLED, 1);
	JS::SetCreateGCSliceBudgetCallback(cx, &MakeSliceBudget);
	JS_SetGCParameter(cx, JSGC_PER_ZONE_GC_ENABLED, 0);
	// Left to itself the nursery stays small, for short pauses, and most of a tick's garbage then outlives it. A larger
	// one than this is no faster.
	JS_SetGCParameter(cx, JSGC_MAX_NURSERY_BYTES, 4U << 20);
	JS_SetGCParameter(cx, JSGC_MIN_NURSERY_BYTES, 4U << 20);
	SetFirstCollection(cx);
	// A heap counts as busy if it is collected again within this many milliseconds.
	JS_SetGCParameter(cx, JSGC_HIGH_FREQUENCY_TIME_LIMIT, 300);
	// Percent. The defaults let a busy heap triple before it is collected.
	JS_SetGCParameter(cx, JSGC_HIGH_FREQUENCY_LARGE_HEAP_GROWTH, 130);
	JS_SetGCParameter(cx, JSGC_HIGH_FREQUENCY_SMALL_HEAP_GROWTH, 170);
	JS_SetGCParameter(cx, JSGC_LOW_FREQUENCY_HEAP_GROWTH, 120);
}

void StartCollection(ScriptEngine& engine)
{
	JSContext* cx = engine.GetInternals().cx;
	if (JS::IsIncrementalGCInProgress(cx))
		return;
	JS::PrepareForFullGC(cx);
	JS::StartIncrementalGC(cx, JS::GCOptions::Normal, JS::GCReason::API, js::SliceBudget(js::WorkBudget(1)));
}

void ScriptEngine::CollectGarbage()
{
	JS::PrepareForFullGC(internals->cx);
	JS::NonIncrementalGC(internals->cx, JS::GCOptions::Shrink, JS::GCReason::API);
}

void ScriptEngine::ContinueCollection()
{
	JSContext* cx = internals->cx;
	if (!JS::IsIncrementalGCInProgress(cx))
		return;
	JS::PrepareForIncrementalGC(cx);
	JS::IncrementalGCSlice(cx, JS::GCReason::INTER_SLICE_GC, MakeSliceBudget(JS::GCReason::INTER_SLICE_GC, 0));
	if (!JS::IsIncrementalGCInProgress(cx))
		internals->deadRealms = 0;
}

ScriptEngine::GrowthScope::GrowthScope(ScriptEngine& target) : engine(target)
{
	constexpr std::uint32_t ManyMebibytes = 256;
	if (engine.internals->growthScopes++ == 0)
		SetFirstCollection(engine.internals->cx, ManyMebibytes);
}

ScriptEngine::GrowthScope::~GrowthScope()
{
	if (--engine.internals->growthScopes == 0)
		SetFirstCollection(engine.internals->cx);
}

void ScriptEngine::Internals::CollectDeadRealms()
{
	// The collector measures each realm's heap apart, so small dead realms would never set it off.
	constexpr unsigned MaxDeadRealms = 16;
	// A realm that has run for a while holds megabytes of compiled code, and leaves the C heap fragmented.
	constexpr double LongSeconds = 5;
	const bool isLongPast = sinceCollection.Seconds() > LongSeconds;
	if (deadRealms < (isLongPast ? 1 : MaxDeadRealms))
		return;
	JS_GC(cx);
	if (isLongPast)
		platform::ReturnFreeMemory();
	deadRealms = 0;
	sinceCollection = {};
}

} // namespace maniple
