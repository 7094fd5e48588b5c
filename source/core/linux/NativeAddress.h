#pragma once

#include "core/SocketAddress.h"

#include <netinet/in.h>

namespace maniple::platform
{

/// An address as the system calls of one family take it.
struct NativeAddress
{
	/// Room for either kind.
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

/// Takes an address of either family.
SocketAddress FromNative(const sockaddr& address);

} // namespace maniple::platform
