#pragma once

#include "game/session/SessionContext.h"
#include "network/match/NetworkSaves.h"
#include "network/protocol/Requests.h"

namespace maniple
{

/// What hosting and joining have in common. The host decides what each tick holds; every machine runs it.
class NetworkSession : public Session
{
public:
	bool HasMatch() const override { return static_cast<bool>(match); }
	Match& GetMatch() override { return *match; }
	unsigned CountMatches() const override { return matches; }
	bool Step() override { return false; }
	bool NeedsSaving() const override { return isPlaying; }
	void SetPaused(bool wanted) override { Ask(protocol::Pause{wanted}); }
	void SetSpeed(unsigned percent) override { Ask(protocol::Speed{percent}); }
	void Tell(const json::object& message) override { Ask(protocol::RequestFromJson(message)); }
	std::vector<Event> TakeEvents() override { return std::exchange(events, {}); }
	json::object Describe() override;

	/// Throws if this machine can tell at once that it cannot be done.
	virtual void Ask(const protocol::Request& request) = 0;

	/// For a loop with no window: waits a moment for messages, unless there is work to do.
	virtual void Wait() = 0;

	/// Leaves at once, and keeps a save.
	virtual void Interrupt() = 0;

	/// The exit status, once all is over for this machine.
	std::optional<int> GetOutcome() const { return outcome && saves.HasFailed() ? 1 : outcome; }

	/// The last word on seats, latency and agreement.
	const protocol::Status& GetStatus() const { return status; }

protected:
	/// The network must outlive it.
	NetworkSession(const SessionContext& given, NetworkOptions chosen, Network& used);

	/// Takes a new match, or another state of the running one.
	void Adopt(std::unique_ptr<Match> next, const std::string& label, bool isNew);

	/// Reports how the match has ended, if it has, and finishes its recording.
	void EndMatch();

	void End(int exitStatus, const std::string& reason);

	/// These show what the host has put between two ticks.
	void Show(const protocol::Relayed<protocol::Chat>& message);
	void Show(const protocol::Relayed<protocol::Flare>& message);
	void Show(const protocol::Relayed<protocol::Pause>& message);
	void Show(const protocol::Relayed<protocol::Speed>& message);

	SessionContext context;
	const NetworkOptions options;
	Network& network;
	const EventReporter report;
	const Identity identity;
	SharedMatch match;
	NetworkSaves saves;
	protocol::Status status;
	bool isPlaying = false; ///< False in a lobby, where the last match may still be shown.
	std::optional<int> outcome;

private:
	json::object DetailsOf(PlayerId player) const;

	unsigned matches = 0;
	std::string lastResult;
	std::string ending;
	json::array chat;
	std::vector<Event> events;
};

/// The player's own, which is made on first use. Where it cannot be kept, one that lasts for this run.
Identity LoadOwnIdentity(const UserFiles& files, const Log& log);

} // namespace maniple
