#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

struct _ENetHost;
struct _ENetPeer;

namespace maniple
{

/// Never reused.
using PeerId = std::uint32_t;

/// Reliable, ordered packets over UDP, through ENet.
class Transport
{
public:
	struct Event
	{
		enum Kind
		{
			Connected,
			Received,
			Lost
		};

		Kind kind;
		PeerId peer;
		std::string packet;
	};

	struct Address
	{
		std::string host;
		std::uint16_t port = 0;
	};

	/// Listens. Port 0 takes any free one.
	explicit Transport(const Address& local);

	/// Connects to one host. `Connected` or `Lost` follows.
	Transport(std::nullopt_t, const Address& remote);

	Transport(const Transport&) = delete;
	Transport& operator=(const Transport&) = delete;
	~Transport();

	std::optional<Event> Poll();
	void Wait(std::chrono::milliseconds longest) const;

	/// To a peer that has gone, these do nothing.
	void Send(PeerId peer, std::string_view packet) const;
	void Flush() const;

	/// After what has been sent has arrived. No event from it follows.
	void Drop(PeerId peer);

	/// Drops every peer, and waits a few seconds for that to get through.
	void Close();

	std::uint16_t GetPort() const;

	/// Milliseconds.
	std::uint32_t GetLatency(PeerId peer) const;
	std::uint32_t GetJitter(PeerId peer) const;
	std::uint32_t GetSilence(PeerId peer) const;

private:
	_ENetPeer* Find(PeerId peer) const;
	PeerId Add(_ENetPeer* peer);

	_ENetHost* host = nullptr;
	std::map<PeerId, _ENetPeer*> peers;
	PeerId lastId = 0;
};

/// Throws unless the text is `HOST:PORT`.
Transport::Address ParseAddress(const std::string& text);

/// The IPv4 addresses of this machine.
std::string ListLocalAddresses();

} // namespace maniple
