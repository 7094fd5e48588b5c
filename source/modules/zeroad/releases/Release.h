#pragma once

#include "files/FileSystem.h"

namespace maniple
{

/// The releases of 0 A.D. whose content expects different things of an engine, oldest first.
enum class Release : std::uint8_t
{
	Alpha26 = 26,
	Alpha27,
	Release28
};

/// The release that the mod `0ad` belongs to, or the nearest that is known. Mods that do without it count as `Alpha26`.
Release FindRelease(const FileSystem& files);

/// What to tell the user if the mod `0ad` is of no known release; otherwise empty.
std::string DescribeUnknownRelease(const FileSystem& files);

} // namespace maniple
