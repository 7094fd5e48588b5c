#include "network/match/Origin.h"

#include "core/SocketAddress.h"

namespace maniple
{

bool IsLoopback(const std::string& address)
{
	const std::optional<SocketAddress> parsed = SocketAddress::Parse(address);
	return parsed && parsed->IsLoopback();
}

std::string OriginOf(const std::string& address)
{
	const std::optional<SocketAddress> parsed = SocketAddress::Parse(address);
	return parsed ? parsed->GetSite().GetHost() + (parsed->IsIPv4() ? "" : "/64") : address;
}

} // namespace maniple
