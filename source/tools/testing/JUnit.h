#pragma once

#include "tools/testing/ScriptTests.h"

namespace maniple
{

/// JUnit's XML, with a suite for each file.
std::string FormatJUnit(const std::vector<ScriptTestResult>& results);

} // namespace maniple
