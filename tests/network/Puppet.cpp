// A client that sends whatever a test tells it to, and prints the host's control messages: maniple_puppet PORT
// Each line of stdin is one packet, in hex.

#include "core/Platform.h"
#include "network/Protocol.h"
#include "network/Transport.h"

#include <cstdio>

int main(int, char** arguments)
{
	using namespace maniple;
	Transport transport(std::nullopt, {"127.0.0.1", static_cast<std::uint16_t>(std::stoi(arguments[1]))});
	bool isConnected = false;
	for (std::string typed;; transport.Wait(std::chrono::milliseconds(2)))
	{
		while (const std::optional<Transport::Event> event = transport.Poll())
		{
			if (event->kind == Transport::Event::Lost)
				return 0;
			if (event->kind == Transport::Event::Connected ||
				event->packet.starts_with(static_cast<char>(Packet::Control)))
				std::puts(std::exchange(isConnected, true) ? event->packet.c_str() + 1 : "connected");
			std::fflush(stdout);
		}
		typed += isConnected ? platform::ReadWaitingInput() : "";
		for (std::size_t end = 0; (end = typed.find('\n')) != std::string::npos; typed.erase(0, end + 1))
		{
			std::string packet;
			for (std::size_t at = 0; at < end; at += 2)
				packet += static_cast<char>(std::stoi(typed.substr(at, 2), nullptr, 16));
			transport.Send(1, packet);
		}
	}
}
