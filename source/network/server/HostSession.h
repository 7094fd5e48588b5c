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
/// between lobby and match. HostRequests.cpp handles requests, and HostStatus.cpp reports the host's status.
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
	const FileSystem* FindFiles() const override { return &files; }

	std::uint16_t GetPort() const { return transport->GetPort(); }
	std::uint64_t CountSentBytes() const { return peers.CountSentBytes(); }

private:
	class RequestHandler;

	/// The parts that last for one match.
	struct RunningMatch
	{
		RunningMatch(HostSession& session, double loadSeconds);

		Lockstep lockstep;
		Repairs repairs;
		SyncChecker checker;
		Pauses pauses;
		std::optional<Hotloader> hotloader;
		double lastRun = 0; ///< The last time at which the match had not reached its end.
		double lastHadPlayer = 0; ///< The last time at which a player was connected.
	};

	void ReceiveMessages();
	void Dispatch(Peer& peer, const protocol::ClientMessage& message);
	void UpdatePeers();
	void HandleDepartures();
	void Start();
	void Play(double seconds, const std::function<bool()>& afterTick);
	void CheckHashes();
	bool IsAtEnd() const;
	bool CanRun() const;
	void CloseMatch(bool keepsSave);
	void Finish(int exitStatus, const std::string& reason);

	/// `sender` is null for the host's own user. Throws if the request is refused.
	void HandleRequest(Peer* sender, const protocol::Request& request);
	void EndOverduePause();
	void SeatComputer(PlayerId player, const std::string& name);
	void Kick(const protocol::Kick& kick);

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
	std::optional<RunningMatch> running;
	std::optional<Discovery> discovery;
	std::optional<PortMapping> portMapping;
	std::string router; ///< The result of asking the router to open the port, for the menus.
	bool waitsForDropped;

	/// The time that the server's parts see, in seconds. It advances by at most 0.5 s at once, so that peers do not
	/// time out because the host itself was busy.
	double now = 0;
	double lastAdvance = 0; ///< When `Advance` last ran, by the network's clock.
	double nextStatus = 0;
	double nextStatusLine = 0;
};

} // namespace maniple
