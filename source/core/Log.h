#pragma once

#include "core/Error.h"

#include <functional>
#include <string_view>

namespace maniple
{

/// Where diagnostics and the scripts' `print` go. A default one discards both.
struct Log
{
	std::function<void(const Diagnostic&)> report = [](const Diagnostic&) {};
	std::function<void(std::string_view)> print = [](std::string_view) {};

	/// Diagnostics to stderr; printed text to stdout, flushed.
	static Log Console();

	void Note(std::string message) const { report({Severity::Note, {}, std::move(message), {}}); }

	void Warn(SourcePosition where, std::string message) const
	{
		report({Severity::Warning, std::move(where), std::move(message), {}});
	}
};

} // namespace maniple
