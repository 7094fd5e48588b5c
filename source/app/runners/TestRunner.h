#pragma once

#include "app/setup/Application.h"

namespace maniple
{

/// Runs the tests whose paths have `filter` in them, and reports as the options of `test` say. Returns the exit status.
int RunTests(Application& application, const WorldSetup& setup, const FileSystem& files, const std::string& filter);

} // namespace maniple
