#pragma once

#include "files/Mod.h"

namespace maniple
{

struct PackedMod
{
	std::vector<std::string> paths; ///< In the order of the archive.
	std::string zip;
};

/// A zip of the files that the engine would see in a mod. Its bytes follow from their paths and contents alone: not
/// from their times, owners or modes, nor the order in which the disk lists them.
PackedMod PackMod(const Mod& mod);

} // namespace maniple
