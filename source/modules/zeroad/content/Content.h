#pragma once

#include "simulation/GameNatives.h"

namespace maniple
{

class FileSystem;
struct Mod;

/// The mod `0ad`; null if it is not loaded.
const Mod* FindZeroAdMod(const FileSystem& files);

/// Whether mods were written for 0 A.D.'s engine: they include that game, or replace it and keep its set-up files.
bool IsZeroAdContent(const FileSystem& files);

/// Lets such mods do what that engine lets them, and Maniple refuses of other games.
void RegisterLeniency(GameNatives& natives);

} // namespace maniple
