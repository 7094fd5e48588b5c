#pragma once

#include "network/transport/Transport.h"

namespace maniple
{

/// Reads `HOST:PORT` or `[IPV6]:PORT`. Throws, and says how to write it, for anything else.
Address ParseAddress(const std::string& text);

/// As `ParseAddress` reads it.
std::string ShowAddress(const Address& address);

/// This machine's addresses, with commas between them, IPv4 first. Link-local IPv6 ones are left out.
std::string ListLocalAddresses();

} // namespace maniple
