#pragma once

#include "core/Log.h"
#include "files/Mod.h"
#include "tools/portable/TarArchive.h"

namespace maniple
{

/// What a portable archive is made of, besides this program.
struct PortableContents
{
	std::filesystem::path dataFolder;
	std::vector<Mod> mods; ///< One game, opened, after all that it needs. With none, all the mods in `dataFolder`.
	std::string name; ///< Of the game's command and of its folders among the user's files; empty for the mod's.
	std::vector<std::filesystem::path> extras; ///< Files and folders for the top of the archive.
};

/// A folder that plays on another machine, with nothing installed.
struct PortableArchive
{
	std::string name;
	std::string version;
	std::string folder; ///< What it unpacks into.
	std::string glibc; ///< The least version.
	std::vector<std::string> mods; ///< The names of those that were packed for one game.
	TarArchive files;
};

PortableArchive GatherPortableArchive(const PortableContents& contents, const Log& log);

/// The text with a dash for each run of characters that a command's name cannot have. It may be empty.
std::string ToCommandName(std::string_view text);

} // namespace maniple
