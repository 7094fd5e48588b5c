#pragma once

#include "core/Sandbox.h"

namespace maniple::platform
{

/// Leaves every thread only the system calls that the policy needs. Returns false if the kernel has no seccomp.
bool RestrictSystemCalls(const SandboxPolicy& policy);

/// Takes back the sockets that `usesDesktop` allowed. Those that are open stay so.
void ForbidLocalSockets();

} // namespace maniple::platform
