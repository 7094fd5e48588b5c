#include "core/UdpSocket.h"

#include "core/linux/Descriptors.h"
#include "core/linux/FileCalls.h"
#include "core/linux/NativeAddress.h"

#include <atomic>
#include <cstring>
#include <sys/eventfd.h>
#include <unistd.h>

namespace maniple
{
namespace
{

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

struct UdpSocket::Native
{
	explicit Native(int chosen) :
		family(chosen), udp(platform::CheckCall(socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0))),
		wakeEvent(platform::CheckCall(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)))
	{
	}

	const int family;
	const platform::FileDescriptor udp;
	const platform::FileDescriptor wakeEvent;
	std::atomic<bool> isWakePending = false; ///< Spares a system call for each further `Wake`.
};

UdpSocket::UdpSocket(const SocketAddress& local, Use use) : native(std::make_unique<Native>(ChooseSocketFamily(local)))
{
	const auto set = [&](int level, int option, int value) {
		setsockopt(native->udp.Get(), level, option, &value, sizeof value);
	};
	// A machine with several addresses must answer from the address that was called, so each datagram is to come with
	// its local address.
	if (native->family == AF_INET6)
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

	platform::NativeAddress address(local, native->family);
	platform::CheckCall(bind(native->udp.Get(), &address.both.any, address.size));
	platform::CheckCall(getsockname(native->udp.Get(), &address.both.any, &address.size));
	bound = platform::FromNative(address.both.any);
}

UdpSocket::~UdpSocket() = default;

void UdpSocket::Send(const AddressPair& route, std::span<const std::uint8_t> bytes) const
{
	if (native->family == AF_INET && !route.remote.IsIPv4())
		return;
	platform::NativeAddress remote(route.remote, native->family);
	const platform::NativeAddress local(route.local, native->family);
	iovec part{const_cast<std::uint8_t*>(bytes.data()), bytes.size()};
	msghdr message{.msg_name = &remote.both, .msg_namelen = remote.size, .msg_iov = &part, .msg_iovlen = 1};
	PacketInfoBuffer info;
	if (!route.local.IsAny() && native->family == AF_INET6)
		AttachPacketInfo(message, info, IPPROTO_IPV6, IPV6_PKTINFO, in6_pktinfo{local.both.six.sin6_addr});
	else if (!route.local.IsAny())
		AttachPacketInfo(message, info, IPPROTO_IP, IP_PKTINFO, in_pktinfo{.ipi_spec_dst = local.both.four.sin_addr});
	sendmsg(native->udp.Get(), &message, 0);
}

std::optional<UdpSocket::Datagram> UdpSocket::Receive(std::span<std::uint8_t> buffer) const
{
	platform::NativeAddress remote;
	iovec part{buffer.data(), buffer.size()};
	PacketInfoBuffer info;
	msghdr message{.msg_name = &remote.both,
		.msg_namelen = remote.size,
		.msg_iov = &part,
		.msg_iovlen = 1,
		.msg_control = info.bytes.data(),
		.msg_controllen = info.bytes.size()};
	const ssize_t size = recvmsg(native->udp.Get(), &message, 0);
	if (size < 0)
		return std::nullopt;
	AddressPair route{bound, platform::FromNative(remote.both.any)};
	const cmsghdr* header = CMSG_FIRSTHDR(&message);
	if (header && native->family == AF_INET6)
		route.local.bytes = std::to_array(ReadPacketInfo<in6_pktinfo>(header).ipi6_addr.s6_addr);
	else if (header)
		route.local = SocketAddress::FromIPv4(ntohl(ReadPacketInfo<in_pktinfo>(header).ipi_addr.s_addr), bound.port);
	return Datagram{route, buffer.first(message.msg_flags & MSG_TRUNC ? 0 : static_cast<std::size_t>(size))};
}

void UdpSocket::Wait(std::chrono::nanoseconds timeout) const
{
	std::array<pollfd, 2> sources{{{native->udp.Get(), POLLIN}, {native->wakeEvent.Get(), POLLIN}}};
	platform::AwaitDescriptors(sources, timeout);
	if (eventfd_t count = 0; sources[1].revents != 0 && eventfd_read(native->wakeEvent.Get(), &count) == 0)
		native->isWakePending = false;
}

void UdpSocket::Wake() const
{
	if (!native->isWakePending.exchange(true))
		eventfd_write(native->wakeEvent.Get(), 1);
}

} // namespace maniple
