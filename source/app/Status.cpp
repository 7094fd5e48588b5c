#include "app/Commands.h"
#include "app/NetworkCommand.h"
#include "core/Text.h"
#include "network/client/ServerQuery.h"
#include "network/protocol/Requests.h"
#include "network/transport/UdpNetwork.h"

namespace maniple
{
namespace
{

void PrepareStatus(const Options&, platform::SandboxPolicy& policy)
{
	policy.usesNetwork = true;
}

int DoStatus(const Options& options)
{
	UdpNetwork network;
	const auto [info, key] = QueryServer(network, ReadServerAddress(options));
	if (options.Has("json"))
	{
		json::object report = protocol::ToJson(info).as_object();
		report["key"] = key;
		for (json::value& seat : report["seats"].as_array())
			seat = {{"player", seat.at("player")}, {"state", seat.at("state")}, {"name", seat.at("name")},
				{"computer", seat.at("computer")}};
		fmt::print("{}\n", SerializeJson(report));
		return 0;
	}
	fmt::print("version: {}\nkey: {}\nmods: {}\n", info.version.c_str(), key,
		Join({info.mods.begin(), info.mods.end()}, ", "));
	if (!info.map.empty())
		fmt::print("map: {}\n", info.map.c_str());
	fmt::print("state: {}\npassword: {}\n",
		info.isPlaying ? fmt::format("playing, at tick {}", info.tick) : "in the lobby",
		info.needsPassword ? "yes" : "no");
	for (const protocol::SeatStatus& seat : info.seats)
	{
		const std::string who = seat.name + seat.computer;
		fmt::print("seat {}: {}{}{}\n", seat.player, seat.state.c_str(), who.empty() ? "" : ", ", who);
	}
	fmt::print("observers: {}\n", info.observers);
	return 0;
}

} // namespace

Subcommand StatusCommand()
{
	return {"status", "ADDRESS:PORT", "Shows what a server is playing: its mods, map, seats and tick.",
		"maniple status 192.168.1.5:20595", JsonOption(), &DoStatus, &PrepareStatus};
}

} // namespace maniple
