#pragma once

#include "network/server/Bans.h"
#include "network/server/Peer.h"
#include "script/Fingerprint.h"

#include <map>

namespace maniple
{

/// Checks a new client's version, bans, password and mods, and leaves it in the state `AwaitingSeat`. `Handle` refuses
/// a client by throwing the reason.
class Admission
{
public:
	/// `connected` and `banned` must outlive this object. `describe` returns the content that a joiner needs at that
	/// moment.
	Admission(Peers& connected, const Bans& banned, const std::string& password, std::string ownKey,
		Fingerprint ownBehaviour, std::function<protocol::Content()> describe);

	/// Registers a new connection. If too many are waiting for admission, one of them is dropped.
	void AddPeer(PeerId id, double now);
	void Handle(Peer& peer, const protocol::Hello& hello, double now);
	void Handle(Peer& peer, const protocol::JoinRequest& request, double now);
	void Handle(Peer& peer, const protocol::ContentReport& content, double now);

	/// Checks the passwords whose delay is over, and drops those who take too long.
	void Update(double now);

	bool NeedsPassword() const { return !stretchedPassword.empty(); }

private:
	/// The delay that one subnet has earned by wrong passwords.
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
