#pragma once

#include "core/SocketAddress.h"

#include <netinet/in.h>

namespace maniple::platform
{

/// An address as the system calls of one family take it.
struct NativeAddress
{
	/// An empty address, with room for IPv4 or IPv6.
	NativeAddress() = default;

	NativeAddress(const SocketAddress& address, int family);

	union
	{
		sockaddr_in6 six;
		sockaddr_in four;
		sockaddr any;
	} both{};
	socklen_t size = sizeof(sockaddr_in6);
};

/// Converts an IPv4 or IPv6 address.
SocketAddress FromNative(const sockaddr& address);

} // namespace maniple::platform
