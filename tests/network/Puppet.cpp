// A client that sends whatever a test tells it to, and prints some of the host's messages: maniple_puppet PORT
// Each line of stdin is one message, in hex.

#include "core/Platform.h"
#include "network/protocol/Messages.h"
#include "network/transport/Identity.h"
#include "network/transport/UdpNetwork.h"

#include <cstdio>

namespace
{

void Print(const maniple::protocol::ServerMessage& message)
{
	if (const auto* end = std::get_if<maniple::protocol::Disconnect>(&message))
		fmt::print("{}\n", end->reason.c_str());
	else if (const auto* begin = std::get_if<maniple::protocol::InitialState>(&message))
		fmt::print("begin {} {}\n", begin->epoch, begin->tick);
}

} // namespace

int main(int, char** arguments)
{
	using namespace maniple;
	const std::unique_ptr<Transport> transport =
		UdpNetwork().Connect({"127.0.0.1", static_cast<std::uint16_t>(std::stoi(arguments[1]))}, MakeIdentity());
	bool isConnected = false;
	for (std::string typed;; transport->Wait(std::chrono::milliseconds(10)))
	{
		while (const std::optional<Transport::Event> event = transport->Poll())
		{
			if (event->kind == Transport::Event::Lost)
				return 0;
			if (std::exchange(isConnected, true))
				Print(protocol::DecodeServerMessage(event->message));
			else
				std::puts("connected");
			std::fflush(stdout);
		}
		typed += isConnected ? platform::ReadWaitingInput() : "";
		for (std::size_t end = 0; (end = typed.find('\n')) != std::string::npos; typed.erase(0, end + 1))
		{
			std::string message;
			for (std::size_t at = 0; at < end; at += 2)
				message += static_cast<char>(std::stoi(typed.substr(at, 2), nullptr, 16));
			transport->Send(ServerPeer, Lane::Match, message);
		}
	}
}
