#pragma once

#include "script/engine/Internals.h"

/// How deep the stack can go depends on the machine, so a script must not catch "too much recursion" and go on.
/// SpiderMonkey has no hook for that error, so it is detected in two ways: by the creation of the class
/// `InternalError`, and by a callback that still runs on a full stack.
namespace maniple
{

/// Ends the match. Call it when a realm is about to throw its first `InternalError`.
void StopForStackOverflow(JSContext* cx);

/// The principals to make a realm with. SpiderMonkey checks them as it looks for the frame to blame for an error, and
/// that is the one callback that it still makes on a full stack.
JSPrincipals* WatchStack(JSContext* cx);

} // namespace maniple
