#pragma once

#include "game/view/InterfacePlan.h"

#include <functional>

namespace maniple
{

/// The actions of the engine's own menus, in the form of the `actions` of gui/game.json.
const json::object& GetEngineActions();

/// The inputs that the player has chosen for some actions, by name, or null. The engine's actions have no owner.
using BindingFinder = std::function<json::value(std::optional<InterfaceOwner>)>;

/// A warning for each default input of an add-on's action that the engine, the game or an earlier add-on uses too.
/// `description` is the game's gui/game.json.
std::vector<Diagnostic> FindKeyClashes(
	const InterfacePlan& plan, const json::value& description, const BindingFinder& findChosen = nullptr);

} // namespace maniple
