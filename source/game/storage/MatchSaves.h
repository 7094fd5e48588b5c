#pragma once

#include "game/storage/UserFiles.h"

namespace maniple
{

/// Names the saves of one match in the player's folder. Its autosaves and quick saves each take turns over a few files
/// that are its own, so no other match's save is ever replaced.
class MatchSaves
{
public:
	/// How many autosaves are kept, and how many quick saves.
	static constexpr unsigned Kept = 3;

	MatchSaves(const UserFiles& folder, std::string gameName);

	std::filesystem::path NextAutosave() { return NextInTurn("auto", autosaves); }
	std::filesystem::path NextQuickSave() { return lastQuickSave = NextInTurn("quick", quickSaves); }

	/// A file that is not taken: `GAME-NAME.save`, or with the date for an empty name.
	std::filesystem::path NewSave(const std::string& name) const;

	/// This match's last one, or else the newest of this game. Throws if there is none.
	std::filesystem::path FindQuickSave() const;

private:
	std::filesystem::path NextInTurn(std::string_view kind, unsigned& count) const;

	const UserFiles& files;
	const std::string game;
	const std::string stem;
	unsigned autosaves = 0;
	unsigned quickSaves = 0;
	std::filesystem::path lastQuickSave;
};

} // namespace maniple
