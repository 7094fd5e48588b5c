#pragma once

#include "network/client/Handshake.h"
#include "network/match/NetworkSession.h"

namespace maniple
{

/// A machine that joins a server, follows its matches, and comes back when it has lost its connection.
/// ClientMessages.cpp has what it does with each message.
class ClientSession : public NetworkSession
{
public:
	ClientSession(const SessionContext& given, const JoinOptions& chosen, Network& used);
	~ClientSession() override;

	void Advance(double seconds, const std::function<bool()>& afterTick) override;
	std::vector<PlayerId> GetSeats() override
	{
		return seat > 0 && !outcome ? std::vector{seat} : std::vector<PlayerId>();
	}
	void Send(Command command) override;
	void Ask(const protocol::Request& request) override;
	json::object Describe() override;
	void Wait() override;
	void Interrupt() override { Leave(options.ticks ? 1 : 0, "left the match", true); }
	const FileSystem* FindFiles() const override { return isAdmitted && handshake ? &handshake->GetFiles() : nullptr; }

private:
	/// Applies a relayed request, once the ticks that came before it have run.
	using DeferredRequest = std::function<void()>;

	void ReceiveMessages();
	void SendToServer(const protocol::ClientMessage& message, Lane lane = Lane::Match);
	void LoseConnection(const std::string& cause);
	void Reconnect();
	void Leave(int exitStatus, const std::string& reason, bool keepsSave);
	void KeepAgreedSave();

	void Dispatch(const protocol::ServerMessage& message);
	void Handle(const protocol::Disconnect& end);
	void Handle(const protocol::SeatGranted& granted);
	void Handle(const protocol::Status& message);
	void Handle(const protocol::InitialState& begin);
	void Handle(const protocol::Chunk& chunk);
	void Handle(const protocol::Tick& tick);
	void Handle(const protocol::Checked& message) { checked = message.tick; }
	void Handle(const protocol::SyncQuestion& question);
	void Handle(const protocol::StateRequest& request);
	void Handle(const protocol::Notice& message) { report(message.isDesync ? "desync" : "news", message.text); }
	void Handle(const protocol::MatchOver& over);
	template<class Request>
	void Handle(const protocol::Relayed<Request>& message);

	void LoadIfWhole();
	void Load(std::unique_ptr<Match> next);
	void CopySeats();
	void Upload(std::uint32_t transfer, std::string bytes);

	/// Applies the relayed requests that are waiting, and drops the ticks.
	void ClearTickQueue();

	void Play(double seconds, const std::function<bool()>& afterTick);

	/// Whether this machine has the state of the running match, and so can run its ticks.
	bool IsFollowing() const { return isAdmitted && isPlaying && !pendingState; }
	bool CanRun() const;
	bool RunNext();

	/// Sends the commands of `--commands` that will soon be due.
	void SendScheduled();
	std::string GetLabel() const { return seat > 0 ? fmt::format("player{}", seat) : "observer-" + tag; }

	const JoinOptions join;
	const std::string tag; ///< Random; it tells observers' files apart.
	std::unique_ptr<Transport> transport; ///< Null between two attempts to reconnect.
	std::optional<Handshake> handshake; ///< Set while there is a connection.
	bool isAdmitted = false; ///< Whether the host has admitted the present connection.
	std::optional<double> lostAt; ///< When the connection was lost; unset once readmitted.
	double nextTry = 0;
	std::filesystem::path rescue; ///< The save that was kept when the connection was last lost.
	bool hasKeyChanged = false;
	PlayerId seat = 0;
	std::optional<std::string> token; ///< The seat's token; unset until first admitted.
	bool hostWatches = false;

	std::optional<protocol::InitialState> pendingState; ///< Set until its snapshot has arrived.
	protocol::ChunkReceiver incoming;
	std::uint32_t epoch = 0;
	std::uint32_t matchNumber = 0;
	std::uint32_t firstTick = 0;
	std::uint32_t checked = 0; ///< The last tick whose hash the host has found right.
	std::uint32_t scheduled = 0; ///< The last tick that `SendScheduled` has covered.
	std::shared_ptr<PastState> disputedState; ///< The state that the host is asking about.
	/// The ticks that have yet to run, and the relayed requests between them, in the host's order.
	std::deque<std::variant<protocol::Tick, DeferredRequest>> tickQueue;
	std::uint32_t received = 0; ///< The last tick that has arrived.
	protocol::Hashes unsent;
	double bufferTicks = 1; ///< Ticks held back, so that a late packet does not stall the picture.
};

} // namespace maniple
