// How a client gets its seat: the other side of HostDoor.cpp.

#include "core/Text.h"
#include "network/ClientSession.h"
#include "network/Content.h"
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
	constexpr std::size_t MostListed = 20;
	if (!content.Get("files").is_object())
		throw DamagedData("the host listed no files");
	files =
		FindStampedMods(context.finder, StampsFromJson(content.Get("mods")), join.mods, "the host", context.setup.log);
	std::vector<std::string> differences = CompareContent(content.Get("files").get_object(), ListContent(*files));
	if (Rules(*files, {}).GetTickMs() != content.Whole("tickMs"))
		differences.emplace_back("mod.json differs in tickMs");
	if (const std::size_t count = differences.size(); count > MostListed)
	{
		differences.resize(MostListed);
		differences.push_back(fmt::format("and {} more", count - MostListed));
	}
	// The host refuses, so that both logs have the list.
	Tell({{"type", "content"}, {"differences", Join(differences, "; ")}});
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
