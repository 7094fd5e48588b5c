#pragma once

#include "app/Options.h"
#include "core/Sandbox.h"

namespace maniple
{

/// One of the words after `maniple`.
struct Subcommand
{
	const char* name;
	const char* arguments;
	const char* summary;
	const char* example;
	OptionList options;

	/// Returns the exit status.
	int (*run)(const Options& options);

	/// Runs before the sandbox is entered, and adds what the command needs beyond the paths that its options name.
	void (*prepare)(const Options& options, platform::SandboxPolicy& policy) = nullptr;

	bool isSandboxed = true;
};

Subcommand BenchCommand();
Subcommand CheckCommand();
Subcommand DebugCommand();
Subcommand DiffCommand();
Subcommand DumpCommand();
Subcommand HostCommand();
Subcommand JoinCommand();
Subcommand NewCommand();
Subcommand PackCommand();
Subcommand PlayCommand();
Subcommand ReplayCommand();
Subcommand RunCommand();
Subcommand StatusCommand();
Subcommand TemplateCommand();
Subcommand TestCommand();
Subcommand TypesCommand();

} // namespace maniple
