#include "files/PatchFaults.h"

#include "core/Text.h"
#include "files/PatchNames.h"

#include <algorithm>

namespace maniple
{
namespace
{

/// Suggests a file with a like name in the target's folder, or else one with the same name in another.
std::string SuggestTarget(const FileSystem& files, const std::string& target)
{
	const std::string folder = target.substr(0, target.rfind('/') + 1);
	const std::string ending = target.substr(target.rfind('.'));
	const auto stemOf = [&](const std::string& path) {
		return path.substr(folder.size(), path.size() - folder.size() - ending.size());
	};
	std::vector<std::string> stems = files.List(folder, ending, false);
	std::ranges::transform(stems, stems.begin(), stemOf);
	if (std::string hint = Suggest(stemOf(target), stems, "", ".patch" + ending); !hint.empty())
		return hint;
	const std::vector<std::string> elsewhere = files.List("", "/" + target.substr(folder.size()), true);
	return elsewhere.empty() ? "" : fmt::format("; to patch {}, move this into that folder", elsewhere.front());
}

std::string AdviseOnTarget(const FileSystem& files, const Mod* owner, const std::string& target)
{
	for (const Override& each : files.GetOverrides())
		if (each.winner.path == target && !each.winner.source)
			return fmt::format("; the mod {} has deleted it", each.winner.mod->name);
	if (std::string hint = SuggestTarget(files, target); !hint.empty() || !owner)
		return hint;
	for (const Dependency& optional : owner->optionalDependencies)
		if (std::ranges::count(files.GetMods(), optional.name, &Mod::name) == 0)
			return fmt::format("; if it belongs to {0}, move this under {1}{0}/", optional.name, OptionalFolder);
	return "; mend the name, or add the mod that has it to the dependencies in mod.json";
}

/// Empty if the mod has declared the dependency that a patch waits for.
std::string ExplainCondition(const Mod& owner, std::string_view condition)
{
	std::vector<std::string> declared;
	for (const std::vector<Dependency>* entries : {&owner.optionalDependencies, &owner.dependencies})
		std::ranges::transform(*entries, std::back_inserter(declared), &Dependency::name);
	if (std::ranges::count(declared, condition) > 0)
		return {};
	const std::string hint = Suggest(condition, declared);
	return fmt::format("this patch is for the mod {}, which is not among the \"optionalDependencies\" of {}{}",
		Quote(condition), owner.name, hint.empty() ? "; add it to them in mod.json" : hint);
}

} // namespace

std::vector<Diagnostic> FindPatchFaults(const FileSystem& files)
{
	std::vector<Diagnostic> faults;
	for (const auto& [target, ids] : files.GetPatches())
	{
		const bool exists = files.Exists(target);
		for (const std::string& id : ids)
		{
			std::string cause;
			const std::string_view condition = ParsePatchId(id).value().condition;
			if (const Mod* owner = condition.empty() ? nullptr : files.FindOwner(id))
				cause = ExplainCondition(*owner, condition);
			if (target == "mod.json")
				cause = "mod.json describes its own mod, and cannot be patched";
			if (cause.empty() && !exists)
				cause = fmt::format("there is nothing to patch, because no loaded mod has {}{}", target,
					AdviseOnTarget(files, files.FindOwner(id), target));
			if (!cause.empty())
				faults.push_back({Severity::Error, {id, 1, 1}, std::move(cause), {}});
		}
	}
	return faults;
}

} // namespace maniple
