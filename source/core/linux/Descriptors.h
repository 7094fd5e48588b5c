#pragma once

#include <chrono>
#include <optional>
#include <poll.h>
#include <span>
#include <string>

namespace maniple::platform
{

/// Waits until a descriptor is ready, and returns how many are: 0 after the timeout, and negative on a signal. A
/// negative descriptor is never ready.
int AwaitDescriptors(std::span<pollfd> wanted, std::chrono::nanoseconds timeout);
int AwaitDescriptor(int descriptor, short events, std::chrono::nanoseconds timeout);

/// The bytes of one read before the timeout, which may be none. Returns nothing at the end of the input.
std::optional<std::string> ReadWithin(int descriptor, std::chrono::nanoseconds timeout);

} // namespace maniple::platform
