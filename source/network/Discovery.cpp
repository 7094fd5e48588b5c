#include "network/Discovery.h"

#include "network/Protocol.h"

#include <enet/enet.h>

namespace maniple
{
namespace
{

constexpr std::uint16_t DiscoveryPort = 20596;
constexpr std::string_view Greeting = "maniple ";

} // namespace

Discovery::Discovery(bool listen, const std::string& address) :
	socket(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)),
	isLoopback(address.starts_with("127.") || address == "localhost")
{
	// If any of this fails, games are just not found, and can still be joined by address.
	for (const ENetSocketOption option : {ENET_SOCKOPT_NONBLOCK, ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR})
		enet_socket_set_option(socket, option, 1);
	ENetAddress local{ENET_HOST_ANY, listen ? DiscoveryPort : std::uint16_t{0}};
	enet_address_set_host(&local, address.c_str());
	enet_socket_bind(socket, &local);
}

Discovery::~Discovery()
{
	enet_socket_destroy(socket);
}

void Discovery::Announce(const json::object& game)
{
	if (sinceAnnounced && sinceAnnounced->Seconds() < 1)
		return;
	sinceAnnounced.emplace();
	ENetAddress everyone{ENET_HOST_BROADCAST, DiscoveryPort};
	if (isLoopback)
		enet_address_set_host_ip(&everyone, "127.255.255.255");
	std::string text = std::string(Greeting) + SerializeJson(game);
	const ENetBuffer buffer{text.data(), text.size()};
	enet_socket_send(socket, &everyone, &buffer, 1);
}

json::array Discovery::List()
{
	constexpr std::size_t MostGames = 64;
	std::array<char, 1024> bytes{};
	ENetBuffer buffer{bytes.data(), bytes.size()};
	ENetAddress sender{};
	for (int size = 0, taken = 0; taken < 256 && (size = enet_socket_receive(socket, &sender, &buffer, 1)) > 0; ++taken)
	{
		const std::string_view text(bytes.data(), static_cast<std::size_t>(size));
		if (!text.starts_with(Greeting) || heard.size() >= MostGames)
			continue;
		try
		{
			const Control game(text.substr(Greeting.size()));
			std::array<char, 64> ip{};
			enet_address_get_host_ip(&sender, ip.data(), ip.size());
			const std::string address = fmt::format("{}:{}", ip.data(), game.Whole("port"));
			heard[address] = {{{"address", address}, {"name", ToPlainText(game.Text("name"), 2 * limits::NameLength)},
								  {"state", ToPlainText(game.Text("state"), limits::NameLength)},
								  {"password", game.Flag("password")}},
				{}};
		}
		catch (const Error&)
		{
			continue;
		}
	}
	std::erase_if(heard, [](const auto& entry) { return entry.second.second.Seconds() > 3.5; });
	json::array games;
	for (const auto& [address, entry] : heard)
		games.push_back(entry.first);
	return games;
}

} // namespace maniple
