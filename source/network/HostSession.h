#pragma once

#include "game/content/Hotloader.h"
#include "network/Discovery.h"
#include "network/Guest.h"
#include "network/NetworkSession.h"

namespace maniple
{

struct HostOptions : NetworkOptions
{
	Transport::Address address{"0.0.0.0", 20595};
	PlayerId joiners = 1;
	bool dedicated = false;
	bool watch = false;
	bool announce = false;
	bool stopOnDesync = false;
	bool waitForDropped = false;
	unsigned mostRepairs = 3; ///< Of one machine in 1,000 ticks.
	unsigned speed = 100;
	std::filesystem::path reports; ///< Empty for the player's own folder.

	json::object attributes; ///< For a new match, or else:
	std::optional<Snapshot> saved;
};

/// The machine that admits the others, puts their commands into ticks, and compares their hashes.
/// HostDoor.cpp has its admission and lobby, and HostReferee.cpp its agreement and repair.
class HostSession : public NetworkSession
{
public:
	HostSession(const SessionContext& given, const HostOptions& chosen, FileSystem mods);
	~HostSession() override;

	void Advance(double seconds, const std::function<bool()>& afterTick) override;
	std::vector<PlayerId> GetSeats() override
	{
		return ownSeat > 0 && !outcome ? std::vector{ownSeat} : std::vector<PlayerId>();
	}
	void Send(Command command) override;
	void Tell(const json::object& message) override;
	json::object Describe() override;
	void Wait() override;
	void Interrupt() override;

private:
	struct Seat
	{
		std::string name;
		std::string computer;
		std::string key; ///< Empty until someone has taken it.
		std::uint32_t team = 0;
		bool ready = false;
	};

	// HostSession.cpp
	void Serve();
	void Receive(Guest& guest, std::string_view packet);
	void TakeOrder(Guest& guest, ByteReader& in);
	void TakeRemark(PlayerId seat, const std::string& name, const Control& message);
	void Play(double seconds, const std::function<bool()>& afterTick);
	bool CanRun();
	bool RunNext();
	void SendTick(Guest& guest, std::uint32_t tick, const std::string& encoded);
	void Hotload();
	void UpdateStatus(bool hasChanged);
	void Finish(int exitStatus, const std::string& reason);
	void Broadcast(const json::object& message);
	void Announce(const char* event, const std::string& text, json::object details = {});
	void Drop(Guest& guest, const std::string& reason);

	// HostDoor.cpp
	void ArrangeSeats();
	void Welcome(PeerId id);
	void Handshake(Guest& guest, const Control& message);
	void TrySeating(Guest& guest);
	void Admit(Guest& guest, PlayerId seat);
	void Forget(Guest& guest, const std::string& why);
	void TendDoor();
	bool ChangeLobby(PlayerId sender, bool isHost, const Control& message);
	std::unique_ptr<Match> OpenMatch(const WorldSetup& setup, const json::object& attributes) const;
	void Start();
	Guest* FindGuest(PlayerId seat);
	Seat& SeatOf(PlayerId seat) { return seats.at(static_cast<std::size_t>(seat - 1)); }
	bool IsOpen(PlayerId seat) { return seat != ownSeat && SeatOf(seat).computer.empty() && SeatOf(seat).key.empty(); }
	PlayerId FindAbsentPlayer();

	// HostReferee.cpp
	void SendState(Guest& guest, const PastState& state, bool isFresh = false);
	void TakeLoaded(Guest& guest, const Control& message);
	void TakeHashes(Guest& guest, ByteReader& in);
	void Judge();
	bool JudgeTick(std::uint32_t tick);
	void CheckLaggard(Guest& guest);
	void Suspect(Guest& guest, const std::string& verdict, bool hostIsWrong);
	void RepairBlindly(Guest& guest);
	void TakeEvidence(Guest& guest, bool isUpload, std::string_view chunk);
	void ReportDesync(Guest& guest);
	void Conclude(Guest& guest, const std::string& theirs);
	std::filesystem::path WriteReport(const Guest& guest, const std::string& theirs);
	void RepairHost(const Snapshot& right, const Digest& hash);
	std::uint32_t GetLead() const;
	bool IsInDoubt() const;

	HostOptions host;
	const FileSystem files;
	Transport transport;
	std::optional<Discovery> discovery;
	std::optional<Hotloader> hotloader;
	const std::string salt;
	const std::string stretchedPassword;
	const PlayerId ownSeat;
	std::vector<Seat> seats;
	json::object lobbyContent; ///< Of the match as it would start with the command line's settings.
	std::map<PeerId, Guest> guests;
	bool waitsForDropped;

	std::uint32_t firstTick = 0;
	std::uint32_t lastTick = UINT32_MAX;
	std::uint32_t agreed = 0;
	std::map<std::uint32_t, Digest> pastHashes; ///< Kept longer than states, for those who lag, as is the next.
	std::map<std::uint32_t, std::string> pastTicks;
	std::map<std::uint32_t, std::vector<Command>> orders; ///< By the tick that they will be in.
	std::vector<std::uint32_t> ownDesyncs;
	Stopwatch sinceStatus;
	Stopwatch sinceStatusLine;
};

} // namespace maniple
