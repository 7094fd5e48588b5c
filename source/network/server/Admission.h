#pragma once

#include "network/server/Bans.h"
#include "network/server/Peer.h"
#include "script/Fingerprint.h"

#include <map>

namespace maniple
{

/// Takes a stranger through version, bans, password and content, up to the stage `AwaitingSeat`. A `Handle` throws the reason
/// for a refusal.
class Admission
{
public:
	/// The first two must outlive it. `describe` gives the content that a joiner needs now.
	Admission(Peers& connected, const Bans& banned, const std::string& password, std::string ownKey,
		Fingerprint ownBehaviour, std::function<protocol::Content()> describe);

	void AddPeer(PeerId id, double now);
	void Handle(Peer& peer, const protocol::Hello& hello, double now);
	void Handle(Peer& peer, const protocol::JoinRequest& request, double now);
	void Handle(Peer& peer, const protocol::ContentReport& content, double now);

	/// Checks the passwords whose delay is over, and drops those who take too long.
	void Update(double now);

	bool NeedsPassword() const { return !stretchedPassword.empty(); }

private:
	/// The wrong passwords from one address.
	struct Penalty
	{
		double delay = 0;
		double until = 0;
	};

	void CheckPassword(Peer& peer, double now);
	void Penalise(const std::string& subnet, double now);

	Peers& peers;
	const Bans& bans;
	const std::string key;
	const Fingerprint behaviour;
	const std::string salt;
	const std::string stretchedPassword;
	const std::function<protocol::Content()> describeContent;
	std::map<std::string, Penalty> penalties;
};

} // namespace maniple
