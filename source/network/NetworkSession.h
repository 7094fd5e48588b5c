#pragma once

#include "game/session/SessionContext.h"
#include "game/storage/CommandFile.h"
#include "game/storage/MatchSaves.h"
#include "network/PastState.h"
#include "network/Protocol.h"
#include "network/Transport.h"

namespace maniple
{

/// A change to one machine's state, outside lockstep, just before a tick's hash.
struct Poke
{
	std::uint32_t tick = 0;
	EntityId entity = InvalidEntity;
	std::string field;
	std::string value;
};

struct NetworkOptions
{
	std::string name = "Player";
	std::string password;
	bool headless = false;
	std::optional<std::uint32_t> ticks; ///< Counted from where the host began.
	std::vector<Poke> pokes;
	CommandSchedule commands;
	std::filesystem::path record; ///< Empty for the player's own folder, as is the next.
	std::filesystem::path save;
	std::uint32_t autosaveTicks = 0; ///< Between two saves; 0 for none.
	std::function<void(std::uint32_t, const Digest&)> onAgreed = [](std::uint32_t, const Digest&) {};

	/// Gets each event, which has `event` and `text`. With none, the text goes to the log.
	std::function<void(const json::object&)> report;
};

/// What hosting and joining have in common. The host decides what each tick holds; every machine runs it.
class NetworkSession : public Session
{
public:
	bool HasMatch() const override { return match != nullptr; }
	Match& GetMatch() override { return *match; }
	bool Step() override { return false; }
	bool NeedsSaving() const override { return !outcome; }
	void SetPaused(bool wanted) override { Tell({{"type", "pause"}, {"paused", wanted}}); }
	void SetSpeed(unsigned percent) override { Tell({{"type", "speed"}, {"percent", percent}}); }
	std::vector<Event> TakeEvents() override { return std::exchange(events, {}); }
	json::object Describe() override;

	/// For a loop with no window: waits a moment for packets, unless there is work to do.
	virtual void Wait() = 0;

	/// Leaves at once, and keeps a save.
	virtual void Interrupt() = 0;

	/// The exit status, once the match is over for this machine.
	std::optional<int> GetOutcome() const { return outcome; }

	/// A `speed` that means as fast as the machines can go.
	static constexpr unsigned FullSpeed = 0;

protected:
	NetworkSession(const SessionContext& given, NetworkOptions chosen);

	void Report(const char* event, const std::string& text, json::object details = {}) const;

	/// Takes a match, and starts a recording of it. `label` tells this machine's files from those of others.
	void Adopt(std::unique_ptr<Match> next, const std::string& label);

	/// Runs the next tick, and keeps its state, or only its hash.
	void RunTick(const TickInput& input, bool keepState = true);

	/// Null if it is not kept.
	std::shared_ptr<PastState> FindPast(std::uint32_t tick) const;

	/// Passes on the hashes up to this tick, and forgets the states before `keptFrom`.
	void Confirm(std::uint32_t tick, std::uint32_t keptFrom);

	/// Shows a chat line, a flare, a pause or a speed that the host has put into the stream.
	void ApplyRemark(const Control& remark);

	/// Writes a save, and says where. If the chosen file fails, it goes among the player's own, and the exit status
	/// is 1.
	void KeepSave(const Snapshot& save, const std::string& label);

	/// If one is due and the last is done, starts a save on another thread. One that fails is only reported.
	void Autosave(const std::string& label);

	void End(int status, const std::string& reason);

	SessionContext context;
	const NetworkOptions options;
	std::unique_ptr<Match> match;
	std::deque<std::shared_ptr<PastState>> history; ///< Of consecutive ticks, up to the match's own.
	json::object status; ///< The host's last word on seats, latency and agreement.
	std::optional<int> outcome;

private:
	void FinishRecording();
	bool TrySave(const Snapshot& save, const std::filesystem::path& path);
	void FinishAutosave();
	void ReportSaved(std::uint32_t tick, const std::filesystem::path& path) const;

	std::uint32_t furthestTick = 0;
	std::uint32_t confirmed = 0;
	unsigned recordings = 0;
	bool hasSaveFailed = false;
	std::future<void> autosave;
	std::optional<MatchSaves> saves;
	std::filesystem::path autosavePath;
	std::uint32_t autosavedTick = 0;
	std::string ending;
	json::array chat;
	std::vector<Event> events;
};

} // namespace maniple
