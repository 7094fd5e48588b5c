#pragma once

#include "network/transport/Transport.h"

namespace maniple
{

/// Reads `HOST:PORT` or `[IPV6]:PORT`. Throws, and says how to write it, for anything else.
Address ParseAddress(const std::string& text);

/// Writes an address in the form that `ParseAddress` reads.
std::string ShowAddress(const Address& address);

/// This machine's addresses, with commas between them, IPv4 first. Link-local IPv6 ones are left out.
std::string ListLocalAddresses();

/// Whether a numeric address, with no port, is one of this machine's loopback addresses.
bool IsLoopback(const std::string& address);

/// The block of addresses that one subscriber holds: an IPv4 address alone, or the /64 of an IPv6 one. Bans and limits
/// apply to the whole block. Text that is no numeric address comes back unchanged.
std::string SubnetOf(const std::string& address);

} // namespace maniple
