#pragma once

#include "files/UserModFolder.h"
#include "game/mods/ModLibrary.h"

namespace maniple
{

/// An install that has been checked, and has changed nothing yet.
struct InstallPlan
{
	Mod mod; ///< The one to copy.
	std::vector<std::string> replaced; ///< File names in the user's folder.
	std::string replacedVersion;
	bool isInPlace = false; ///< Whether it is the installed mod itself.

	/// What would be lost, which the user must agree to first; empty if there is nothing to ask.
	std::string objection;
};

/// Reads every file of the mod in a folder or an archive. Throws the cause if it cannot be installed.
InstallPlan PlanInstall(const ModFinder& finder, const UserModFolder& folder, const std::filesystem::path& source);

/// Returns a line for the user.
std::string InstallMod(const UserModFolder& folder, const InstallPlan& plan);

/// Takes mods out of the user's own folder, and disables them and the add-ons that need them. If any of them is not in
/// that folder, it throws and removes none. Returns lines for the user.
std::vector<std::string> RemoveMods(
	const ModFinder& finder, const UserModFolder& folder, const std::vector<std::string>& names);

} // namespace maniple
