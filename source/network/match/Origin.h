#pragma once

#include <string>

/// What a peer's numeric address says about where it is.
namespace maniple
{

bool IsLoopback(const std::string& address);

/// What one subscriber holds: an IPv4 address, or the /64 of an IPv6 one.
std::string OriginOf(const std::string& address);

} // namespace maniple
