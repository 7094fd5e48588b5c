#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Whether a file is a test: `test_*.js` and `*_test.js` under simulation/ and globalscripts/, and in a folder `tests`
/// under maps/.
bool IsScriptTest(const std::string& path);

/// The tests of the mods that the user named.
std::vector<std::string> ListScriptTests(const FileSystem& files);

struct TestCaseResult
{
	std::string name; ///< Empty for a file that declares no case.
	std::vector<Diagnostic> failures;
	std::size_t assertions = 0;
	bool hasOtherCheck = false; ///< It has used `StepUntil` or `verify`, which check the match as an assertion would.
	double seconds = 0;
	std::string output; ///< What it printed and logged.
};

struct ScriptTestResult
{
	std::string path;
	std::vector<TestCaseResult> cases;

	bool HasPassed() const;
	std::size_t CountAssertions() const;
};

/// Runs a file once for each of its cases, each time in a fresh realm. If the file calls `StartWorld`, that is the
/// realm of a new match. Otherwise mocks stand in for the world. A file that asserts nothing fails.
ScriptTestResult RunScriptTest(const WorldSetup& setup, const FileSystem& files, const std::string& path);

} // namespace maniple
