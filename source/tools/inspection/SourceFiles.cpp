#include "tools/inspection/SourceFiles.h"

#include "files/PatchNames.h"

namespace maniple
{

std::filesystem::path FindOnDisk(const FileSystem& files, const std::string& path)
{
	const Mod* owner = files.FindOwner(path);
	const std::optional<PatchName> patch = ParsePatchId(path);
	for (auto mod = files.GetMods().rbegin(); mod != files.GetMods().rend(); ++mod)
	{
		if (patch && &*mod != owner)
			continue;
		for (const auto& source : mod->sources)
			if (const std::filesystem::path folder = source->GetFolder(); !folder.empty())
			{
				std::error_code missing;
				if (std::filesystem::path real =
						std::filesystem::canonical(folder / (patch ? patch->path : path), missing);
					!missing)
					return real;
			}
		if (&*mod == owner)
			break;
	}
	return {};
}

} // namespace maniple
