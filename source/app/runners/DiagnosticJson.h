#pragma once

#include "core/Text.h"
#include "files/Json.h"
#include "files/PatchNames.h"

namespace maniple
{

inline json::array DiagnosticsToJson(const std::vector<Diagnostic>& diagnostics)
{
	json::array list;
	for (const auto& [severity, where, message, details] : diagnostics)
	{
		list.push_back(
			{{"severity", SeverityName(severity)}, {"file", where.Shown().file}, {"line", where.Shown().line},
				{"column", where.Shown().column}, {"message", message}, {"details", Trim(details)}});
		if (const std::optional<PatchName> patch = ParsePatchId(where.file))
		{
			list.back().as_object()["file"] = patch->path;
			list.back().as_object()["mod"] = patch->mod;
		}
	}
	return list;
}

} // namespace maniple
