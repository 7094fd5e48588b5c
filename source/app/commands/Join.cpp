#include "app/cli/Subcommand.h"
#include "app/runners/NetworkRunner.h"
#include "app/setup/SandboxRules.h"
#include "network/client/ClientSession.h"
#include "network/transport/UdpNetwork.h"

namespace maniple
{
namespace
{

int DoJoin(const Options& options)
{
	JoinOptions join;
	join.address = ReadServerAddress(options);
	options.Integer("threads", 1);
	join.mods = options.All("mod");
	join.token = options.Text("key").value_or("");
	join.observe = options.Has("observe");
	join.download = options.Has("download");
	join.trustsNewKey = options.Has("trust-new-key");
	join.retrySeconds = options.Decimal("retry").value_or(join.retrySeconds);
	const std::uint32_t seat = options.Integer("seat", 1).value_or(0);
	if (seat > MaxPlayers)
		throw UsageError("--seat is at most {}", MaxPlayers);
	if (join.observe && (seat > 0 || !join.token.empty()))
		throw UsageError("--observe takes no seat, so it cannot go with --seat or --key");
	join.seat = static_cast<PlayerId>(seat);
	UdpNetwork network;
	Application application(options);
	std::optional<OutputFile> hashes;
	ReadNetworkOptions(application, hashes, join);
	return RunNetworkSession(application,
		[&](const SessionContext& context) { return std::make_unique<ClientSession>(context, join, network); });
}

} // namespace

Subcommand JoinCommand()
{
	return {.name = "join",
		.arguments = "ADDRESS:PORT",
		.summary = "Joins a network game, in its lobby or under way. Write an IPv6 address as [::1]:20595.",
		.example = "maniple join 192.168.1.5:20595 --name Green",
		.options =
			OptionList{ModsOption("where the local copy of one of the host's mods is"),
				{"observe", nullptr, "watch, and take no seat"}, {"seat", "N", "take this seat, if it is free"},
				{"key", "KEY", "reclaim a seat that you took on another machine"},
				{"download", nullptr, "fetch the mods that this machine lacks from the host"},
				{"retry", "SECONDS", "try this long to come back after a lost connection (default 60)"},
				{"trust-new-key", nullptr, "join although the server's key has changed, and remember the new one"},
				{"threads", "N", "the most threads to use; the results are the same"}} +
			NetworkOptionList() + ScriptOptionList(),
		.run = &DoJoin,
		.prepare = &PrepareNetworkGame};
}

} // namespace maniple
