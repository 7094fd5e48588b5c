#include "network/Content.h"

namespace maniple
{

json::object ListContent(const FileSystem& files)
{
	json::object content;
	for (const char* folder : {"globalscripts/", "simulation/"})
		for (const std::string& path : files.List(folder, "", true))
			if (IsRuleFile(path) && !path.starts_with("simulation/ai/"))
			{
				std::string text = files.Read(path);
				for (std::size_t at = 0; (at = text.find('\r', at)) != std::string::npos; ++at)
					text[at] = text[at + 1] == '\n' ? '\0' : '\n';
				std::erase(text, '\0');
				content[path] = Digest::Of(text).ToHex();
			}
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
