#pragma once

#include "script/engine/Internals.h"

/// How deep the stack can go depends on the machine, so a script must not catch "too much recursion" and go on.
/// SpiderMonkey has no hook for that, but two others tell of it.
namespace maniple
{

/// Ends the match. For when a realm is about to throw its first `InternalError`.
void StopForExhaustion(JSContext* cx);

/// The principals to make a realm with. SpiderMonkey checks them as it looks for the frame to blame for an error, and
/// that is the one callback that it still makes on a full stack.
JSPrincipals* WatchStack(JSContext* cx);

} // namespace maniple
