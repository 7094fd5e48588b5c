#pragma once

#include "core/Sandbox.h"

namespace maniple::platform
{

/// Leaves every thread only the system calls that the policy needs. Returns false if the kernel has no seccomp.
bool RestrictSystemCalls(const SandboxPolicy& policy);

/// Forbids new local sockets, which `usesDesktop` allowed. Open sockets keep working.
void ForbidLocalSockets();

} // namespace maniple::platform
