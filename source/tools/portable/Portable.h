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
	std::vector<Mod> mods; ///< Opened, with the game last. If empty, all the mods in `dataFolder` are packed.
	std::string name; ///< Names the game's command and its folders of user files. If empty, the mod's name does.
	std::vector<std::filesystem::path> extras; ///< Files and folders for the top of the archive.
};

/// A folder that plays on another machine, with nothing installed.
struct PortableArchive
{
	std::string name;
	std::string version;
	std::string folder; ///< The folder that it unpacks into.
	std::string glibc; ///< The oldest version of glibc that it runs with.
	std::vector<std::string> mods; ///< The names of the packed mods, if the archive is of one game.
	TarArchive files;
};

PortableArchive GatherPortableArchive(const PortableContents& contents, const Log& log);

/// The text with a dash for each run of characters that a command's name cannot have. It may be empty.
std::string ToCommandName(std::string_view text);

} // namespace maniple
