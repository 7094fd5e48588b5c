#include "app/commands/CommandList.h"

#include "app/setup/SandboxRules.h"

/// Declares and calls `Subcommand NameCommand()`, which the command's own file defines.
#define MANIPLE_SUBCOMMAND(Name) \
	extern Subcommand Name##Command(); \
	commands.push_back(Name##Command())

namespace maniple
{

std::vector<Subcommand> ListCommands()
{
	std::vector<Subcommand> commands;

	// `--help` lists them in this order.
	MANIPLE_SUBCOMMAND(Play);
	MANIPLE_SUBCOMMAND(Host);
	MANIPLE_SUBCOMMAND(Join);
	MANIPLE_SUBCOMMAND(Status);
	MANIPLE_SUBCOMMAND(Mods);
	MANIPLE_SUBCOMMAND(Run);
	MANIPLE_SUBCOMMAND(Replay);
	MANIPLE_SUBCOMMAND(New);
	MANIPLE_SUBCOMMAND(Template);
	MANIPLE_SUBCOMMAND(Types);
	MANIPLE_SUBCOMMAND(Strings);
	MANIPLE_SUBCOMMAND(Check);
	MANIPLE_SUBCOMMAND(Test);
	MANIPLE_SUBCOMMAND(Debug);
	MANIPLE_SUBCOMMAND(Pack);
	MANIPLE_SUBCOMMAND(Dump);
	MANIPLE_SUBCOMMAND(Diff);
	MANIPLE_SUBCOMMAND(Bench);

	for (Subcommand& command : commands)
		if (command.isSandboxed)
			command.options = command.options + SandboxOptions();
	return commands;
}

} // namespace maniple
