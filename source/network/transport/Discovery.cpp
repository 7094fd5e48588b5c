#include "network/transport/Discovery.h"

#include "core/UdpSocket.h"
#include "network/protocol/Limits.h"
#include "network/protocol/SanitiseText.h"
#include "network/transport/Address.h"

#include <array>

namespace maniple
{
namespace
{

constexpr std::uint16_t DiscoveryPort = 20596;
constexpr std::string_view DiscoveryGreeting = "maniple ";

/// The address from which a host that listens on `host` can be called over IPv4, if there is one.
std::optional<SocketAddress> FindIPv4(const std::string& host, std::uint16_t port)
{
	for (const SocketAddress& address : SocketAddress::Resolve({host.empty() || host == "::" ? "0.0.0.0" : host, port}))
		if (address.IsIPv4())
			return address;
	return std::nullopt;
}

/// An entry of the list of games. Nothing if the datagram is no announcement.
std::optional<json::object> ReadAnnouncement(const UdpSocket::Datagram& datagram)
{
	const std::string text(datagram.bytes.begin(), datagram.bytes.end());
	std::optional<json::value> parsed;
	if (text.starts_with(DiscoveryGreeting))
		parsed = TryParseJson(std::string_view(text).substr(DiscoveryGreeting.size()));
	if (!parsed || !parsed->is_object())
		return std::nullopt;
	json::object& game = parsed->get_object();
	boost::system::error_code isNoPort;
	const auto port = game["port"].to_number<std::uint16_t>(isNoPort);
	if (isNoPort || port == 0 || !game["name"].is_string() || !game["state"].is_string())
		return std::nullopt;
	const bool hasPassword = game["password"] == true;
	return json::object{{"address", ShowAddress({datagram.route.remote.GetHost(), port})},
		{"name", SanitiseText(game.at("name").get_string(), 2 * limits::NameLength)},
		{"state", SanitiseText(game.at("state").get_string(), limits::NameLength)}, {"password", hasPassword}};
}

} // namespace

Discovery::Discovery(bool listen, const std::string& address)
{
	try
	{
		if (const std::optional<SocketAddress> local = FindIPv4(address, listen ? DiscoveryPort : 0))
		{
			socket = std::make_unique<UdpSocket>(*local, UdpSocket::Use::Broadcast);
			isLoopback = local->IsLoopback();
		}
	}
	catch (const std::runtime_error&)
	{
		// Games are then just not found, and can still be joined by address.
		socket.reset();
	}
}

Discovery::~Discovery() = default;

void Discovery::Announce(const json::object& game)
{
	if (!socket || (sinceAnnounced && sinceAnnounced->Seconds() < 1))
		return;
	sinceAnnounced.emplace();
	const Address everyone{isLoopback ? "127.255.255.255" : "255.255.255.255", DiscoveryPort};
	const std::string text = std::string(DiscoveryGreeting) + SerializeJson(game);
	socket->Send({{}, SocketAddress::Resolve(everyone).front()},
		{reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

json::array Discovery::List()
{
	constexpr std::size_t MaxGames = 64;
	constexpr int MaxDatagrams = 256;
	constexpr double SecondsListed = 3.5;

	std::erase_if(heard, [&](const auto& entry) { return entry.second.second.Seconds() > SecondsListed; });
	std::array<std::uint8_t, 1024> buffer{};
	for (int taken = 0; socket && taken < MaxDatagrams; ++taken)
	{
		const std::optional<UdpSocket::Datagram> datagram = socket->Receive(buffer);
		if (!datagram)
			break;
		const std::optional<json::object> game = ReadAnnouncement(*datagram);
		if (!game)
			continue;
		if (const std::string address(game->at("address").get_string());
			heard.size() < MaxGames || heard.contains(address))
			heard[address] = {*game, {}};
	}
	json::array games;
	for (const auto& [address, entry] : heard)
		games.push_back(entry.first);
	return games;
}

} // namespace maniple
