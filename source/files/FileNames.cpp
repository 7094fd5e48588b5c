#include "files/FileNames.h"

#include "core/Text.h"
#include "files/PatchNames.h"

#include <algorithm>

namespace maniple
{
namespace
{

bool IsIgnoredName(std::string_view name)
{
	constexpr std::array<std::string_view, 9> Endings{
		"~", ".bak", ".orig", ".rej", ".swp", ".swo", ".tmp", "___jb_tmp___", "___jb_old___"};
	return name.empty() || name.starts_with('.') || (name.starts_with('#') && name.ends_with('#')) ||
		name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini" ||
		std::ranges::any_of(Endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

/// A folder in which the engine loads every file with a given ending.
struct LoadedFolder
{
	std::string_view folder;
	std::string_view ending;
	bool hasSubfolders = false;
};

constexpr std::array<LoadedFolder, 8> LoadedFolders{
	{{"globalscripts/", ".js"}, {"gui/", ".js"}, {"maps/", ".map", true}, {"maps/", ".xml", true},
		{"simulation/components/", ".js"}, {"simulation/components/interfaces/", ".js"}, {"simulation/helpers/", ".js"},
		{"simulation/templates/", ".xml", true}}};

/// A map, a tile set or an object template of the editor Tiled. A map may name the latter two in any folder.
bool IsTiledFile(std::string_view path)
{
	constexpr std::array<std::string_view, 6> Endings{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"};
	return std::ranges::any_of(Endings, [&](std::string_view ending) { return path.ends_with(ending); }) &&
		!path.starts_with("node_modules/");
}

} // namespace

bool IsCompilerFile(std::string_view path)
{
	constexpr std::array<std::string_view, 5> Endings{".ts", ".mts", ".js.map", ".ts.map", ".tsbuildinfo"};
	return std::ranges::any_of(Endings, [&](std::string_view ending) { return path.ends_with(ending); }) &&
		!path.ends_with(".d.ts");
}

bool IsRuleFile(std::string_view path)
{
	if (const std::optional<PatchName> patch = ParsePatchId(path))
		return patch->mirror.starts_with("simulation/");
	if (const std::optional<PatchName> patch = ParsePatchPath(path))
		return patch->mirror.starts_with("simulation/");
	if (IsCompilerFile(path))
		return false;
	if (IsTiledFile(path) || (path.starts_with("maps/levels/") && !path.ends_with(".png") && !path.ends_with(".jpg")))
		return true;
	const bool isScript = path.ends_with(".js");
	if (path.starts_with("maps/"))
		return isScript;
	return (path.starts_with("simulation/") || (isScript && path.starts_with("globalscripts/"))) &&
		!(isScript && path.find("/tests/") != std::string_view::npos);
}

bool IsTextFile(std::string_view path)
{
	return path.ends_with(".js") || path.ends_with(".json") || path.ends_with(".xml") || path.ends_with(".map") ||
		IsTiledFile(path);
}

bool IsIgnoredPath(std::string_view path)
{
	for (std::size_t slash = 0; (slash = path.find('/')) != std::string_view::npos; path.remove_prefix(slash + 1))
		if (IsIgnoredName(path.substr(0, slash)))
			return true;
	return IsIgnoredName(path);
}

std::string CorrectLetterCase(std::string_view path)
{
	const std::string lower = ToLowerCase(path);
	if (ParsePatchPath(lower))
		if (const std::size_t mark = lower.rfind(".patch."); path.substr(mark) != lower.substr(mark))
			return std::string(path.substr(0, mark)) + lower.substr(mark);
	for (const auto& [folder, ending, hasSubfolders] : LoadedFolders)
		if (lower.starts_with(folder) && lower.ends_with(ending) &&
			(hasSubfolders || lower.find('/', folder.size()) == std::string::npos) &&
			!(path.starts_with(folder) && path.ends_with(ending)))
			return std::string(folder)
				.append(path.substr(folder.size(), path.size() - folder.size() - ending.size()))
				.append(ending);
	return {};
}

} // namespace maniple
