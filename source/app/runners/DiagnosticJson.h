#pragma once

#include "core/Text.h"
#include "files/Json.h"

namespace maniple
{

inline json::array DiagnosticsToJson(const std::vector<Diagnostic>& diagnostics)
{
	json::array list;
	for (const auto& [severity, where, message, details] : diagnostics)
		list.push_back(
			{{"severity", SeverityName(severity)}, {"file", where.Shown().file}, {"line", where.Shown().line},
				{"column", where.Shown().column}, {"message", message}, {"details", Trim(details)}});
	return list;
}

} // namespace maniple
