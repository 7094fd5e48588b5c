#include "app/cli/OutputPaths.h"

#include "files/Disk.h"
#include "files/Mod.h"
#include "game/storage/FileFormat.h"

#include <fstream>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Whether a file is a mod's archive or `mod.json`, or lies in one of the folders of a mod that the engine reads.
bool IsOfMod(const fs::path& file)
{
	constexpr std::array Parts{"mod.json", "art", "audio", "globalscripts", "gui", "maps", "simulation"};
	std::error_code ignored;
	for (fs::path part = file; part.has_relative_path(); part = part.parent_path())
		if (std::ranges::count(Parts, part.filename()) > 0 && fs::exists(part.parent_path() / "mod.json", ignored))
			return true;
	return IsModArchive(file);
}

/// Names what writing to `path` would destroy, such as "a save". Empty if that is nothing of value, or is the kind of
/// file that `label` writes.
std::string_view DescribeLoss(const std::string& label, const fs::path& path)
{
	std::error_code isMissing;
	const fs::path file = fs::canonical(path, isMissing);
	if (isMissing)
		return {};
	if (IsOfMod(file))
		return label == "the zip" && IsModArchive(file) ? "" : IsModArchive(file) ? "a mod" : "a file of a mod";
	std::string magic(SaveFormat.magic.size(), '\0');
	std::ifstream(file, std::ios::binary).read(magic.data(), std::ssize(magic));
	if (magic == SaveFormat.magic && label != "--save")
		return "a save";
	return magic == ReplayFormat.magic && label != "--record" ? "a replay" : "";
}

} // namespace

void CheckOutputs(const std::vector<NamedPath>& outputs, const std::vector<NamedPath>& inputs)
{
	std::vector<NamedPath> taken = inputs;
	for (const auto& [label, path] : outputs)
	{
		std::error_code ignored;
		// Any number of outputs can share a device, such as /dev/null.
		if (fs::is_other(path, ignored))
			continue;
		for (const auto& [otherLabel, other] : taken)
			if (fs::weakly_canonical(fs::absolute(path), ignored) == fs::weakly_canonical(fs::absolute(other), ignored))
				throw UsageError("{} would overwrite {}, {}; choose another file", label, otherLabel, path.string());
		if (const std::string_view loss = DescribeLoss(label, path); !loss.empty())
			throw UsageError("{} would overwrite {}, {}; choose another file", label, loss, path.string());
		CheckWritable(path);
		taken.emplace_back(label, path);
	}
}

std::vector<NamedPath> PathsOf(const Options& options, const std::vector<std::string>& names)
{
	std::vector<NamedPath> paths;
	for (const std::string& name : names)
		if (const std::optional<std::string> path = options.Text(name))
			paths.emplace_back("--" + name, *path);
	return paths;
}

} // namespace maniple
