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
	/// `connected` and `hosted` must outlive this object. Mods are sent only if `offers` is set.
	Transfers(Peers& connected, const std::vector<Mod>& hosted, bool offers) :
		peers(connected), mods(hosted), offersMods(offers)
	{
	}

	/// Starts to send a snapshot, and cancels any other transfer to that peer. The transfer's number is the peer's
	/// epoch.
	void SendState(const Peer& peer, const std::shared_ptr<PastState>& state);

	/// Throws for a request out of turn.
	void Handle(Peer& peer, const protocol::ModRequest& request);

	/// Offers the mods that have been packed, and sends each peer more chunks as earlier ones are acknowledged.
	void Update(double now);

	void Forget(PeerId id);

private:
	struct Archive
	{
		protocol::ModOffer offer;
		std::shared_ptr<const std::string> zip; ///< Null if the offer is a refusal.
	};

	static Archive Pack(const Mod& mod, std::uint32_t number);

	/// The mod's archive; null until packing has succeeded or failed.
	const Archive* FindArchive(std::uint32_t mod) const;

	Peers& peers;
	const std::vector<Mod>& mods;
	const bool offersMods;
	/// By mod. Each is packed on another thread, and packed again only after a refusal.
	std::map<std::uint32_t, std::shared_future<Archive>> archives;
	std::map<PeerId, std::uint32_t> awaitedOffers;
	std::map<PeerId, std::set<std::pair<std::uint32_t, bool>>> asked; ///< So that no request is served twice.
	std::map<PeerId, protocol::ChunkSender> senders;
	std::weak_ptr<PastState> lastState; ///< Peers that join at this state share `lastSave`.
	std::weak_ptr<const std::string> lastSave;
};

} // namespace maniple
