#pragma once

#include "network/NetworkSession.h"

#include <variant>

namespace maniple
{

struct JoinOptions : NetworkOptions
{
	Transport::Address address;
	std::vector<std::string> mods; ///< Where the local copies are.
	std::string key; ///< With none, those that this user was given at that address are tried.
	bool observe = false;
};

/// A machine that has joined a match.
class ClientSession : public NetworkSession
{
public:
	ClientSession(const SessionContext& given, const JoinOptions& chosen);
	~ClientSession() override;

	void Advance(double seconds, const std::function<bool()>& afterTick) override;
	std::vector<PlayerId> GetSeats() override
	{
		return seat > 0 && !outcome ? std::vector{seat} : std::vector<PlayerId>();
	}
	void Send(Command command) override;
	void Tell(const json::object& message) override { transport.Send(Host, MakeControl(message)); }
	json::object Describe() override;
	void Wait() override;
	void Interrupt() override { Leave(options.ticks ? 1 : 0, "left the match", true); }

private:
	static constexpr PeerId Host = 1;

	void Receive(std::string_view packet);
	void Handle(const Control& message);
	void AskForSeat(const Control& challenge);
	void CheckContent(const Control& content);
	void TakeSeat(const Control& message);
	void Begin(const Control& message);
	void Load(std::unique_ptr<Match> next);
	void Answer(std::string_view question);
	void SendChunks(std::string_view bytes, Packet kind);
	void SendOrder(std::uint32_t tick, const std::string& command);
	void SendScheduled();
	void Play(double seconds, const std::function<bool()>& afterTick);
	bool CanRun() const;
	bool RunNext();
	void Leave(int exitStatus, const std::string& reason, bool keepSave);
	std::string GetLabel() const { return seat > 0 ? fmt::format("player{}", seat) : "observer-" + identity; }
	std::filesystem::path KeyPath(PlayerId player) const;

	const JoinOptions join;
	const std::string identity; ///< Tells observers' files apart.
	Transport transport;
	bool isConnected = false;
	PlayerId seat = 0;
	bool hostWatches = false;
	std::optional<FileSystem> files;
	std::uint32_t epoch = 0; ///< Counts the states that the host has sent.
	std::uint32_t lastTick = UINT32_MAX;
	std::uint32_t checked = 0; ///< The last tick whose hash the host has found right.
	std::uint32_t scheduled = 0; ///< The last tick whose commands from the file have been sent.
	std::string download;
	std::size_t downloadSize = 0;
	std::shared_ptr<PastState> suspect; ///< The state that the host is asking about.
	std::deque<std::variant<SentTick, json::object>> stream; ///< Ticks, and the remarks between them.
	std::uint32_t received = 0; ///< The last tick in the stream.
	std::uint32_t hurryAfter = UINT32_MAX; ///< Until it has caught up on joining: the last tick that keeps its state.
	ByteWriter unsentHashes;
	double reserve = 1; ///< How many ticks to hold back, so that a late packet does not stop the picture.
};

} // namespace maniple
