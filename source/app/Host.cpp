#include "app/Commands.h"
#include "app/NetworkCommand.h"
#include "core/Text.h"
#include "network/HostSession.h"

namespace maniple
{
namespace
{

/// Whether the option has the second of its two values. The first is its default.
bool Chooses(const Options& options, const char* name, const char* first, const char* second)
{
	const std::string value = options.Text(name).value_or(first);
	if (value != first && value != second)
		throw UsageError("--{} must be {} or {}, not {}", name, first, second, Quote(value));
	return value == second;
}

int DoHost(const Options& options)
{
	options.Operands({}, 0);
	HostOptions host;
	const std::uint32_t port = options.Whole("port").value_or(host.address.port);
	const std::uint32_t joiners = options.Whole("players").value_or(1);
	if (port > UINT16_MAX || joiners > limits::Players)
		throw UsageError("--port is at most 65535, and --players at most {}", limits::Players);
	host.address = {options.Text("bind").value_or(host.address.host), static_cast<std::uint16_t>(port)};
	host.joiners = static_cast<PlayerId>(joiners);
	host.dedicated = options.Has("headless") || options.Has("dedicated");
	host.watch = options.Has("watch");
	host.announce = options.Has("announce") || !options.Has("headless");
	host.stopOnDesync = Chooses(options, "on-desync", "repair", "stop");
	host.waitForDropped = Chooses(options, "on-drop", "continue", "wait");
	host.mostRepairs = options.Whole("repairs").value_or(host.mostRepairs);
	host.speed = options.Text("speed") == "max" ? NetworkSession::FullSpeed : options.Whole("speed", 1).value_or(100);
	host.autosaveTicks = options.Whole("autosave", 1).value_or(0);
	host.reports = options.Text("reports").value_or("");
	host.name = "Host";
	Application application(options);
	std::optional<OutputFile> hashes;
	ReadNetworkOptions(application, hashes, host);
	host.attributes = ReadAttributes(options);
	const FileSystem files = application.FindMatchFiles(host.saved);
	return RunNetworkSession(application,
		[&](const SessionContext& context) { return std::make_unique<HostSession>(context, host, files); });
}

} // namespace

Subcommand HostCommand()
{
	return {"host", "(--mod M... | --load SAVE) --port P --players N",
		"Hosts a network game. With --headless, the host has no seat.",
		"maniple host --mod invaders --port 20595 --players 2 --headless",
		OptionList{{"port", "P", "the UDP port (default 20595; 0 for any free one)"},
			{"players", "N", "how many join (default 1)"},
			{"bind", "ADDRESS", "listen only there (default: all addresses)"},
			{"dedicated", nullptr, "open a window, but take no seat"},
			{"announce", nullptr, "with --headless, show the game on the local network, as a window does"},
			{"speed", "PERCENT", "the speed to start at, or max"},
			{"watch", nullptr, "send saved scripts and templates to every machine"},
			{"autosave", "TICKS", "save this often, to --save or among your own files"},
			{"on-desync", "WHAT", "repair (default) or stop"},
			{"on-drop", "WHAT", "continue (default) or wait for a dropped player"},
			{"repairs", "N", "stop when a machine needs more than this many in 1,000 ticks (default 3)"},
			{"reports", "FOLDER", "write desync reports here, and not among your own files"}} +
			NetworkOptionList() + MatchOptions(),
		&DoHost};
}

} // namespace maniple
