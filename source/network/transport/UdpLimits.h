#pragma once

#include <cstddef>

/// Bounds on the resources that other machines can make a UDP transport use. An address here is one IPv4 address, or
/// one IPv6 /64.
namespace maniple::udp_limits
{

/// A connection counts until it has ended and the caller has heard of that.
constexpr std::size_t Connections = 256;
constexpr std::size_t ConnectionsPerAddress = 96;

/// Connections that have proved their address, but not yet their key. One more pushes out the oldest.
constexpr std::size_t Handshakes = 64;

/// A caller past one of these three limits is ignored. It tries again by itself.
constexpr std::size_t HandshakesPerAddress = 16;
constexpr std::size_t HandshakesPerSecond = 200;
constexpr std::size_t HandshakesPerSecondPerAddress = 50;

/// The TLS messages of one handshake. Ours come to less than 1 KiB.
constexpr std::size_t HandshakeBytes = 16 << 10;

/// How far a peer can send on each lane ahead of what the caller has polled.
constexpr std::size_t ServerWindowBytes = 256 << 10;
constexpr std::size_t ClientWindowBytes = 4 << 20;

/// The largest datagram sent. Every path that QUIC can use carries it whole.
constexpr std::size_t DatagramBytes = 1200;

} // namespace maniple::udp_limits
