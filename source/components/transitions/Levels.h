#pragma once

#include "simulation/Natives.h"

namespace maniple
{

/// A call of `Engine.LoadLevel` or one of its kin. The match carries it out when the tick ends.
struct LevelRequest
{
	enum class Kind : std::uint8_t
	{
		LoadLevel,
		RestartLevel,
		SaveGame,
		LoadGame,
		DeleteSavedGame
	};

	Kind kind = Kind::LoadLevel;
	std::string name; ///< Of the map, or of the slot.
	std::string carried; ///< JSON; empty if the script gave none.
	std::string settings; ///< A JSON object; empty if the script gave none.
	Derived<SourcePosition> where; ///< Of the call.

	bool ReplacesWorld() const { return kind != Kind::SaveGame && kind != Kind::DeleteSavedGame; }
};
MANIPLE_FIELDS(LevelRequest, kind, name, carried, settings);

/// A slot that `Engine.SaveGame` has filled. The match holds its state, for which the hash stands in here.
struct SavedGame
{
	std::string name;
	std::string hash;
};
MANIPLE_FIELDS(SavedGame, name, hash);

/// What a world knows of the match around it, which may go through many worlds: one for each level, restart and load.
struct Levels
{
	static constexpr bool IsSystem = true;
	static constexpr std::size_t MaxSaves = 16;

	/// The match's tick less the world's. The first only ever rises; the second starts again with each level, and goes
	/// back with a load.
	std::uint32_t ticksBefore = 0;
	std::vector<SavedGame> saves; ///< The latest comes last.
	std::vector<LevelRequest> requests; ///< In the order of the calls.

	bool IsBlank() const { return ticksBefore == 0 && saves.empty() && requests.empty(); }
};
MANIPLE_COMPONENT(Levels, NoInterface, Saved(ticksBefore, saves, requests));

/// The tick by which replays, saves and the network count.
std::uint32_t GetMatchTick(World& world);

/// The name of the world's map, as `--map` takes it; empty if it has none.
std::string GetLevelName(World& world);

bool HasLevelRequests(World& world);

/// Defines `GetLevel` and `ListSavedGames`, which the simulation and its viewers share.
void DefineLevelReaders(Realm& realm, const ScriptValue& api, const std::function<World&()>& getWorld);

} // namespace maniple
