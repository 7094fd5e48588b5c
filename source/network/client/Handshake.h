#pragma once

#include "network/client/Downloads.h"

namespace maniple
{

/// The client's side of `Admission`, for one connection: the server's key, the version, the password and the mods.
/// `Handle` throws for a message that is out of turn.
class Handshake
{
public:
	/// `chosen`, `given` and `reporter` must outlive this object. `token` is set only for a reconnection: to the token
	/// of this machine's seat, or to "" for an observer. Throws `ChangedServerKey` before anything is sent.
	Handshake(const JoinOptions& chosen, const SessionContext& given, const EventReporter& reporter, SendToHost sender,
		PeerStatus host, std::string ownKey, std::optional<std::string> token);

	void Handle(const protocol::Challenge& challenge);
	void Handle(const protocol::Content& content);
	void Handle(const protocol::ModOffer& offer) { GetOpenDownloads().Handle(offer); }
	void Handle(const protocol::Chunk& chunk) { GetOpenDownloads().Handle(chunk); }

	/// Whether the handshake is over, and the client only waits for its seat.
	bool IsDone() const { return downloads && downloads->IsDone(); }

	/// The mods to play with. Throws if the handshake is not over, or they could not be opened.
	const FileSystem& GetFiles() const;

	/// Null until the host has listed its mods.
	Downloads* FindDownloads() { return downloads ? &*downloads : nullptr; }

private:
	Downloads& GetOpenDownloads();

	const JoinOptions& join;
	const SessionContext& context;
	const EventReporter& report;
	const SendToHost send;
	const PeerStatus server;
	const std::string key;
	const std::optional<std::string> lastToken;
	bool hasAsked = false;
	std::optional<Downloads> downloads;
};

} // namespace maniple
