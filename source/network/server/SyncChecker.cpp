#include "network/server/SyncChecker.h"

namespace maniple
{
namespace
{

/// Seconds for which the match waits for a silent machine, before it goes on without that machine's hashes.
constexpr double SilenceTimeout = 2;
constexpr double LoadTimeout = 15;

std::size_t CountLargest(const std::map<Digest, std::size_t>& votes)
{
	return std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; })->second;
}

std::string DescribeMinority(const std::string& who, std::size_t count, std::size_t machines)
{
	return fmt::format("{} is in the minority: {} of {} machines have its state", who, count, machines);
}

} // namespace

std::int64_t SyncChecker::GetMaxLead() const
{
	return static_cast<std::int64_t>(std::clamp<std::size_t>(
		limits::HistoryBytes / 2 / match.GetLatest().snapshot.state.CountBytes(), 8, limits::MaxLeadTicks));
}

bool SyncChecker::IsNear(const Peer& peer, double now) const
{
	return peer.seat > 0 && peer.state == Peer::State::Playing && peer.checked + GetMaxLead() / 2 >= match->GetTick() &&
		now - peer.lastProgress < SilenceTimeout / 2;
}

void SyncChecker::Handle(Peer& peer, const protocol::Hashes& hashes, double now)
{
	// These hashes were sent before the peer was found to be out of sync.
	if (hashes.epoch < peer.epoch || peer.state == Peer::State::OutOfSync)
		return;
	if (!peer.IsInMatch() || hashes.epoch != peer.epoch || hashes.hashes.empty() ||
		hashes.firstTick != peer.checked + std::ssize(peer.hashes) + 1 ||
		hashes.firstTick + std::int64_t{std::ssize(hashes.hashes)} - 1 > match->GetTick())
		throw Error("it sent hashes for the wrong ticks");
	peer.hashes.insert(peer.hashes.end(), hashes.hashes.begin(), hashes.hashes.end());
	peer.SetState(Peer::State::Playing, repairs.IsInvestigating(peer) ? peer.lastProgress : now);
}

void SyncChecker::CheckHashes(const Conditions& conditions, double now)
{
	const std::uint32_t tick = match->GetTick();
	for (Peer& peer : peers)
	{
		const bool isSilent = now - peer.lastProgress >
			(peer.state == Peer::State::Loading ? LoadTimeout + loadAllowance : SilenceTimeout);
		// A peer under repair keeps its vote, so that it can break a tie, but only until waiting for it would stall the
		// others.
		const bool isInTheWay =
			peer.state != Peer::State::Playing && !conditions.isFullSpeed && tick >= agreed + GetMaxLead();
		if (!conditions.waitsForPlayers && (isSilent || isInTheWay))
			peer.isAwaited = false;
		CheckAgreedTicks(peer, now);
	}
	while (agreed < tick && !repairs.GetStop() && VoteOnTick(agreed + 1, now))
		++agreed;

	std::int64_t keptFrom = agreed;
	for (Peer& peer : peers)
	{
		CheckAgreedTicks(peer, now);
		if (peer.IsInMatch())
			keptFrom = std::min(keptFrom, peer.checked);
		// Each `Tick` carries `checked` too, but none is being sent while the match stands still.
		if (peer.state == Peer::State::Playing && peer.toldChecked != peer.checked && !conditions.isRunning)
		{
			peer.toldChecked = peer.checked;
			peers.Send(peer, protocol::Checked{peer.GetChecked()});
		}
	}
	const auto asTick = [](std::int64_t number) {
		return static_cast<std::uint32_t>(std::max<std::int64_t>(number, 0));
	};
	// A machine that is catching up needs old states, for a desync of its own to be named.
	match.Confirm(asTick(agreed), asTick(std::max<std::int64_t>(keptFrom, agreed - limits::KeptTicks)));
	match.Trim(limits::HistoryBytes, asTick(agreed - GetMaxLead()));
	lockstep.ForgetBefore(asTick(std::max<std::int64_t>(keptFrom, agreed - limits::KeptTicks)));
}

void SyncChecker::CheckAgreedTicks(Peer& peer, double now)
{
	while (peer.state == Peer::State::Playing && peer.checked < agreed && !peer.hashes.empty())
	{
		const Digest* right = lockstep.FindHash(peer.checked + 1);
		if (!right)
			return;
		if (peer.hashes.front() != *right)
			return repairs.Investigate(peer, "", now);
		peer.hashes.pop_front();
		++peer.checked;
	}
	// When no peer is awaited, each tick is agreed as soon as it runs, and a peer could never draw level. So
	// `VoteOnTick` also waits for a peer that is near, which lets it catch up and become awaited here.
	if (!peer.isAwaited && IsNear(peer, now))
		peer.isAwaited = peer.checked >= agreed;
}

bool SyncChecker::VoteOnTick(std::int64_t tick, double now)
{
	std::vector<Peer*> voters;
	for (Peer& peer : peers)
	{
		if (peer.isAwaited ? peer.hashes.empty() || peer.checked < agreed : IsNear(peer, now))
			return false;
		if (peer.isAwaited)
			voters.push_back(&peer);
	}
	Votes votes{{*lockstep.FindHash(tick), 1}};
	for (const Peer* peer : voters)
		++votes[peer->hashes.front()];
	if (votes[*lockstep.FindHash(tick)] < CountLargest(votes))
		CheckHost(static_cast<std::uint32_t>(tick), voters, votes);
	if (repairs.GetStop())
		return false;

	const Digest own = *lockstep.FindHash(tick);
	const auto describe = [&](const Peer& peer) -> std::string {
		const std::size_t count = votes[peer.hashes.front()];
		if (voters.size() < 2)
			return "";
		if (count < CountLargest(votes))
			return DescribeMinority(peer.Describe(), count, voters.size() + 1);
		return count > votes[own]
			? "the host is outvoted, but does not get their state by running the tick again, so its own stands"
			: "no state has a majority, so the host's stands";
	};
	for (Peer* peer : voters)
		if (peer->hashes.front() != own)
			repairs.Investigate(*peer, describe(*peer), now);
		else
		{
			peer->hashes.pop_front();
			++peer->checked;
		}
	return true;
}

/// Repairs the host if running the tick again gives another state, and that state has at least as many votes as the
/// host's.
void SyncChecker::CheckHost(std::uint32_t tick, const std::vector<Peer*>& voters, Votes& votes)
{
	const Digest own = *lockstep.FindHash(tick);
	const std::shared_ptr<PastState> again = repairs.RecomputeHost(tick);
	if (!again || again->hash == own || votes[again->hash] < votes[own])
		return;
	const Peer* witness =
		*std::ranges::find(voters, again->hash, [](const Peer* peer) { return peer->hashes.front(); });
	// The repair forgets the earlier states, so pass their hashes to `onAgreed` first.
	match.Confirm(std::max(tick, 1U) - 1, 0);
	repairs.RepairHost(*again, *witness, DescribeMinority("the host", votes[own], voters.size() + 1));
}

void SyncChecker::Update(double now)
{
	// Encoding a state stalls the match, so joins are batched, and those in one batch share the encoding.
	constexpr double BetweenJoins = 0.25;
	const bool canJoin = now >= nextJoin;
	for (Peer& peer : peers)
	{
		const bool owesWork = peer.IsInMatch() &&
			(peer.state != Peer::State::Playing || repairs.IsInvestigating(peer) ||
				peer.checked + std::ssize(peer.hashes) < match->GetTick());
		if (peer.state == Peer::State::InLobby && canJoin)
		{
			lockstep.SendState(peer, match.GetAgreedState(), now);
			nextJoin = now + BetweenJoins;
		}
		else if (peer.IsInMatch() && peer.checked < match->GetTick() && !lockstep.FindHash(peer.checked + 1))
			peers.Drop(peer, fmt::format("it has fallen too far behind: more than {} ticks", limits::KeptTicks));
		else if (owesWork && now - peer.lastProgress > limits::StallSeconds + loadAllowance)
			peers.Drop(peer, fmt::format("it has fallen too far behind: no progress in {} s", limits::StallSeconds));
		else if (peer.IsAdmitted() && !owesWork)
			peer.lastProgress = now;
	}
}

bool SyncChecker::CanRunAhead(bool isFullSpeed, double now) const
{
	const std::uint32_t tick = match->GetTick();
	// At full speed a peer that lags could never catch up, so the match waits for every peer that still answers.
	const auto holdsUp = [&](const Peer& peer) {
		return (peer.isAwaited && peer.state == Peer::State::Loading && tick == lockstep.GetFirstTick()) ||
			(isFullSpeed && peer.IsInMatch() && tick >= peer.checked + GetMaxLead() &&
				now - peer.lastProgress < SilenceTimeout);
	};
	return tick < agreed + GetMaxLead() && std::none_of(peers.begin(), peers.end(), holdsUp);
}

bool SyncChecker::IsSettled(double secondsWaited) const
{
	const auto isDone = [&](const Peer& peer) { return !peer.IsInMatch() || peer.checked >= agreed; };
	return agreed >= match->GetTick() &&
		(secondsWaited > limits::StallSeconds + loadAllowance || std::all_of(peers.begin(), peers.end(), isDone));
}

} // namespace maniple
