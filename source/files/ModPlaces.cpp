#include "files/ModPlaces.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Platform.h"
#include "core/Product.h"
#include "core/Sandbox.h"
#include "files/Mod.h"

#include <algorithm>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

bool IsModFolder(const fs::path& folder)
{
	std::error_code ignored;
	return fs::is_regular_file(folder / "mod.json", ignored);
}

bool HoldsManifest(const fs::path& archive)
{
	try
	{
		return std::ranges::count(OpenZip(archive)->List(), "mod.json") > 0;
	}
	catch (const Error&)
	{
		return false;
	}
}

} // namespace

fs::path FindUserModFolder()
{
	const fs::path data = platform::UserDataFolder();
	return data.empty() ? data : data / GetProduct().name / "mods";
}

std::vector<fs::path> ListModFolders(const fs::path& bundledMods, std::span<const ExternalMods> external)
{
	std::vector<fs::path> folders{bundledMods};
	if (const fs::path user = FindUserModFolder(); !user.empty())
		folders.push_back(user);
	for (const fs::path& system : platform::SystemDataFolders())
		folders.push_back(system / GetProduct().name / "mods");
	for (const fs::path& system : platform::SystemDataFolders())
		for (const ExternalMods& program : external)
			for (const fs::path& below : program.folders)
				folders.push_back(system / below);
	return folders;
}

bool LooksLikeMod(const fs::path& path)
{
	std::error_code ignored;
	return fs::is_regular_file(path, ignored) ? IsModArchive(path) : IsModFolder(path);
}

std::vector<fs::path> ListModsIn(const fs::path& folder)
{
	std::vector<fs::path> paths;
	std::error_code ignored;
	for (const fs::directory_entry& entry : platform::ListFolder(folder, ignored))
		if (LooksLikeMod(entry.path()))
			paths.push_back(entry.path());
	std::sort(paths.begin(), paths.end());
	return paths;
}

fs::path FindBaseFolder(const fs::path& folder, std::span<const ExternalMods> external)
{
	std::error_code ignored;
	for (const ExternalMods& program : external)
		if (fs::path base = folder / program.baseFolder; !program.baseFolder.empty() &&
			fs::is_regular_file(base / (program.baseFolder + ".zip"), ignored) &&
			!fs::exists(base / "mod.json", ignored))
			return base;
	return {};
}

bool IsPartOfMod(const fs::path& path, std::span<const ExternalMods> external)
{
	for (fs::path part = path; part.has_relative_path(); part = part.parent_path())
	{
		if (IsModFolder(part) || part == FindBaseFolder(part.parent_path(), external))
			return !platform::IsGeneralFolder(part);
		if (part.filename().string().starts_with('.'))
			break;
	}
	return LooksLikeMod(path) && HoldsManifest(path);
}

} // namespace maniple
