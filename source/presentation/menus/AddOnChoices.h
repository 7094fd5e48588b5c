#pragma once

#include "files/FileSystem.h"
#include "files/Json.h"

namespace maniple
{

struct NativeCatalog;

/// Adds what the game's add-ons bring to its description: their labels as `addOns`, and their maps and computer players
/// as choices of its `setup`.
void AddAddOnChoices(json::object& description, const NativeCatalog& natives, const FileSystem& files);

} // namespace maniple
