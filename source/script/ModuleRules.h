#pragma once

#include <functional>
#include <string>

namespace maniple
{

/// How a realm's ES modules differ from those of docs/guides/modules.md, for content that was written for another
/// engine.
struct ModuleRules
{
	/// Allows cycles of imports, top-level `await`, `import()` while a module loads, `import.meta.path`, and imports
	/// from a mod that is no dependency.
	bool isLenient = false;

	/// The module in the same folder to whose end a file's text is joined; empty for an ordinary file. Several are
	/// joined in the order of their names.
	std::function<std::string(const std::string& path)> findAppendTarget;
};

} // namespace maniple
