#include "app/cli/Subcommand.h"
#include "app/runners/NetworkRunner.h"
#include "app/setup/SandboxRules.h"
#include "core/Text.h"
#include "network/server/HostSession.h"
#include "network/transport/UdpNetwork.h"

#include <boost/algorithm/string/split.hpp>

namespace maniple
{
namespace
{

void ReadRotation(const Options& options, HostOptions& host)
{
	if (const std::optional<std::string> list = options.Text("maps"))
		boost::split(host.maps, *list, [](char each) { return each == ','; });
	for (std::string& map : host.maps)
		if ((map = std::string(Trim(map))).empty())
			throw UsageError("--maps needs names with commas between them");
	if (options.Has("maps") && options.Has("map"))
		throw UsageError("give --map or --maps, and not both");
	host.matches = options.Integer("matches").value_or(host.maps.empty() ? 1 : 0);
	if (options.Has("load") && (options.Has("maps") || host.matches != 1))
		throw UsageError("--maps and --matches cannot go with --load: a save is one match");
}

int DoHost(const Options& options)
{
	options.RequireNoOperands();
	HostOptions host;
	const std::uint32_t port = options.Integer("port").value_or(host.address.port);
	const std::uint32_t joiners = options.Integer("players").value_or(1);
	if (port > UINT16_MAX || joiners > MaxPlayers)
		throw UsageError("--port is at most 65535, and --players at most {}", MaxPlayers);
	host.address = {options.Text("bind").value_or(host.address.host), static_cast<std::uint16_t>(port)};
	host.joiners = static_cast<PlayerId>(joiners);
	host.dedicated = options.Has("headless") || options.Has("dedicated");
	host.watch = options.Has("watch");
	host.announce = options.Has("announce") || !options.Has("headless");
	host.stopOnDesync = options.ChoosesAlternative("on-desync", "repair", "stop");
	host.waitForDropped = options.ChoosesAlternative("on-drop", "continue", "wait");
	host.stopOnError = options.ChoosesAlternative("on-error", "continue", "stop");
	if (host.stopOnError && options.Has("keep-going"))
		throw UsageError("--keep-going cannot go with --on-error stop");
	host.upnp = options.Has("upnp");
	host.offersDownloads = !options.Has("no-downloads");
	ReadRotation(options, host);
	host.maxRepairs = options.Integer("repairs").value_or(host.maxRepairs);
	host.speed = options.Text("speed") == "max" ? FullSpeed : options.Integer("speed", 1).value_or(100);
	host.autosaveTicks = options.Integer("autosave", 1).value_or(0);
	host.reports = options.Text("reports").value_or("");
	host.name = "Host";
	UdpNetwork network;
	Application application(options);
	std::optional<OutputFile> hashes;
	ReadNetworkOptions(application, hashes, host);
	host.attributes = ReadAttributes(options);
	const FileSystem files = application.FindMatchFiles(host.saved);
	return RunNetworkSession(application,
		[&](const SessionContext& context) { return std::make_unique<HostSession>(context, host, files, network); });
}

} // namespace

Subcommand HostCommand()
{
	return {.name = "host",
		.arguments = "(--mod M... | --load SAVE) --port P --players N",
		.summary = "Hosts a network game. With --headless, the host has no seat.",
		.example = "maniple host --mod invaders --port 20595 --players 2 --headless",
		.options =
			OptionList{{"port", "P", "the UDP port (default 20595; 0 for any free one)"},
				{"players", "N", "how many join (default 1)"},
				{"bind", "ADDRESS", "listen only there (default: all IPv4 and IPv6 addresses)"},
				{"upnp", nullptr, "ask the router to open the port"},
				{"config", "FILE", "read options from this file, as lines of `name = value`; the command line wins"},
				{"dedicated", nullptr, "open a window, but take no seat"},
				{"announce", nullptr, "with --headless, show the game on the local network, as a window does"},
				{"maps", "A,B,...", "play these maps in turn, with the lobby between them"},
				{"matches", "N", "exit after this many matches; 0 for never (default 1, and 0 with --maps)"},
				{"no-downloads", nullptr, "send nobody the mods"},
				{"speed", "PERCENT", "the speed to start at, or max"},
				{"watch", nullptr, "send saved scripts and templates to every machine"},
				{"autosave", "TICKS", "save this often, to --save or among your own files"},
				{"on-desync", "WHAT", "repair (default) or stop"},
				{"on-drop", "WHAT", "continue (default) or wait for a dropped player"},
				{"on-error", "WHAT", "continue (default) or stop at a script error"},
				{"repairs", "N", "drop a machine that needs more than this many in 1,000 ticks (default 3)"},
				{"reports", "FOLDER", "write desync reports here, and not among your own files", false,
					PathUse::OutputFolder}} +
			NetworkOptionList() + MatchOptions() + AddOnsOption(),
		.run = &DoHost,
		.prepare = &PrepareNetworkGame};
}

} // namespace maniple
