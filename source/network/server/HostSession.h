#pragma once

#include "game/hotload/Hotloader.h"
#include "network/match/NetworkSession.h"
#include "network/server/Admission.h"
#include "network/server/Lobby.h"
#include "network/server/Pauses.h"
#include "network/server/SyncChecker.h"
#include "network/transport/Discovery.h"
#include "network/transport/PortMapping.h"

namespace maniple
{

/// The machine that the others join. It owns the server's parts, gives each its messages and the time, and moves
/// between lobby and match. HostRequests.cpp has what people ask of it, and HostStatus.cpp what it says of itself.
class HostSession : public NetworkSession
{
public:
	HostSession(const SessionContext& given, const HostOptions& chosen, FileSystem mods, Network& used);
	~HostSession() override;

	void Advance(double seconds, const std::function<bool()>& afterTick) override;
	std::vector<PlayerId> GetSeats() override;
	void Send(Command command) override;
	void Ask(const protocol::Request& request) override;
	json::object Describe() override;
	void Wait() override;
	void Interrupt() override;

	std::uint16_t GetPort() const { return transport->GetPort(); }
	std::uint64_t CountSentBytes() const { return peers.CountSentBytes(); }

private:
	/// The parts that last for one match.
	struct Round
	{
		Round(HostSession& session, double loadSeconds);

		Lockstep lockstep;
		Repairs repairs;
		SyncChecker checker;
		Pauses pauses;
		std::optional<Hotloader> hotloader;
		double lastRun = 0; ///< When the match was last short of its end, and the next when it last had a player.
		double lastAttended = 0;
	};

	void Serve();
	void Route(Peer& peer, const protocol::ClientMessage& message);
	void TendPeers();
	void NoteDepartures();
	void Start();
	void Play(double seconds, const std::function<bool()>& afterTick);
	void Judge();
	bool IsAtEnd() const;
	bool CanRun() const;
	void CloseMatch(bool keepsSave);
	void Finish(int exitStatus, const std::string& reason);

	/// With no `sender`, the host's own user asks. Throws if it cannot be done.
	void Grant(Peer* sender, const protocol::Request& request);
	void SetPause(Peer* sender, bool wanted);
	void TendPause();
	void SeatComputer(PlayerId player, const std::string& name);
	void Kick(const protocol::Kick& kick);
	void RequireLobby() const;

	/// Passes a request on to everyone, between two ticks.
	template<class Request>
	void Relay(const Peer* sender, const Request& request);

	void UpdateStatus();
	void Advertise();
	protocol::SeatStatus DescribeSeat(PlayerId player, json::object& attributes);
	protocol::Info MakeInfo();

	const HostOptions host;
	const FileSystem files;
	const std::unique_ptr<Transport> transport;
	Peers peers;
	Bans bans;
	Seats seats;
	Lobby lobby;
	Admission admission;
	Transfers transfers;
	std::optional<Round> round;
	std::optional<Discovery> discovery;
	std::optional<PortMapping> portMapping;
	std::string router; ///< What came of opening its port.
	bool waitsForDropped;

	/// The parts' time. It leaves out most of any long wait for the host itself, which is no fault of a peer.
	double now = 0;
	double lastAdvance = 0; ///< By the network's clock.
	double nextStatus = 0;
	double nextStatusLine = 0;
};

} // namespace maniple
