#include "network/Content.h"

namespace maniple
{

json::object ListContent(const FileSystem& files)
{
	json::object content;
	for (const std::string_view folder : RuleFolders)
		for (const std::string& path : files.List(folder, "", true))
			if (IsRuleFile(path) && !path.starts_with("simulation/ai/"))
				content[path] = Digest::Of(files.Read(path)).ToHex();
	for (const auto& [path, text] : files.GetChanges())
		content[path] = nullptr;
	return content;
}

std::vector<std::string> CompareContent(const json::object& hosts, const json::object& own)
{
	std::vector<std::string> differences;
	for (const auto& [path, digest] : hosts)
		if (const json::value* ours = own.if_contains(path); !digest.is_null() && (!ours || *ours != digest))
			differences.push_back(
				fmt::format("{} {}", std::string_view(path), ours ? "differs" : "is only on the host"));
	for (const auto& [path, digest] : own)
		if (!hosts.contains(path))
			differences.push_back(fmt::format("{} is not on the host", std::string_view(path)));
	return differences;
}

} // namespace maniple
