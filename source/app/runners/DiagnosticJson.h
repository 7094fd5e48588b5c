#pragma once

#include "core/Text.h"
#include "files/Json.h"

namespace maniple
{

inline json::array DiagnosticsToJson(const std::vector<Diagnostic>& diagnostics)
{
	json::array list;
	for (const auto& [severity, where, message, details] : diagnostics)
		list.push_back({{"severity", SeverityName(severity)}, {"file", where.file}, {"line", where.line},
			{"column", where.column}, {"message", message}, {"details", Trim(details)}});
	return list;
}

} // namespace maniple
