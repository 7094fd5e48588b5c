#pragma once

#include "script/engine/Internals.h"

namespace maniple
{

/// Throws for the first name that a module imports and that its file does not export. Call it when linking has failed:
/// SpiderMonkey's own error differs between versions, and version 102 does not name the file.
void RequireImportedNames(const RealmScope& scope, const std::string& path, std::string_view text);

} // namespace maniple
