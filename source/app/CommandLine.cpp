#include "app/CommandLine.h"

#include "app/cli/Help.h"
#include "app/commands/CommandList.h"
#include "app/setup/SandboxRules.h"
#include "core/Log.h"
#include "core/Platform.h"
#include "core/Product.h"
#include "core/Text.h"

#include <algorithm>
#include <cstdio>

namespace maniple
{
namespace
{

// Exit statuses.
constexpr int Failed = 1;
constexpr int Misused = 2;

int Execute(const Subcommand& command, std::span<const std::string> arguments)
{
	Options options(command.options, arguments);
	if (const std::optional<std::string> path = options.Text("config"))
		options.ReadConfig(command.options, *path);
	EnterCommandSandbox(command, options);
	return command.run(options);
}

/// Once the command is known, `helpCommand` becomes the command line that shows its help, for usage errors.
int Dispatch(std::vector<std::string> arguments, std::string& helpCommand)
{
	const std::vector<Subcommand> commands = ListCommands();
	std::ranges::replace(arguments, std::string("-h"), std::string("--help"));
	if (arguments.size() == 2 && arguments.front() == "help")
		arguments = {arguments.back(), "--help"};
	if (arguments.empty() || arguments.front() == "--help" || arguments.front() == "help")
	{
		fmt::print(arguments.empty() ? stderr : stdout, "{}", DescribeProgram(commands));
		return arguments.empty() ? Misused : 0;
	}
	if (arguments.front() == "--version" || arguments.front() == "--manual")
	{
		fmt::print("{}", arguments.front() == "--version" ? DescribeVersion() + "\n" : WriteManual(commands));
		return 0;
	}
	std::vector<std::string> names;
	for (const Subcommand& command : commands)
	{
		names.emplace_back(command.name);
		if (arguments.front() != command.name)
			continue;
		helpCommand = fmt::format("{} {} --help", GetProduct().name, command.name);
		if (std::ranges::find(arguments, "--help") == arguments.end())
			return Execute(command, std::span(arguments).subspan(1));
		fmt::print("{}", DescribeCommand(command));
		return 0;
	}
	throw UsageError("there is no command {}{}", Quote(arguments.front()), Suggest(arguments.front(), names));
}

} // namespace

int RunCommandLine(std::vector<std::string> arguments)
{
	platform::SurviveFailedWrites();
	// With no zone set, libzip has the C library look at /etc/localtime for each entry of an archive.
	platform::ForgetTimeZone();
	const Log log = Log::Console();
	std::string helpCommand = fmt::format("{} --help", GetProduct().name);
	try
	{
		const int status = Dispatch(std::move(arguments), helpCommand);
		if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
			throw Error("cannot write the output; is the disk full?");
		return status;
	}
	catch (const UsageError& error)
	{
		log.Report({Severity::Error, {}, error.GetDiagnostic().message, fmt::format("\n  see `{}`", helpCommand)});
		return Misused;
	}
	catch (const Error& error)
	{
		log.Report(error.GetDiagnostic());
	}
	catch (const std::bad_alloc&)
	{
		log.Report({Severity::Error, {}, "out of memory", {}});
	}
	catch (const std::exception& error)
	{
		log.Report({Severity::Error, {}, error.what(), {}});
	}
	return Failed;
}

} // namespace maniple
