#include "network/server/Admission.h"

#include "network/match/Origin.h"
#include "network/match/Secrets.h"

namespace maniple
{

void RequireStage(const Peer& peer, Peer::Stage stage)
{
	if (peer.stage != stage)
		throw Error("it sent a message out of turn");
}

Admission::Admission(Peers& connected, const Bans& banned, const std::string& password, std::string ownKey,
	Fingerprint ownBehaviour, std::function<protocol::Content()> describe) :
	peers(connected),
	bans(banned), key(std::move(ownKey)), behaviour(std::move(ownBehaviour)), salt(MakeSecret()),
	stretchedPassword(password.empty() ? "" : StretchPassword(password, salt)), describeContent(std::move(describe))
{
}

void Admission::Welcome(PeerId id, double now)
{
	peers.Add(id, now);
	std::vector<Peer*> strangers;
	std::map<std::string, std::size_t> counts;
	for (Peer& peer : peers)
		if (peer.stage != Peer::Stage::Gone && !peer.IsAdmitted())
			++counts[OriginOf(strangers.emplace_back(&peer)->address)];
	if (strangers.size() <= limits::Strangers)
		return;
	// So that one address cannot keep the others out.
	const auto rank = [&](const Peer* peer) {
		return std::pair(SIZE_MAX - counts[OriginOf(peer->address)], peer->stage);
	};
	peers.Drop(**std::ranges::min_element(strangers, {}, rank),
		fmt::format("more than {} are connecting at once", limits::Strangers));
}

void Admission::Take(Peer& peer, const protocol::Hello& hello, double now)
{
	RequireStage(peer, Peer::Stage::Greeting);
	if (hello.version != MANIPLE_VERSION)
		throw Error("the host runs Maniple {}, and not {}", MANIPLE_VERSION, hello.version.c_str());
	if (bans.Covers(peer.key, peer.address))
		throw Error("this key or address is banned");
	peer.nonce = MakeSecret();
	peers.Send(peer, protocol::Challenge{NeedsPassword(), salt, peer.nonce, {behaviour.ToJson()}});
	peer.Enter(Peer::Stage::Asking, now);
}

void Admission::Take(Peer& peer, const protocol::JoinRequest& request, double now)
{
	RequireStage(peer, Peer::Stage::Asking);
	peer.request = request;
	peer.Enter(Peer::Stage::Delayed, now);
	CheckPassword(peer, now);
}

void Admission::CheckPassword(Peer& peer, double now)
{
	constexpr double LongestHold = 8;
	const std::string origin = OriginOf(peer.address);
	// A right password waits too, or the speed of the answer would tell which it is.
	if (const auto penalty = penalties.find(origin); penalty != penalties.end() && penalty->second.until > now)
	{
		if (penalty->second.until > peer.lastProgress + LongestHold)
			peers.Drop(peer,
				fmt::format("this address has given too many wrong passwords; try again in {:.0f} s",
					std::ceil(penalty->second.until - now)));
		return;
	}
	if (NeedsPassword() && !AreSameSecret(peer.request.proof, Prove(stretchedPassword, peer.nonce, key, peer.key)))
	{
		Penalise(origin, now);
		return peers.Drop(peer, "the password is wrong or missing");
	}
	protocol::Content content = describeContent();
	if (!IsLoopback(peer.address))
		for (protocol::ModEntry& mod : content.mods)
			mod.location.clear();
	peers.Send(peer, content);
	peer.Enter(Peer::Stage::Comparing, now);
}

void Admission::Penalise(const std::string& origin, double now)
{
	constexpr std::size_t MaxOrigins = 4096;
	constexpr double ForgottenAfter = 600;
	std::erase_if(penalties, [&](const auto& entry) { return entry.second.until + ForgottenAfter < now; });
	if (penalties.size() >= MaxOrigins && !penalties.contains(origin))
		penalties.erase(std::ranges::min_element(penalties, {}, [](const auto& entry) { return entry.second.until; }));
	Penalty& penalty = penalties[origin];
	penalty.delay = std::clamp(2 * penalty.delay, limits::FirstPasswordDelay, limits::LongestPasswordDelay);
	penalty.until = now + penalty.delay;
}

void Admission::Take(Peer& peer, const protocol::ContentReport& content, double now)
{
	RequireStage(peer, Peer::Stage::Comparing);
	if (!content.differences.empty())
		throw Error("the mods are not the same: {}", content.differences.c_str());
	const Fingerprint theirs = Fingerprint::FromJson(peer.request.behaviour.value);
	if (const std::string mismatch =
			DescribeMismatch(behaviour, theirs, peer.request.name.empty() ? "a joiner" : peer.request.name);
		!mismatch.empty())
		peers.Announce("mismatch", mismatch);
	peer.Enter(Peer::Stage::Queuing, now);
}

void Admission::Tend(double now)
{
	for (Peer& peer : peers)
	{
		const double patience =
			peer.stage == Peer::Stage::Comparing ? limits::ComparingSeconds : limits::HandshakeSeconds;
		if (peer.stage == Peer::Stage::Delayed)
			CheckPassword(peer, now);
		else if (peer.stage != Peer::Stage::Gone && !peer.IsAdmitted() && now - peer.lastProgress > patience)
			peers.Drop(peer, "it took too long to join");
	}
}

} // namespace maniple
