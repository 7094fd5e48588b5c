#pragma once

#include "game/ai/BotHost.h"
#include "game/ai/ComputerPlayer.h"
#include "game/storage/ReplayFile.h"

namespace maniple
{

/// A world over time: through ticks and reloads, with its recording.
class Match
{
public:
	/// A recording holds the whole state this often, so that a viewer can seek. It waits as long again for each
	/// `KeyframeEntities`, which bounds how fast the file grows.
	static constexpr std::uint32_t KeyframeInterval = 400;
	static constexpr std::uint32_t KeyframeEntities = 125'000;

	/// A new match. `files` should be frozen, as in the next.
	Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes);

	/// A saved one. Unless `rulesChanged` is given, the mods' hashes decide it.
	Match(WorldSetup chosen, const FileSystem& files, const SaveGame& save, std::optional<bool> rulesChanged = {});

	/// From here on, which must be before the first step or reload.
	/// If it `isOptional`, a write that fails later only ends the recording, with a warning.
	void Record(const std::filesystem::path& path, bool isOptional = false);

	/// Writes the recording so far, as a whole one.
	void CopyRecording(const std::filesystem::path& path) const;

	/// Marks the recording as whole.
	void FinishRecording();

	/// Gives a seat to the computer player in `simulation/ai/NAME`. `saved` is its attachment in a save, if it has one.
	void AddComputer(PlayerId player, const std::string& name, std::string_view saved = {});

	/// Starts the bots that the world's set-up has asked for.
	void AddBots(std::string_view saved = {}) { bots = BotHost::Start(*world, saved); }

	/// Brings back those of a save, bots too.
	void AddComputers(const SaveGame& save);
	bool IsComputer(PlayerId player) const { return computers.contains(player) || (bots && bots->Plays(player)); }

	/// What the computer players order for the next tick. Call it once before each, and pass the result to `Step`.
	std::vector<Command> AskComputers();

	/// `meddle` runs after the tick, and before its hash.
	void Step(std::span<const Command> commands = {}, const std::function<void(World&)>& meddle = {});

	/// Replaces the world, after a failure, with the one that an earlier state and the commands of each tick since lead
	/// to. No reload may lie between.
	void Rebuild(std::string_view state, std::span<const std::vector<Command>> ticks);

	/// Swaps in a world with the same state and these files. If it throws, the old one goes on.
	/// `check` sees the new world first, and may refuse it by throwing.
	void Reload(const FileChanges& changes, const std::function<void(World&)>& check = {});

	/// Tells the recording that these files have changed on disk, whether or not they will be reloaded.
	void KeepOriginals(const FileChanges& changes);

	/// Computed once for each state.
	const Digest& GetHash();

	SaveGame Save();

	/// For writing alone: it has a `snapshot` in place of its `state`, which holds up the game for less time.
	SaveGame Snapshot();

	/// The reference holds until the next reload.
	World& GetWorld() const { return *world; }
	std::uint32_t GetTick() const { return world->GetTick(); }
	const FileSystem& GetFiles() const { return world->GetRules().files; }
	const std::vector<ModStamp>& GetStamps();

private:
	void Replace(std::unique_ptr<World> next, std::unique_ptr<BotHost> nextBots);
	std::unique_ptr<BotHost> MoveBots(World& next) const { return bots ? BotHost::Start(next, bots->Save()) : nullptr; }

	const WorldSetup setup;
	const FileSystem firstFiles;
	std::vector<ModStamp> stamps;
	std::unique_ptr<World> world;
	std::optional<Digest> hash;
	std::map<PlayerId, std::unique_ptr<ComputerPlayer>> computers;
	std::unique_ptr<BotHost> bots;
	ReplayStart start;
	std::optional<SaveGame> loaded; ///< Kept only until it is clear whether a recording needs it.
	std::unique_ptr<ReplayWriter> recording;
};

} // namespace maniple
