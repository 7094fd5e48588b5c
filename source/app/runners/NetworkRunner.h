#pragma once

#include "app/setup/Application.h"
#include "network/match/NetworkSession.h"

/// What `host` and `join` have in common.
namespace maniple
{

OptionList NetworkOptionList();

/// Parses the command's only operand, ADDRESS:PORT.
Address ReadServerAddress(const Options& options);

/// Reads the options of `NetworkOptionList`. `hashes` gets the open file of `--hashes`, and must outlive the session.
void ReadNetworkOptions(Application& application, std::optional<OutputFile>& hashes, NetworkOptions& into);

/// Runs a session to its end, with or without a window. Returns the exit status.
int RunNetworkSession(
	Application& application, const std::function<std::unique_ptr<NetworkSession>(const SessionContext&)>& make);

} // namespace maniple
