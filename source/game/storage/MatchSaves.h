#pragma once

#include "game/storage/UserFiles.h"

namespace maniple
{

/// Chooses the file names for the saves of one match, in the player's folder. Autosaves and quick saves each rotate
/// through a few files that belong to this match, so no other match's save is ever replaced.
class MatchSaves
{
public:
	/// How many autosaves are kept, and how many quick saves.
	static constexpr unsigned RotationSize = 3;

	MatchSaves(const UserFiles& folder, std::string gameName);

	std::filesystem::path NextAutosave() { return NextInRotation("auto", autosaves); }
	std::filesystem::path NextQuickSave() { return lastQuickSave = NextInRotation("quick", quickSaves); }

	/// An unused path: `GAME-NAME.save`, or `GAME-DATE-TIME.save` if the name is empty.
	std::filesystem::path NewSave(const std::string& name) const;

	/// This match's last quick save, or else the newest of any match of this game. Throws if there is none.
	std::filesystem::path FindQuickSave() const;

	/// This match's file for a slot of `Engine.SaveGame`. Throws if the match has had too many names.
	std::filesystem::path PathOfSlot(const std::string& name);

	/// The newest file of each slot, from any match of this game, by the slot's name. The newest comes first.
	std::vector<std::pair<std::string, UserFiles::Entry>> ListSlots() const;
	std::optional<std::filesystem::path> FindSlot(const std::string& name) const;

private:
	std::filesystem::path NextInRotation(std::string_view kind, unsigned& count) const;

	const UserFiles& files;
	const std::string game;
	const std::string stem;
	unsigned autosaves = 0;
	unsigned quickSaves = 0;
	std::filesystem::path lastQuickSave;
	std::set<std::string> slotNames;
};

} // namespace maniple
