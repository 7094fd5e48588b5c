#pragma once

#include "files/Json.h"
#include "files/Mod.h"

#include <map>

namespace maniple
{

/// Where an add-on declares its actions, options and places. As with mod.json, each mod has its own, and none replaces
/// another's.
constexpr std::string_view AddOnFile = "gui/addon.json";

/// The contents of one mod's gui/addon.json.
struct AddOnDeclarations
{
	json::object actions;
	json::object options; ///< Each has a `default`.
	json::object places;
	std::map<std::string, SourcePosition> actionPositions;
};

/// One mod's own text of a file, whether or not a later mod replaces it.
std::optional<std::string> ReadOwnFile(const Mod& mod, std::string_view path);

/// Throws with the line of the first mistake.
AddOnDeclarations ParseAddOnDeclarations(std::string_view text, const std::string& file);

/// An `AddOnEntry` of interface/library/GuiAddOns.js, with its `needs` left empty.
json::object DescribeAddOn(const Mod& mod, const AddOnDeclarations& declared);

} // namespace maniple
