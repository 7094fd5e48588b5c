#include "script/loader/AppendedFiles.h"

#include "core/Text.h"

namespace maniple
{

std::vector<std::string> ListAppended(const FileSystem& files, const ModuleRules& rules, const std::string& path)
{
	if (!rules.findAppendTarget)
		return {};
	std::vector<std::string> parts = files.List(path.substr(0, path.rfind('/') + 1), ".js", false);
	std::erase_if(parts, [&](const std::string& part) { return rules.findAppendTarget(part) != path; });
	return parts;
}

std::string JoinAppended(
	const RealmScope& scope, const FileSystem& files, const std::string& path, std::string_view text)
{
	std::string whole(text);
	std::vector<SourcePosition> starts;
	for (const std::string& part : ListAppended(files, scope.internals.moduleRules, path))
	{
		// The text may end in a comment.
		whole += '\n';
		starts.push_back({part, static_cast<std::uint32_t>(std::ranges::count(whole, '\n')) + 1});
		whole += SkipByteOrderMark(files.Read(part));
	}
	if (!starts.empty())
		scope.internals.appended[path] = std::move(starts);
	return whole;
}

} // namespace maniple
