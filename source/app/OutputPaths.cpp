#include "app/OutputPaths.h"

#include "files/Disk.h"

namespace maniple
{

void CheckOutputs(const std::vector<NamedPath>& outputs, const std::vector<NamedPath>& inputs)
{
	namespace fs = std::filesystem;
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
