#pragma once

#include "game/mods/ModInstaller.h"

namespace maniple
{

/// What the Mods screen lists and does. bindings/ShellApi.cpp declares the results. A failure is logged and comes back
/// as a result's `error`, so that the screen can show it.
class ModsMenu
{
public:
	/// A window cannot be trusted to delete, because mods' scripts run in it.
	static constexpr UserModFolder::Disposal Disposal = UserModFolder::Disposal::SetAside;

	ModsMenu(const ModFinder& given, Log reports) : finder(given), log(std::move(reports)) {}

	json::object List() const;
	json::object SetEnabled(const std::vector<std::string>& names, bool isEnabled) const;

	/// Unless `isAgreed`, an install that needs the player's consent changes nothing, and gives a `question`.
	json::object Install(const std::string& path, bool isAgreed) const;
	json::object Remove(const std::string& name) const;

	/// The paths of the mods in a folder. Here and in `Install`, a path may start with `~/`.
	static json::array ListInstallable(const std::string& path);

private:
	/// Runs an action that fills in a result, and gives lines for the player.
	json::object Attempt(const std::function<std::vector<std::string>(json::object& result)>& action) const;

	const ModFinder& finder;
	const Log log;
	const UserModFolder folder{Disposal};
};

} // namespace maniple
