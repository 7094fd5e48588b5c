#include "network/client/ServerQuery.h"

#include "network/transport/Address.h"
#include "network/transport/Identity.h"

namespace maniple
{

std::string DescribeNoAnswer(const Address& address, const std::string& cause)
{
	return fmt::format("no host answers at {}{}{}", ShowAddress(address), cause.empty() ? "" : ": ", cause);
}

std::pair<protocol::Info, std::string> QueryServer(Network& network, const Address& address)
{
	const std::unique_ptr<Transport> transport = network.Connect(address, MakeIdentity());
	std::string key;
	for (const double began = network.Now(); network.Now() < began + limits::HandshakeSeconds;)
	{
		const std::optional<Transport::Event> event = transport->Poll();
		if (!event)
			transport->Wait(std::chrono::milliseconds(50));
		else if (event->kind == Transport::Event::Connected)
		{
			key = transport->GetStatus(ServerPeer).value_or(PeerStatus()).key;
			transport->SetMessageLimit(ServerPeer, 1 << 20);
			transport->Send(
				ServerPeer, Lane::Match, protocol::Encode(protocol::ClientMessage(protocol::Hello{MANIPLE_VERSION})));
			transport->Send(
				ServerPeer, Lane::Match, protocol::Encode(protocol::ClientMessage(protocol::InfoRequest())));
		}
		else if (event->kind != Transport::Event::Received)
			throw Error("{}", DescribeNoAnswer(address, event->message));
		else
		{
			const protocol::ServerMessage message = protocol::DecodeServerMessage(event->message);
			if (const auto* info = std::get_if<protocol::Info>(&message))
				return {*info, key};
			if (const auto* end = std::get_if<protocol::Disconnect>(&message))
				throw Error("{}", end->reason.c_str());
		}
	}
	throw Error("{}", DescribeNoAnswer(address, ""));
}

} // namespace maniple
