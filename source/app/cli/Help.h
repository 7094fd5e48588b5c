#pragma once

#include "app/cli/Subcommand.h"

namespace maniple
{

/// What `--version`, `--help` and `COMMAND --help` print.
std::string DescribeVersion();
std::string DescribeProgram(const std::vector<Subcommand>& commands);
std::string DescribeCommand(const Subcommand& command);

/// The help of the program and of every command as a man page, for `--manual`.
std::string WriteManual(const std::vector<Subcommand>& commands);

} // namespace maniple
