#include "network/transport/UdpNetwork.h"

#include "core/Error.h"
#include "network/transport/Address.h"
#include "network/transport/UdpTransport.h"

#include <algorithm>
#include <functional>

namespace maniple
{

std::unique_ptr<Transport> UdpNetwork::Listen(const Address& local, const Identity& identity)
{
	// A name such as `localhost` has an address of each kind, and more players can reach the IPv4 one.
	std::vector<SocketAddress> addresses = SocketAddress::Resolve(local);
	std::stable_partition(addresses.begin(), addresses.end(), std::mem_fn(&SocketAddress::IsIPv4));
	try
	{
		return std::make_unique<UdpTransport>(addresses.front(), std::vector<SocketAddress>{}, identity, silenceLimit);
	}
	catch (const std::system_error& error)
	{
		throw Error("cannot listen on {}: {}; choose another --port or --bind",
			local.host.empty() ? fmt::format("port {}", local.port) : ShowAddress(local), error.code().message());
	}
}

std::unique_ptr<Transport> UdpNetwork::Connect(const Address& remote, const Identity& identity)
{
	constexpr std::size_t MaxAttempts = 4;
	std::vector<SocketAddress> servers = SocketAddress::Resolve(remote);
	// The system takes "any address" for this machine, whose answers then come from its loopback address.
	if (servers.front().IsAny())
		servers = SocketAddress::Resolve({servers.front().IsIPv4() ? "127.0.0.1" : "::1", remote.port});
	// Always try the best address of the other family too, because all of IPv4 or all of IPv6 may be unreachable.
	const bool isIPv4 = servers.front().IsIPv4();
	const auto other = std::ranges::find(servers, !isIPv4, &SocketAddress::IsIPv4);
	if (other != servers.end())
		std::iter_swap(servers.begin() + 1, other);
	servers.resize(std::min(servers.size(), MaxAttempts));
	try
	{
		return std::make_unique<UdpTransport>(SocketAddress{}, servers, identity, silenceLimit);
	}
	catch (const std::system_error& error)
	{
		throw Error("cannot open a socket: {}", error.code().message());
	}
}

double UdpNetwork::Now() const
{
	return static_cast<double>(QuicNow()) / NGTCP2_SECONDS;
}

} // namespace maniple
