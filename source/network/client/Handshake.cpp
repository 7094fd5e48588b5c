#include "network/client/Handshake.h"

#include "network/client/ServerKeys.h"
#include "network/match/Origin.h"
#include "network/match/Secrets.h"
#include "network/transport/Address.h"
#include "network/transport/Identity.h"

namespace maniple
{
namespace
{

void RequireTurn(bool isInTurn)
{
	if (!isInTurn)
		throw Error("the host sent a message out of turn");
}

} // namespace

Handshake::Handshake(const JoinOptions& chosen, const SessionContext& given, const Reporter& reporter,
	SendToHost sender, PeerStatus host, std::string ownKey, std::optional<std::string> token) :
	join(chosen),
	context(given), report(reporter), send(std::move(sender)), server(std::move(host)), key(std::move(ownKey)),
	lastToken(std::move(token))
{
	CheckServerKey(context.userFiles, report.log, join.address, server.key, join.trustsNewKey && !lastToken);
	send(protocol::Hello{MANIPLE_VERSION});
}

void Handshake::Take(const protocol::Challenge& challenge)
{
	RequireTurn(!std::exchange(hasAsked, true));
	const Fingerprint& ours = GetFingerprint(context.setup.engine);
	if (const std::string mismatch =
			DescribeMismatch(ours, Fingerprint::FromJson(challenge.behaviour.value), "the host");
		!mismatch.empty() && !lastToken)
		report("mismatch", mismatch);
	send(protocol::JoinRequest{.name = join.name,
		.proof = challenge.needsPassword
			? Prove(StretchPassword(join.password, challenge.salt), challenge.nonce, server.key, key)
			: "",
		.observes = lastToken ? lastToken->empty() : join.observe,
		.seat = lastToken ? 0 : join.seat,
		.token = lastToken.value_or(join.token),
		.needsToken = !lastToken && !join.token.empty(),
		.behaviour = {ours.ToJson()}});
}

void Handshake::Take(const protocol::Content& content)
{
	RequireTurn(hasAsked && !downloads);
	downloads.emplace(join, context, report, send, content, IsLoopback(server.host));
}

Downloads& Handshake::GetOpenDownloads()
{
	RequireTurn(downloads && !downloads->IsDone());
	return downloads.value();
}

const FileSystem& Handshake::GetFiles() const
{
	RequireTurn(IsDone() && downloads->GetFiles() && !downloads->GetFiles()->GetMods().empty());
	return downloads.value().GetFiles().value();
}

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
			if (const auto* end = std::get_if<protocol::End>(&message))
				throw Error("{}", end->reason.c_str());
		}
	}
	throw Error("{}", DescribeNoAnswer(address, ""));
}

} // namespace maniple
