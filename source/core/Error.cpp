#include "core/Error.h"

namespace maniple
{

std::string SourcePosition::ToString() const
{
	if (line == 0)
		return file;
	return column == 0 ? fmt::format("{}:{}", file, line) : fmt::format("{}:{}:{}", file, line, column);
}

std::string_view SeverityName(Severity severity)
{
	if (severity == Severity::Error)
		return "error";
	return severity == Severity::Warning ? "warning" : "note";
}

std::string Diagnostic::ToString() const
{
	const std::string place = where.file.empty() ? "" : where.Shown().ToString() + ": ";
	return fmt::format("{}{}: {}{}", place, SeverityName(severity), message, details);
}

} // namespace maniple
