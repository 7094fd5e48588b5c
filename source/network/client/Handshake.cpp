#include "network/client/Handshake.h"

#include "network/client/ServerKeys.h"
#include "network/match/Crypto.h"
#include "network/transport/Address.h"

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

Handshake::Handshake(const JoinOptions& chosen, const SessionContext& given, const EventReporter& reporter,
	SendToHost sender, PeerStatus host, std::string ownKey, std::optional<std::string> token) :
	join(chosen),
	context(given), report(reporter), send(std::move(sender)), server(std::move(host)), key(std::move(ownKey)),
	lastToken(std::move(token))
{
	CheckServerKey(context.userFiles, report.log, join.address, server.key, join.trustsNewKey && !lastToken);
	send(protocol::Hello{MANIPLE_VERSION});
}

void Handshake::Handle(const protocol::Challenge& challenge)
{
	RequireTurn(!std::exchange(hasAsked, true));
	const Fingerprint& ours = GetFingerprint(context.setup.engine);
	// A client that reconnects has been warned already.
	const std::string mismatch =
		lastToken ? "" : DescribeMismatch(ours, Fingerprint::FromJson(challenge.behaviour.value), "the host");
	if (!mismatch.empty())
		report("mismatch", mismatch);
	send(protocol::JoinRequest{.name = join.name,
		.proof = challenge.needsPassword
			? MakePasswordProof(StretchPassword(join.password, challenge.salt), challenge.nonce, server.key, key)
			: "",
		.observes = lastToken ? lastToken->empty() : join.observe,
		.seat = lastToken ? 0 : join.seat,
		.token = lastToken.value_or(join.token),
		.needsToken = !lastToken && !join.token.empty(),
		.behaviour = {ours.ToJson()}});
}

void Handshake::Handle(const protocol::Content& content)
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

} // namespace maniple
