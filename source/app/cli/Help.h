#pragma once

#include "app/cli/Subcommand.h"

namespace maniple
{

/// What `--version`, `--help` and `COMMAND --help` print.
std::string DescribeVersion();
std::string DescribeProgram(const std::vector<Subcommand>& commands);
std::string DescribeCommand(const Subcommand& command);

/// All of that as a man page.
std::string WriteManual(const std::vector<Subcommand>& commands);

} // namespace maniple
