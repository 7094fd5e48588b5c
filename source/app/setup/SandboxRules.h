#pragma once

#include "app/cli/Subcommand.h"
#include "files/UserModFolder.h"

namespace maniple
{

/// `--allow-read`, `--allow-write` and `--no-sandbox`.
OptionList SandboxOptions();

/// A grant for each path that the options name, according to the option's `PathUse`.
std::vector<platform::Grant> ListGrants(const OptionList& known, const Options& options);

/// Lets the process read which add-ons are enabled, and perhaps change that.
void AllowEnabledMods(platform::SandboxPolicy& policy, bool toWrite);

/// Has the broker install and remove mods on request. The process itself still cannot write among them.
void AllowInstalling(platform::SandboxPolicy& policy, UserModFolder::Disposal disposal);

/// For the `prepare` of a command that draws. It may restart the process as the program that has the window.
void PrepareWindow(platform::SandboxPolicy& policy, bool isVisible = true);

/// For a command's `prepare`: a network game, in the window unless it is `--headless`.
void PrepareNetworkGame(const Options& options, platform::SandboxPolicy& policy);

/// For the `prepare` of a command whose operands are files that it reads.
void PrepareOperands(const Options& options, platform::SandboxPolicy& policy);

/// Runs the command's `prepare`, and then enters the sandbox with what the command needs, unless it runs outside the
/// sandbox.
void EnterCommandSandbox(const Subcommand& command, const Options& options);

} // namespace maniple
