#pragma once

#include "core/Log.h"
#include "files/FileSystem.h"
#include "files/Json.h"
#include "files/ModFinder.h"

#include <set>

namespace maniple
{

struct InstalledMod
{
	enum class Kind
	{
		Game,
		AddOn,
		Other, ///< It is no game and depends on none, as a library does.
		Broken ///< It cannot be read, or is enabled and no longer there.
	};

	Mod mod; ///< Not opened. Of a broken one, only the name and any path may be known.
	Kind kind = Kind::Other;
	std::vector<std::string> games; ///< Those that an add-on applies to.
	bool isEnabled = false;
	bool isBundled = false;
	bool changesOnlyInterface = false; ///< Whether it has nothing that a match's simulation can read.
	std::string problem; ///< Why it cannot be used; empty if it can.

	/// The file names of its copies in the user's own folder.
	std::vector<std::string> ownCopies;
};

/// A clash between enabled add-ons, or a fault that keeps them from loading together.
struct AddOnWarning
{
	std::vector<std::string> mods; ///< Those that it is about.
	std::string text;
};

/// The installed mods as they were when it was made, and which of them are enabled. `maniple mods` and the Mods screen
/// both work through it.
class ModLibrary
{
public:
	/// `given` must outlive it. Throws if the list of enabled mods is damaged.
	explicit ModLibrary(const ModFinder& given);

	/// By name.
	const std::map<std::string, InstalledMod>& GetMods() const { return mods; }
	const InstalledMod* Find(const std::string& name) const;

	/// Throws, with a suggestion, if there is none.
	const InstalledMod& Get(const std::string& name) const;

	/// Enables mods and the add-ons that they depend on, or else throws and enables none. Returns a line for the user
	/// on each.
	std::vector<std::string> Enable(const std::vector<std::string>& names);

	/// Disables mods and the add-ons that depend on them. Returns a line for the user on each.
	std::vector<std::string> Disable(const std::vector<std::string>& names);

	/// The names of the mods that a mod depends on, directly or not.
	std::set<std::string> ListNeeds(const Mod& mod) const;

	/// The mods that `words` name, with the enabled add-ons of their game. One that has a problem is left out, with a
	/// warning.
	FileSystem OpenWithAddOns(std::vector<std::string> words, const Log& log) const;

	/// The mods of a match, with those enabled add-ons of its game that change only the interface.
	std::vector<Mod> AddInterfaceAddOns(const FileSystem& match) const;

	/// Opens each game with its enabled add-ons, to find what the player should know of them.
	std::vector<AddOnWarning> ListWarnings() const;

	/// The `ModEntry` objects that presentation/bindings/ShellApi.cpp declares: games, then add-ons, then the others.
	json::array Describe() const;

private:
	void Scan();
	void FindGames(InstalledMod& entry) const;
	void FindProblems();
	std::string FindUnmetDependency(const Mod& mod) const;
	std::string FindConflict(const InstalledMod& entry) const;
	std::vector<const InstalledMod*> ListAddOnsOf(const FileSystem& base) const;

	const ModFinder& finder;
	std::set<std::string> enabled;
	std::map<std::string, InstalledMod> mods;
};

std::string_view KindName(InstalledMod::Kind kind);

} // namespace maniple
