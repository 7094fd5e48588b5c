#pragma once

#include <array>
#include <string>
#include <string_view>

/// Classifies the files of a mod by their paths.
namespace maniple
{

/// Every rule file but those of Tiled lies under one of these.
constexpr std::array<std::string_view, 3> RuleFolders{"globalscripts/", "maps/", "simulation/"};

/// A file `X.DELETED` hides the file or folder `X` of the mods and archives that were loaded before its own.
constexpr std::string_view DeletedSuffix = ".DELETED";

/// Whether a file is a rule file, which the simulation can read at any tick: a script that is no test, any other
/// file under simulation/, a level, or a file of Tiled. A patch, by its path or its id, counts as its target does.
bool IsRuleFile(std::string_view path);

/// Whether a file is a TypeScript source, a source map or a compiler's notes. The layered tree leaves such files out,
/// so no script can see one and no manifest lists it. A `.d.ts` file is not one, because saves and replays have listed
/// and carried those.
bool IsCompilerFile(std::string_view path);

/// Whether a file is a script, or a JSON, XML or map file.
bool IsTextFile(std::string_view path);

/// Whether a path is, or lies in, something hidden or left behind by an editor, a merge or a file manager. A path that
/// starts with `/` or goes through `..` is ignored too.
bool IsIgnoredPath(std::string_view path);

/// The path that a file should have, if the engine would miss it only because of the letter case of its folders or
/// ending. Empty for any other file.
std::string CorrectLetterCase(std::string_view path);

} // namespace maniple
