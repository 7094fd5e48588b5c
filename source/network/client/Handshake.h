#pragma once

#include "network/client/Downloads.h"

namespace maniple
{

/// The client's side of `Admission`, for one connection: the server's key, the version, the password and the content.
/// A `Handle` throws for a message out of turn.
class Handshake
{
public:
	/// The first three must outlive it. After a lost connection, `token` is that of the seat which this machine had, or
	/// empty for an observer. Throws `ChangedServerKey`, before anything is sent.
	Handshake(const JoinOptions& chosen, const SessionContext& given, const EventReporter& reporter, SendToHost sender,
		PeerStatus host, std::string ownKey, std::optional<std::string> token);

	void Handle(const protocol::Challenge& challenge);
	void Handle(const protocol::Content& content);
	void Handle(const protocol::ModOffer& offer) { GetOpenDownloads().Handle(offer); }
	void Handle(const protocol::Chunk& chunk) { GetOpenDownloads().Handle(chunk); }

	/// Whether all that is left is to be given a seat.
	bool IsDone() const { return downloads && downloads->IsDone(); }

	/// Throws unless it is done, with mods that could be opened.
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
