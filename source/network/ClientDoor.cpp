// How a client gets its seat: the other side of HostDoor.cpp.

#include "files/Disk.h"
#include "network/ClientSession.h"
#include "network/Secrets.h"

namespace maniple
{

std::filesystem::path ClientSession::KeyPath(PlayerId player) const
{
	return context.userFiles.PathOf("seats", fmt::format("{}-{}-{}.key", join.address.host, join.address.port, player));
}

void ClientSession::AskForSeat(const Control& challenge)
{
	json::array keys;
	if (!join.key.empty())
		keys.emplace_back(join.key);
	for (PlayerId player = 1; player <= limits::Players && join.key.empty(); ++player)
		if (std::error_code ignored; std::filesystem::exists(KeyPath(player), ignored))
			keys.emplace_back(ToPlainText(ReadFile(KeyPath(player)), 64));
	const std::string proof = challenge.Flag("password")
		? Prove(StretchPassword(options.password, challenge.Text("salt")), challenge.Text("challenge"))
		: "";
	Tell({{"type", "request"}, {"proof", proof}, {"observe", join.observe}, {"keys", keys},
		{"insist", !join.key.empty()}});
}

void ClientSession::CheckContent(const Control& content)
{
	files =
		FindStampedMods(context.finder, StampsFromJson(content.Get("mods")), join.mods, "the host", context.setup.log);
	// The host refuses, so that both logs have the list.
	Tell({{"type", "content"}, {"differences", CompareWithHost(content.Get("content"), *files)}});
}

void ClientSession::TakeSeat(const Control& message)
{
	seat = static_cast<PlayerId>(std::min<std::uint32_t>(message.Whole("seat"), limits::Players));
	hostWatches = message.Flag("watch");
	const std::string key = message.Text("key");
	Report("seat",
		fmt::format("joined as {}{}", DescribeSeat(seat),
			seat > 0 && options.headless ? "; to rejoin from elsewhere, add --key " + key : ""),
		{{"player", seat}, {"key", key}});
	if (hostWatches)
		Report("watch", "the host has --watch on: scripts that it edits will run on this machine too");
	try
	{
		if (seat > 0)
			WriteFileAtomically(KeyPath(seat), key);
	}
	catch (const Error& error)
	{
		Report("note", fmt::format("the seat's key is not kept: {}", error.what()));
	}
	if (options.headless && seat > 0)
		Tell({{"type", "ready"}, {"ready", true}});
}

} // namespace maniple
