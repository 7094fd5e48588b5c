#include "game/mods/ModInstaller.h"

#include "core/Text.h"
#include "files/Disk.h"

#include <algorithm>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Unpacks each file of a mod's archives, because a checksum is compared only then.
void VerifyArchives(const fs::path& mod)
{
	constexpr std::uintmax_t AlwaysAllowedBytes = 1 << 30;
	constexpr std::uintmax_t MaxRatio = 100;
	std::uintmax_t packed = 0;
	if (!fs::is_directory(mod))
		packed = fs::file_size(mod);
	else
		for (const fs::directory_entry& entry : ReadFolder(mod))
			packed += IsModArchive(entry.path()) ? entry.file_size() : 0;
	std::uintmax_t unpacked = 0;
	for (const std::shared_ptr<const FileSource>& archive : OpenArchives(mod))
		for (const std::string& path : archive->List())
			if ((unpacked += archive->Read(path).size()) > std::max(AlwaysAllowedBytes, MaxRatio * packed))
				throw Error({mod.string()},
					"this unpacks to more than 1 GiB and {} times its size, as no real mod does; it is not installed",
					MaxRatio);
}

Mod ReadModToInstall(const UserModFolder& folder, const fs::path& source)
{
	std::error_code ignored;
	if (!fs::exists(source, ignored))
		throw Error({source.string()}, "there is no such file or folder; give a mod's folder, .zip or .pyromod");
	if (!fs::is_directory(source, ignored))
		folder.RequireModArchive(source);
	Mod mod = ReadManifest(source);
	RequireInstallableName(mod.name, source / "mod.json");
	VerifyArchives(mod.path);
	return mod;
}

bool IsWithinFolder(const fs::path& path, const fs::path& folder)
{
	return std::ranges::mismatch(folder, path).in1 == folder.end();
}

} // namespace

InstallPlan PlanInstall(const ModFinder& finder, const UserModFolder& folder, const fs::path& source)
{
	InstallPlan plan{ReadModToInstall(folder, source)};
	const Mod& mod = plan.mod;
	const ModLibrary library(finder);
	// The finder goes by file names first, so another mod with this one's name as its file's name would hide it.
	for (const auto& [name, other] : library.GetMods())
		for (const fs::path copy : other.ownCopies)
			if (name != mod.name && (IsModArchive(folder.GetPath() / copy) ? copy.stem() : copy) == mod.name)
				throw Error({(folder.GetPath() / copy).string()},
					"this holds the mod {}, and is in the way of {}; rename it, or remove that mod", name, mod.name);
	const InstalledMod* old = library.Find(mod.name);
	if (!old || old->mod.path.empty())
		return plan;
	plan.isInPlace = old->mod.path == mod.path;
	if (plan.isInPlace)
		return plan;
	if (old->isBundled)
		throw Error({(source / "mod.json").string()},
			R"(the mod {} comes with the program, which would not use this one; give it another "name")", mod.name);
	plan.replaced = old->ownCopies;
	plan.replacedVersion = old->mod.version;
	for (const std::string& copy : plan.replaced)
	{
		const fs::path path = folder.GetPath() / copy;
		std::error_code ignored;
		if (!fs::is_symlink(path, ignored) && IsWithinFolder(mod.path, fs::canonical(path)))
			throw Error({source.string()}, "this lies inside the mod that it would replace; move it out first");
		if (!fs::is_symlink(path, ignored) && fs::exists(path / ".git", ignored))
			plan.objection = fmt::format("{} is a Git working copy", path.string());
		try
		{
			// Each copy counts, because the first hides any other.
			if (const Mod installed = ReadManifest(path); Dependency{"", ">", mod.version}.Accepts(installed.version))
				plan.replacedVersion = installed.version;
		}
		catch (const Error&)
		{
			plan.objection = fmt::format("{} cannot be read, so it may be a newer version", path.string());
		}
	}
	if (Dependency{"", ">", mod.version}.Accepts(plan.replacedVersion))
		plan.objection =
			fmt::format("{} {} is installed, which is newer than {}", mod.name, plan.replacedVersion, mod.version);
	return plan;
}

std::string InstallMod(const UserModFolder& folder, const InstallPlan& plan)
{
	const Mod& mod = plan.mod;
	if (plan.isInPlace)
		return fmt::format("{} {} is installed already", mod.name, mod.version);
	folder.Add(mod.path, mod.name, plan.replaced);
	return fmt::format("installed {} {}{}", mod.name, mod.version,
		plan.replacedVersion.empty() ? "" : " in place of " + plan.replacedVersion);
}

std::vector<std::string> RemoveMods(
	const ModFinder& finder, const UserModFolder& folder, const std::vector<std::string>& names)
{
	ModLibrary library(finder);
	for (const std::string& name : names)
		if (const InstalledMod& entry = library.Get(name); entry.ownCopies.empty())
			throw Error("{} is not in your own mods folder, {}, so it cannot be removed{}", name,
				folder.GetPath().string(), entry.isEnabled ? "; disable it instead" : "");
	std::vector<std::string> lines;
	for (const std::string& name : std::set(names.begin(), names.end()))
	{
		const InstalledMod& entry = library.Get(name);
		for (const std::string& copy : entry.ownCopies)
			folder.Remove(copy);
		lines.emplace_back(Trim(fmt::format("removed {} {}", name, entry.mod.version)));
		if (entry.isEnabled)
			std::ranges::move(library.Disable({name}), std::back_inserter(lines));
	}
	return lines;
}

} // namespace maniple
