#pragma once

#include "app/cli/Subcommand.h"

namespace maniple
{

/// `--allow-read`, `--allow-write` and `--no-sandbox`.
OptionList SandboxOptions();

/// The paths that some options name.
std::vector<platform::Grant> ListGrants(const OptionList& known, const Options& options);

/// For a command's `prepare`. It may hand the process over to the program that has the window.
void PrepareWindow(platform::SandboxPolicy& policy, bool isVisible = true);

/// For a command's `prepare`: a network game, in the window unless it is `--headless`.
void PrepareNetworkGame(const Options& options, platform::SandboxPolicy& policy);

/// For the `prepare` of a command whose operands are files that it reads.
void PrepareOperands(const Options& options, platform::SandboxPolicy& policy);

/// Prepares the command, and enters the sandbox with what it needs.
void EnterCommandSandbox(const Subcommand& command, const Options& options);

} // namespace maniple
