#pragma once

#include "files/FileSystem.h"
#include "game/view/AddOnDeclarations.h"

namespace maniple
{

/// The index of an add-on in an `InterfacePlan`, or `GameOwner`.
using InterfaceOwner = int;

/// The game: the mod that `FindGame` gives, with those that it depends on.
constexpr InterfaceOwner GameOwner = -1;

/// A mod that has interface scripts, a gui/addon.json or a patch of gui/game.json, and is no part of the game.
struct AddOnInterface
{
	const Mod* mod = nullptr;
	std::vector<InterfaceOwner> needs; ///< The add-ons that it depends on, directly or not, in load order.
	AddOnDeclarations declared;
	std::vector<std::string> gamePatches; ///< The ids of its patches of gui/game.json.
	std::optional<Diagnostic> fault; ///< The mistake in its gui/addon.json, which then declares nothing.
};

struct InterfaceFile
{
	InterfaceOwner author = GameOwner; ///< The mod whose text it is.
	InterfaceOwner partOf = GameOwner; ///< The mod whose file it replaces, or else its author.
};

/// Which interface scripts are the game's and which are each add-on's, and the order in which they load.
struct InterfacePlan
{
	explicit InterfacePlan(FileSystem mods);

	const AddOnInterface& GetAddOn(InterfaceOwner owner) const { return addOns.at(static_cast<std::size_t>(owner)); }

	/// Whether the first owner is an add-on that depends on the second.
	bool Needs(InterfaceOwner later, InterfaceOwner earlier) const;

	/// Whose a script or a source of one is. A path that no add-on has is the game's.
	InterfaceFile Find(std::string_view path) const;

	FileSystem files; ///< Keeps the add-ons' `mod` alive.
	std::vector<AddOnInterface> addOns; ///< In load order.
	std::map<std::string, InterfaceFile, std::less<>> addOnFiles;

	/// The files gui/*.js, in the order to run them. The game's come first, by name, and then each add-on's. An add-on
	/// that replaces a script has its own, and those of the add-ons that it needs, sorted in among the game's.
	std::vector<std::string> scripts;
};

} // namespace maniple
