#pragma once

#include "files/FileSystem.h"
#include "files/Json.h"

namespace maniple
{

/// A digest of each rule file, by path. A file that has been reloaded is null, because joiners are sent its text.
/// Computer players run on the host alone, and are left out.
json::object ListContent(const FileSystem& files);

/// Such as "a.js differs" and "b.xml is missing here".
std::vector<std::string> CompareContent(const json::object& hosts, const json::object& own);

} // namespace maniple
