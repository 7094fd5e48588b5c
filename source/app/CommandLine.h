#pragma once

#include <string>
#include <vector>

namespace maniple
{

/// Runs the command that the words after the program's name give, reports any error, and returns the exit status.
/// It leaves the process in the sandbox for good, so call it once, and before any thread is started.
int RunCommandLine(std::vector<std::string> arguments);

} // namespace maniple
