#pragma once

#include "game/ReplayFile.h"

namespace maniple
{

/// A world over time: through ticks and reloads, with its recording.
class Match
{
public:
	/// A recording holds the whole state this often, so that a viewer can seek.
	static constexpr std::uint32_t KeyframeInterval = 1000;

	/// A new match. `files` should be frozen, as in the next.
	Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes);

	/// A saved one. Unless `rulesChanged` is given, the mods' hashes decide it.
	Match(WorldSetup chosen, const FileSystem& files, const SaveGame& save, std::optional<bool> rulesChanged = {});

	/// From here on, which must be before the first step or reload.
	void Record(const std::filesystem::path& path);

	/// Marks the recording as whole.
	void FinishRecording();

	void Step(std::span<const Command> commands = {});

	/// Swaps in a world with the same state and these files. If it throws, the old one goes on.
	/// `check` sees the new world first, and may refuse it by throwing.
	void Reload(const FileChanges& changes, const std::function<void(World&)>& check = {});

	/// Tells the recording that these files have changed on disk, whether or not they will be reloaded.
	void KeepOriginals(const FileChanges& changes);

	/// Computed once for each state.
	const Digest& GetHash();

	SaveGame Save();

	/// The reference holds until the next reload.
	World& GetWorld() const { return *world; }
	std::uint32_t GetTick() const { return world->GetTick(); }
	const FileSystem& GetFiles() const { return world->GetRules().files; }
	const std::vector<ModStamp>& GetStamps();

private:
	const WorldSetup setup;
	const FileSystem firstFiles;
	std::vector<ModStamp> stamps;
	std::unique_ptr<World> world;
	std::optional<Digest> hash;
	ReplayStart start;
	std::optional<SaveGame> loaded; ///< Kept only until it is clear whether a recording needs it.
	std::unique_ptr<ReplayWriter> recording;
};

} // namespace maniple
