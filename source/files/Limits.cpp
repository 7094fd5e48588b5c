#include "files/Limits.h"

#include "files/FileNames.h"
#include "files/PatchNames.h"

namespace maniple::limits
{

void CheckFileSize(std::string_view path, std::uint64_t size, const std::string& shownAs)
{
	if (size > TemplateBytes && path.ends_with(".xml") &&
		(path.starts_with("simulation/templates/") || ParsePatchPath(path)))
		throw Error(
			{shownAs}, "this template is larger than {} KiB; move bulk data into a JSON file", TemplateBytes >> 10);
	if (const std::uint64_t maximum = IsTextFile(path) ? TextBytes : FileBytes; size > maximum)
		throw Error({shownAs}, "this file is larger than {} MiB; split it, or leave it out", maximum >> 20);
}

void SizeCounter::Add(std::string_view path, std::uint64_t size)
{
	if (++files > Files)
		throw Error(where, "this holds more than {} files; name the mod's own folder, or split the mod", Files);
	if (!IsRuleFile(path))
		return;
	CheckFileSize(path, size, fmt::format("{}/{}", where.file, path));
	if ((ruleBytes += size) > RuleBytes)
		throw Error(
			where, "the scripts, templates and data here come to more than {} MiB; split the mod", RuleBytes >> 20);
}

} // namespace maniple::limits
