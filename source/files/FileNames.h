#pragma once

#include <array>
#include <string>
#include <string_view>

/// What a path within a mod says of its file.
namespace maniple
{

/// Every rule file lies under one of these.
constexpr std::array<std::string_view, 3> RuleFolders{"globalscripts/", "maps/", "simulation/"};

/// A file `X.DELETED` hides the file or folder `X` of the mods and archives that were loaded before its own.
constexpr std::string_view DeletedSuffix = ".DELETED";

/// Whether the simulation can read a file at any tick: a script that is no test, or any other file under simulation/.
bool IsRuleFile(std::string_view path);

/// Whether it is a script, or a JSON, XML or map file.
bool IsTextFile(std::string_view path);

/// Whether it is, or lies in, something hidden or left behind by an editor, a merge or a file manager. So is any path
/// that starts with `/` or goes through `..`.
bool IsLitter(std::string_view path);

/// For a file that the engine would pass over only because of the letter case of its folders or ending: the path to
/// give it. Empty for any other.
std::string MendLetterCase(std::string_view path);

} // namespace maniple
