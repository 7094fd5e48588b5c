#pragma once

#include "files/FileSystem.h"
#include "script/Leniency.h"
#include "simulation/types/Extensions.h"

namespace maniple
{

/// An extension for `GameNatives::AddExtension`: a game whose mods were written for a less strict engine. Their realms
/// get `MakeLenient`, and the window and hosts start them in spite of errors.
struct LenientGame
{
	/// Whether these mods are such a game. It must depend on the files alone.
	std::function<bool(const FileSystem& files)> includes;
};

inline bool IsLenientGame(const Extensions& extensions, const FileSystem& files)
{
	return std::ranges::any_of(
		extensions.List<LenientGame>(), [&](const LenientGame& game) { return game.includes(files); });
}

} // namespace maniple
