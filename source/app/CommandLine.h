#pragma once

#include <string>
#include <vector>

namespace maniple
{

/// Runs the command that the words after the program's name give, reports any error, and returns the exit status.
int RunCommandLine(std::vector<std::string> arguments);

} // namespace maniple
