#pragma once

#include "core/Log.h"
#include "files/FileSystem.h"
#include "script/ScriptEngine.h"

namespace maniple
{

/// The test files of the mods that the user named, under simulation/ and globalscripts/: `test_*.js` and `*_test.js`.
std::vector<std::string> ListScriptTests(const FileSystem& files);

struct ScriptTestResult
{
	std::vector<Diagnostic> failures;
	std::size_t assertions = 0;
};

/// Runs one in a realm of its own, with mocks in place of a world.
ScriptTestResult RunScriptTest(ScriptEngine& engine, const FileSystem& files, const std::string& path, const Log& log);

} // namespace maniple
