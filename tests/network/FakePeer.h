#pragma once

#include "network/Playground.h"

namespace maniple::test
{

/// A client or a server with no session behind it: it sends whatever a test tells it to.
class FakePeer
{
public:
	FakePeer(Playground& used, std::unique_ptr<Transport> end) : ground(used), transport(std::move(end)) {}

	static FakePeer Admitted(Playground& ground, const std::string& name, bool observes)
	{
		FakePeer peer = Connected(ground, name);
		peer.Tell(protocol::Hello{MANIPLE_VERSION});
		peer.Tell(protocol::JoinRequest{.name = name, .observes = observes});
		peer.Tell(protocol::ContentReport());
		return peer;
	}

	static FakePeer Connected(Playground& ground, const std::string& name)
	{
		FakePeer peer(ground, ground.network.Connect({"server", Playground::Port}, {"", name}));
		ground.Run(0.2);
		return peer;
	}

	void Send(std::string bytes)
	{
		transport->Send(ServerPeer, Lane::Match, std::move(bytes));
		ground.Run(0.2);
	}

	void Tell(const protocol::ClientMessage& message) { Send(protocol::Encode(message)); }
	void Serve(const protocol::ServerMessage& message) { Send(protocol::Encode(message)); }

	/// The last message of that type from the server, since the last call.
	template<class Message>
	std::optional<Message> Find()
	{
		std::optional<Message> found;
		while (const std::optional<Transport::Event> event = transport->Poll())
			if (event->kind == Transport::Event::Received)
				if (const protocol::ServerMessage message = protocol::DecodeServerMessage(event->message);
					std::holds_alternative<Message>(message))
					found = std::get<Message>(message);
		return found;
	}

	/// The reason that the server has given for disconnecting; empty if it has not.
	std::string GetEnding() { return Find<protocol::Disconnect>().value_or(protocol::Disconnect()).reason; }

	Playground& ground;
	std::unique_ptr<Transport> transport;
};

} // namespace maniple::test
