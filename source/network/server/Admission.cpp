#include "network/server/Admission.h"

#include "network/match/Crypto.h"
#include "network/transport/Address.h"

namespace maniple
{

Admission::Admission(Peers& connected, const Bans& banned, const std::string& password, std::string ownKey,
	Fingerprint ownBehaviour, std::function<protocol::Content()> describe) :
	peers(connected),
	bans(banned), key(std::move(ownKey)), behaviour(std::move(ownBehaviour)), salt(MakeRandomToken()),
	stretchedPassword(password.empty() ? "" : StretchPassword(password, salt)), describeContent(std::move(describe))
{
}

void Admission::AddPeer(PeerId id, double now)
{
	peers.Add(id, now);
	std::vector<Peer*> pending;
	std::map<std::string, std::size_t> counts;
	for (Peer& peer : peers)
		if (peer.state != Peer::State::Disconnected && !peer.IsAdmitted())
			++counts[SubnetOf(pending.emplace_back(&peer)->address)];
	if (pending.size() <= limits::PendingPeers)
		return;
	// Drop the least advanced peer of the subnet that has the most, so that one subnet cannot keep the others out.
	const auto rank = [&](const Peer* peer) {
		return std::pair(SIZE_MAX - counts[SubnetOf(peer->address)], peer->state);
	};
	peers.Drop(**std::ranges::min_element(pending, {}, rank),
		fmt::format("more than {} are connecting at once", limits::PendingPeers));
}

void Admission::Handle(Peer& peer, const protocol::Hello& hello, double now)
{
	peer.RequireState(Peer::State::AwaitingHello);
	if (hello.version != MANIPLE_VERSION)
		throw Error("the host runs Maniple {}, and not {}", MANIPLE_VERSION, hello.version.c_str());
	if (bans.Covers(peer.key, peer.address))
		throw Error("this key or address is banned");
	peer.nonce = MakeRandomToken();
	peers.Send(peer, protocol::Challenge{NeedsPassword(), salt, peer.nonce, {behaviour.ToJson()}});
	peer.SetState(Peer::State::AwaitingJoin, now);
}

void Admission::Handle(Peer& peer, const protocol::JoinRequest& request, double now)
{
	peer.RequireState(Peer::State::AwaitingJoin);
	peer.request = request;
	peer.SetState(Peer::State::PasswordDelay, now);
	CheckPassword(peer, now);
}

void Admission::CheckPassword(Peer& peer, double now)
{
	constexpr double LongestHold = 8;
	const std::string subnet = SubnetOf(peer.address);
	// A correct password waits too. Otherwise the speed of the answer would show whether a guess was right.
	if (const auto penalty = penalties.find(subnet); penalty != penalties.end() && penalty->second.until > now)
	{
		if (penalty->second.until > peer.lastProgress + LongestHold)
			peers.Drop(peer,
				fmt::format("this address has given too many wrong passwords; try again in {:.0f} s",
					std::ceil(penalty->second.until - now)));
		return;
	}
	if (NeedsPassword() &&
		!ConstantTimeEquals(peer.request.proof, MakePasswordProof(stretchedPassword, peer.nonce, key, peer.key)))
	{
		Penalise(subnet, now);
		return peers.Drop(peer, "the password is wrong or missing");
	}
	protocol::Content content = describeContent();
	if (!IsLoopback(peer.address))
		for (protocol::ModEntry& mod : content.mods)
			mod.location.clear();
	peers.Send(peer, content);
	peer.SetState(Peer::State::ComparingMods, now);
}

void Admission::Penalise(const std::string& subnet, double now)
{
	constexpr std::size_t MaxSubnets = 4096;
	constexpr double ForgottenAfter = 600;
	std::erase_if(penalties, [&](const auto& entry) { return entry.second.until + ForgottenAfter < now; });
	if (penalties.size() >= MaxSubnets && !penalties.contains(subnet))
		penalties.erase(std::ranges::min_element(penalties, {}, [](const auto& entry) { return entry.second.until; }));
	Penalty& penalty = penalties[subnet];
	penalty.delay = std::clamp(2 * penalty.delay, limits::FirstPasswordDelay, limits::LongestPasswordDelay);
	penalty.until = now + penalty.delay;
}

void Admission::Handle(Peer& peer, const protocol::ContentReport& content, double now)
{
	peer.RequireState(Peer::State::ComparingMods);
	if (!content.differences.empty())
		throw Error("the mods are not the same: {}", content.differences.c_str());
	const Fingerprint theirs = Fingerprint::FromJson(peer.request.behaviour.value);
	if (const std::string mismatch =
			DescribeMismatch(behaviour, theirs, peer.request.name.empty() ? "a joiner" : peer.request.name);
		!mismatch.empty())
		peers.Announce("mismatch", mismatch);
	peer.SetState(Peer::State::AwaitingSeat, now);
}

void Admission::Update(double now)
{
	for (Peer& peer : peers)
	{
		const double timeout =
			peer.state == Peer::State::ComparingMods ? limits::ComparingSeconds : limits::HandshakeSeconds;
		if (peer.state == Peer::State::PasswordDelay)
			CheckPassword(peer, now);
		else if (peer.state != Peer::State::Disconnected && !peer.IsAdmitted() && now - peer.lastProgress > timeout)
			peers.Drop(peer, "it took too long to join");
	}
}

} // namespace maniple
