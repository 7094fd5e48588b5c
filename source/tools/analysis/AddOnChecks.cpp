#include "tools/analysis/AddOnChecks.h"

#include "files/Json.h"
#include "files/ModClashes.h"
#include "files/PatchFaults.h"
#include "files/PatchNames.h"
#include "files/Xml.h"

#include <algorithm>

namespace maniple
{
namespace
{

void CheckPatchSyntax(const FileSystem& files, std::vector<Diagnostic>& found)
{
	for (const auto& [target, ids] : files.GetPatches())
		for (const std::string& id : ids)
			try
			{
				if (id.ends_with(".json"))
					ParseJson(files.Read(id), {id});
				else
					CheckXml(files.Read(id), id);
			}
			catch (const Error& error)
			{
				found.push_back(error.GetDiagnostic());
			}
}

/// Empty unless an ordinary file seems to be meant as a patch, or to wait for an optional dependency.
std::string ExplainFalsePatch(const FileSystem& files, const Mod& owner, const std::string& path)
{
	for (const Dependency& optional : owner.optionalDependencies)
		if (path.starts_with(fmt::format("{}{}/", OptionalFolder, optional.name)))
			return fmt::format("only patches are read under {}, so this file has no effect", OptionalFolder);
	constexpr std::string_view Mark = ".patch";
	const std::size_t mark = path.rfind(Mark);
	const std::string target = mark == std::string::npos ? "" : std::string(path).erase(mark, Mark.size());
	if (!files.Exists(target))
		return {};
	return fmt::format(
		"this does not patch {}; a patch is NAME.patch.xml for a template, or NAME.patch.json for a JSON file", target);
}

} // namespace

std::vector<Diagnostic> CheckAddOns(const FileSystem& files)
{
	std::vector<Diagnostic> found = FindPatchFaults(files);
	CheckPatchSyntax(files, found);
	for (const Mod& mod : files.GetMods())
		if (mod.requested)
			std::ranges::copy(mod.warnings, std::back_inserter(found));
	for (const std::string& path : files.List("", "", true))
		if (const Mod* owner = files.FindOwner(path); owner && owner->requested)
			if (std::string problem = ExplainFalsePatch(files, *owner, path); !problem.empty())
				found.push_back({Severity::Warning, {path}, std::move(problem), {}});
	for (ModClash& clash : FindClashes(files))
		found.push_back({Severity::Warning, std::move(clash.where), std::move(clash.message),
			fmt::format("\n  if that is meant, add {} to the \"optionalDependencies\" of {}", clash.firstMod,
				clash.secondMod)});
	return found;
}

} // namespace maniple
