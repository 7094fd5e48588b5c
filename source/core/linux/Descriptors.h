#pragma once

#include <chrono>
#include <optional>
#include <poll.h>
#include <span>
#include <string>

namespace maniple::platform
{

/// How many of them are ready: 0 after that long, and negative if a signal came. A negative descriptor never is.
int AwaitDescriptors(std::span<pollfd> wanted, std::chrono::nanoseconds longest);
int AwaitDescriptor(int descriptor, short events, std::chrono::nanoseconds longest);

/// What one read gives within that time, which may be no bytes. Nothing at the end of the input.
std::optional<std::string> ReadWithin(int descriptor, std::chrono::nanoseconds longest);

} // namespace maniple::platform
