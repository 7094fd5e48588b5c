#include "network/transport/UdpSocket.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <netdb.h>
#include <system_error>
#include <unistd.h>

namespace maniple
{
namespace
{

constexpr std::size_t MappedPrefixBytes = 12;

/// An address as the system calls of one family take it.
struct NativeAddress
{
	NativeAddress() = default;

	NativeAddress(const SocketAddress& address, int family)
	{
		if (family == AF_INET6)
		{
			both.six = address.raw;
			return;
		}
		both.four = {.sin_family = AF_INET, .sin_port = address.raw.sin6_port};
		std::memcpy(&both.four.sin_addr, address.raw.sin6_addr.s6_addr + MappedPrefixBytes, sizeof(in_addr));
		size = sizeof(sockaddr_in);
	}

	union
	{
		sockaddr_in6 six;
		sockaddr_in four;
		sockaddr any;
	} both{};
	socklen_t size = sizeof(sockaddr_in6);
};

in6_addr MapToIPv6(in_addr address)
{
	in6_addr mapped{};
	mapped.s6_addr[MappedPrefixBytes - 2] = mapped.s6_addr[MappedPrefixBytes - 1] = 0xFF;
	std::memcpy(mapped.s6_addr + MappedPrefixBytes, &address, sizeof address);
	return mapped;
}

int ChooseSocketFamily(const SocketAddress& local)
{
	if (local.IsIPv4() || !local.IsAny())
		return local.IsIPv4() ? AF_INET : AF_INET6;
	const int probe = socket(AF_INET6, SOCK_DGRAM | SOCK_CLOEXEC, 0);
	if (probe < 0)
		return AF_INET;
	close(probe);
	return AF_INET6;
}

/// Room for the local address of a datagram.
struct alignas(cmsghdr) PacketInfoBuffer
{
	std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> bytes{};
};

template<class Info>
void AttachPacketInfo(msghdr& message, PacketInfoBuffer& buffer, int level, int type, const Info& info)
{
	message.msg_control = buffer.bytes.data();
	message.msg_controllen = CMSG_SPACE(sizeof info);
	cmsghdr* header = CMSG_FIRSTHDR(&message);
	header->cmsg_len = CMSG_LEN(sizeof info);
	header->cmsg_level = level;
	header->cmsg_type = type;
	std::memcpy(CMSG_DATA(header), &info, sizeof info);
}

template<class Info>
Info ReadPacketInfo(const cmsghdr* header)
{
	Info info{};
	std::memcpy(&info, CMSG_DATA(header), sizeof info);
	return info;
}

} // namespace

SocketAddress SocketAddress::From(const sockaddr& address)
{
	SocketAddress made;
	if (address.sa_family == AF_INET6)
	{
		made.raw = reinterpret_cast<const sockaddr_in6&>(address);
		made.raw.sin6_flowinfo = 0;
		return made;
	}
	const auto& four = reinterpret_cast<const sockaddr_in&>(address);
	made.raw.sin6_addr = MapToIPv6(four.sin_addr);
	made.raw.sin6_port = four.sin_port;
	return made;
}

std::vector<SocketAddress> SocketAddress::Resolve(const Address& address)
{
	const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
	addrinfo* list = nullptr;
	if (getaddrinfo(address.host.empty() ? "::" : address.host.c_str(), std::to_string(address.port).c_str(), &wanted,
			&list) != 0)
		throw Error("cannot find the address {}; give an IPv4 or IPv6 address, or a known name", Quote(address.host));
	const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(list, &freeaddrinfo);
	std::vector<SocketAddress> found;
	for (const addrinfo* entry = list; entry; entry = entry->ai_next)
		if (const SocketAddress each = From(*entry->ai_addr); std::count(found.begin(), found.end(), each) == 0)
			found.push_back(each);
	return found;
}

bool SocketAddress::IsIPv4() const
{
	return IN6_IS_ADDR_V4MAPPED(&raw.sin6_addr);
}

bool SocketAddress::IsAny() const
{
	return std::ranges::all_of(std::span(raw.sin6_addr.s6_addr).subspan(IsIPv4() ? MappedPrefixBytes : 0),
		[](std::uint8_t byte) { return byte == 0; });
}

bool SocketAddress::IsLoopback() const
{
	return IsIPv4() ? raw.sin6_addr.s6_addr[MappedPrefixBytes] == IN_LOOPBACKNET : IN6_IS_ADDR_LOOPBACK(&raw.sin6_addr);
}

std::string SocketAddress::GetHost() const
{
	const NativeAddress native(*this, IsIPv4() ? AF_INET : AF_INET6);
	std::array<char, NI_MAXHOST> host{};
	getnameinfo(&native.both.any, native.size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
	return host.data();
}

bool SocketAddress::IsSameSite(const SocketAddress& other) const
{
	return std::memcmp(&raw.sin6_addr, &other.raw.sin6_addr, IsIPv4() || other.IsIPv4() ? sizeof(in6_addr) : 8) == 0;
}

bool SocketAddress::operator==(const SocketAddress& other) const
{
	return raw.sin6_port == other.raw.sin6_port && raw.sin6_scope_id == other.raw.sin6_scope_id &&
		std::ranges::equal(raw.sin6_addr.s6_addr, other.raw.sin6_addr.s6_addr);
}

Descriptor::Descriptor(int opened) : number(opened)
{
	if (number < 0)
		throw std::system_error(errno, std::generic_category());
}

Descriptor::~Descriptor()
{
	close(number);
}

UdpSocket::UdpSocket(const SocketAddress& local, Use use) :
	family(ChooseSocketFamily(local)), descriptor(socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0))
{
	const auto set = [&](int level, int option, int value) {
		setsockopt(descriptor.number, level, option, &value, sizeof value);
	};
	// A machine with several addresses must answer from the one that was called, so each datagram comes with that.
	if (family == AF_INET6)
	{
		set(IPPROTO_IPV6, IPV6_V6ONLY, 0);
		set(IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
	}
	else
		set(IPPROTO_IP, IP_PKTINFO, 1);
	if (use == Use::Broadcast)
	{
		set(SOL_SOCKET, SO_BROADCAST, 1);
		set(SOL_SOCKET, SO_REUSEADDR, 1);
	}
	else
	{
		// Room for a burst while the reading thread waits for a CPU. The system may give less.
		set(SOL_SOCKET, SO_RCVBUF, 2 << 20);
		set(SOL_SOCKET, SO_SNDBUF, 2 << 20);
	}

	NativeAddress native(local, family);
	if (bind(descriptor.number, &native.both.any, native.size) != 0 ||
		getsockname(descriptor.number, &native.both.any, &native.size) != 0)
		throw std::system_error(errno, std::generic_category());
	bound = SocketAddress::From(native.both.any);
}

void UdpSocket::Send(const AddressPair& route, std::span<const std::uint8_t> bytes) const
{
	if (family == AF_INET && !route.remote.IsIPv4())
		return;
	NativeAddress remote(route.remote, family);
	iovec part{const_cast<std::uint8_t*>(bytes.data()), bytes.size()};
	msghdr message{.msg_name = &remote.both, .msg_namelen = remote.size, .msg_iov = &part, .msg_iovlen = 1};
	PacketInfoBuffer info;
	if (!route.local.IsAny() && family == AF_INET6)
		AttachPacketInfo(message, info, IPPROTO_IPV6, IPV6_PKTINFO, in6_pktinfo{route.local.raw.sin6_addr});
	else if (!route.local.IsAny())
		AttachPacketInfo(message, info, IPPROTO_IP, IP_PKTINFO,
			in_pktinfo{.ipi_spec_dst = NativeAddress(route.local, family).both.four.sin_addr});
	sendmsg(descriptor.number, &message, 0);
}

std::optional<UdpSocket::Datagram> UdpSocket::Receive(std::span<std::uint8_t> buffer) const
{
	NativeAddress remote;
	iovec part{buffer.data(), buffer.size()};
	PacketInfoBuffer info;
	msghdr message{.msg_name = &remote.both,
		.msg_namelen = remote.size,
		.msg_iov = &part,
		.msg_iovlen = 1,
		.msg_control = info.bytes.data(),
		.msg_controllen = info.bytes.size()};
	const ssize_t size = recvmsg(descriptor.number, &message, 0);
	if (size < 0)
		return std::nullopt;
	AddressPair route{bound, SocketAddress::From(remote.both.any)};
	if (const cmsghdr* header = CMSG_FIRSTHDR(&message))
		route.local.raw.sin6_addr = family == AF_INET6 ? ReadPacketInfo<in6_pktinfo>(header).ipi6_addr
													   : MapToIPv6(ReadPacketInfo<in_pktinfo>(header).ipi_addr);
	return Datagram{route, buffer.first(message.msg_flags & MSG_TRUNC ? 0 : static_cast<std::size_t>(size))};
}

} // namespace maniple
