#pragma once

#include "core/Error.h"
#include "files/FileSystem.h"

namespace maniple
{

/// Two mods, neither of which depends on the other, that replace one file or set one value differently.
struct ModClash
{
	std::string firstMod;
	std::string secondMod; ///< It wins.
	SourcePosition where; ///< In the second mod.
	std::string message; ///< Names both mods, and the file or value.
};

/// The clashes between the loaded mods, in a fixed order. A file that cannot be read is passed over.
std::vector<ModClash> FindClashes(const FileSystem& files);

} // namespace maniple
