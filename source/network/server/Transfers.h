#pragma once

#include "files/Mod.h"
#include "network/match/PastState.h"
#include "network/protocol/Chunks.h"
#include "network/server/Peer.h"

#include <future>
#include <set>

namespace maniple
{

/// Sends snapshots and mods on the lane `Bulk`, a little at a time, so that they leave room for the match.
class Transfers
{
public:
	/// `connected` and `hosted` must outlive it. Unless it `offers` them, no mod is sent.
	Transfers(Peers& connected, const std::vector<Mod>& hosted, bool offers) :
		peers(connected), mods(hosted), offersMods(offers)
	{
	}

	/// In place of anything else that is on its way there. The number of the transfer is the peer's epoch.
	void SendState(const Peer& peer, const std::shared_ptr<PastState>& state);

	/// Throws for a request out of turn.
	void Handle(Peer& peer, const protocol::ModRequest& request);

	/// Offers the mods that have been packed, and tops up what each peer has on its way.
	void Update(double now);

	void Forget(PeerId id);

private:
	struct Archive
	{
		protocol::ModOffer offer;
		std::shared_ptr<const std::string> zip; ///< Null if the offer is a refusal.
	};

	static Archive Pack(const Mod& mod, std::uint32_t number);

	/// Null until it is packed or refused.
	const Archive* FindArchive(std::uint32_t mod) const;

	Peers& peers;
	const std::vector<Mod>& mods;
	const bool offersMods;
	std::map<std::uint32_t, std::shared_future<Archive>>
		archives; ///< Packed on another thread; again only after a refusal.
	std::map<PeerId, std::uint32_t> awaitedOffers;
	std::map<PeerId, std::set<std::pair<std::uint32_t, bool>>> asked; ///< Nothing is sent twice.
	std::map<PeerId, protocol::ChunkSender> senders;
	std::weak_ptr<PastState> lastState; ///< Those who join together share its encoding, which is the next.
	std::weak_ptr<const std::string> lastSave;
};

} // namespace maniple
