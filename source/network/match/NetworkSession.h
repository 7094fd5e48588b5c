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

	/// Makes a request for this machine's user. Throws if it is refused at once; a refusal by a remote host arrives
	/// later, as a notice.
	virtual void Ask(const protocol::Request& request) = 0;

	/// For a loop with no window: waits a moment for messages, unless there is work to do.
	virtual void Wait() = 0;

	/// Leaves the match at once, and writes a save.
	virtual void Interrupt() = 0;

	/// The mods that are played, also in the lobby; null while a client does not know them.
	virtual const FileSystem* FindFiles() const = 0;

	/// The exit status, once the session has ended.
	std::optional<int> GetOutcome() const { return outcome && saves.HasFailed() ? 1 : outcome; }

	/// The host's latest report on seats, latency and agreed ticks.
	const protocol::Status& GetStatus() const { return status; }

protected:
	/// `used` must outlive the session.
	NetworkSession(const SessionContext& given, NetworkOptions chosen, Network& used);

	/// Switches to a new match or, unless `isNew`, to another state of the running match.
	void Adopt(std::unique_ptr<Match> next, const std::string& label, bool isNew);

	/// Reports how the match has ended, if it has, and finishes its recording.
	void EndMatch();

	void End(int exitStatus, const std::string& reason);

	/// Calls one of a request's handlers with a context for this session.
	void RunHandler(
		const std::string& sender, PlayerId player, const std::function<void(protocol::RequestContext&)>& handler);

	/// Runs the request's `OnEveryMachine`. Every machine calls this between the same two ticks.
	template<class Request>
	void Apply(const protocol::Relayed<Request>& message)
	{
		RunHandler(message.from, message.player,
			[&](protocol::RequestContext& each) { message.request.OnEveryMachine(each); });
	}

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
	class HandlerContext;

	unsigned matches = 0;
	std::string lastResult;
	std::string ending;
	json::array chat;
	std::vector<Event> events;
};

/// Loads the user's key pair, which is made on first use. If it cannot be stored, warns and returns one for this run
/// alone.
Identity LoadOwnIdentity(const UserFiles& files, const Log& log);

} // namespace maniple
