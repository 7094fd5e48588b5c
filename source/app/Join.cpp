#include "app/Commands.h"
#include "app/NetworkCommand.h"
#include "network/ClientSession.h"

namespace maniple
{
namespace
{

int DoJoin(const Options& options)
{
	JoinOptions join;
	try
	{
		join.address = ParseAddress(options.Operands({"ADDRESS:PORT"}, 1).front());
	}
	catch (const Error& error)
	{
		throw UsageError(error.GetDiagnostic());
	}
	options.Whole("threads", 1);
	join.mods = options.All("mod");
	join.key = options.Text("key").value_or("");
	join.observe = options.Has("observe");
	Application application(options);
	std::optional<OutputFile> hashes;
	ReadNetworkOptions(application, hashes, join);
	return RunNetworkSession(
		application, [&](const SessionContext& context) { return std::make_unique<ClientSession>(context, join); });
}

} // namespace

Subcommand JoinCommand()
{
	return {"join", "ADDRESS:PORT", "Joins a network game, in its lobby or under way.",
		"maniple join 192.168.1.5:20595 --name Green",
		OptionList{{"mod", "M", "where the local copy of one of the host's mods is", true},
			{"observe", nullptr, "watch, and take no seat"},
			{"key", "KEY", "reclaim a seat; a key that this user was given is tried by itself"},
			{"threads", "N", "the most threads to use; the results are the same"}} +
			NetworkOptionList() + ScriptOptionList(),
		&DoJoin};
}

} // namespace maniple
