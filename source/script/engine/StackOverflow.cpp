#include "script/engine/StackOverflow.h"

#include <js/Principals.h>
#include <js/friend/StackLimits.h>

namespace maniple
{
namespace
{

struct StackWatch final : JSPrincipals
{
	// Its own reference keeps SpiderMonkey from freeing it.
	StackWatch() { refcount = 1; }

	bool write(JSContext*, JSStructuredCloneWriter*) override { return false; }
	bool isSystemOrAddonPrincipal() override { return false; }

	JSContext* cx = nullptr;
	bool capturing = false;
};

bool OnFrameChecked(JSPrincipals* principals, JSPrincipals*)
{
	auto* watch = static_cast<StackWatch*>(principals);
	if (watch && !watch->capturing && !js::AutoCheckRecursionLimit(watch->cx).checkDontReport(watch->cx))
	{
		// Reading the stack checks its frames too.
		watch->capturing = true;
		StopForStackOverflow(watch->cx);
		watch->capturing = false;
	}
	return true;
}

} // namespace

void StopForStackOverflow(JSContext* cx)
{
	StopScripts(cx,
		"too much recursion, or a value too large for the script engine; look for a function or message that leads "
		"back to itself without end");
}

JSPrincipals* WatchStack(JSContext* cx)
{
	static constexpr JSSecurityCallbacks Callbacks{.subsumes = &OnFrameChecked};
	thread_local StackWatch watch;
	watch.cx = cx;
	JS_SetSecurityCallbacks(cx, &Callbacks);
	return &watch;
}

} // namespace maniple
