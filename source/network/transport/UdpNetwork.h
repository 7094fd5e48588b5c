#pragma once

#include "network/transport/Transport.h"

namespace maniple
{

/// The real network: QUIC on one UDP port, in which both ends prove their keys. Each transport has a thread of its own,
/// and may outlive this.
class UdpNetwork : public Network
{
public:
	/// A connection is lost after `silenceSeconds` without a packet. Only tests have a reason to choose that.
	explicit UdpNetwork(double silenceSeconds = Transport::SilenceLimit) : silenceLimit(silenceSeconds) {}

	/// An empty host, or `::`, is every IPv4 and IPv6 address. `0.0.0.0` is every IPv4 address.
	std::unique_ptr<Transport> Listen(const Address& local, const Identity& identity) override;

	/// If the name has several addresses, the first to answer is used.
	std::unique_ptr<Transport> Connect(const Address& remote, const Identity& identity) override;

	double Now() const override;

private:
	double silenceLimit;
};

} // namespace maniple
