#pragma once

#include "app/cli/Options.h"
#include "core/Sandbox.h"

namespace maniple
{

/// A command of the program, such as the `run` of `maniple run`. Each is defined by a function `NameCommand` in a file
/// of its own in app/commands/, and has one line in app/commands/CommandList.cpp.
struct Subcommand
{
	const char* name;
	const char* arguments; ///< What follows the name in the usage line of `--help`.
	const char* summary; ///< One line, for the list of commands.
	const char* example; ///< A whole command line, starting with `maniple`.
	OptionList options;

	/// Does the work, and returns the exit status. A `UsageError` ends the program with status 2, any other `Error`
	/// with status 1.
	int (*run)(const Options& options);

	/// Runs before the sandbox is entered, and adds what the command needs beyond the paths that its options name.
	void (*prepare)(const Options& options, platform::SandboxPolicy& policy) = nullptr;

	/// False only for a command that runs no script of the user's, and needs what the sandbox forbids.
	bool isSandboxed = true;
};

} // namespace maniple
