#pragma once

#include "files/FileSystem.h"

namespace maniple
{

/// Where a file of the mods lies on disk, with links resolved; empty if it is in an archive or nowhere. It also finds a
/// file that has been made since the mods were opened.
std::filesystem::path FindOnDisk(const FileSystem& files, const std::string& path);

} // namespace maniple
