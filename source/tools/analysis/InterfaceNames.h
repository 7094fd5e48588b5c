#pragma once

#include "core/Log.h"
#include "game/view/InterfacePlan.h"

/// What `check` and `types` need to know of the add-ons in an interface.
namespace maniple
{

/// Reports each mistake in a gui/addon.json, and each default key that clashes.
void CheckAddOnDeclarations(const FileSystem& files, const Log& log);

/// The result of `ListInterfaceNames` in js/globals.d.ts: the actions, options and places that each script can name.
json::object ListInterfaceNames(const FileSystem& files);

/// An editor puts all classic scripts into one scope, where an add-on's top-level name would be a duplicate of the one
/// that it hides. This renames each declaration of one of `names` at the top level of another mod's script.
std::string RenameDeclarations(std::string_view script, const std::vector<std::string>& names);

} // namespace maniple
