#include "network/server/Transfers.h"

#include "core/Files.h"
#include "files/ModPacker.h"
#include "game/storage/SaveFile.h"
#include "network/match/Crypto.h"

namespace maniple
{
namespace
{

std::uintmax_t MeasureOnDisk(const std::filesystem::path& path)
{
	if (!std::filesystem::is_directory(path))
		return std::filesystem::file_size(path);
	std::uintmax_t size = 0;
	std::error_code reportedOnPacking;
	for (const std::filesystem::directory_entry& entry : platform::ListFolder(path, reportedOnPacking))
		if (const std::string name = entry.path().filename().string(); !name.starts_with('.') && name != "node_modules")
			if (entry.is_regular_file() || (entry.is_directory() && !entry.is_symlink()))
				size += MeasureOnDisk(entry.path());
	return size;
}

} // namespace

Transfers::Archive Transfers::Pack(const Mod& mod, std::uint32_t number)
{
	Archive archive{{.mod = number}, nullptr};
	try
	{
		if (MeasureOnDisk(mod.path) > limits::DownloadBytes)
			archive.offer.refusal = fmt::format("it is larger than {} MiB", limits::DownloadBytes >> 20);
		else
			archive.zip = std::make_shared<const std::string>(PackMod(mod).zip);
	}
	catch (const std::runtime_error&)
	{
		// The error's text would reveal the host's folders to a client. The host's user can see it with `maniple pack`.
		archive.offer.refusal = "the host cannot pack it";
	}
	if (archive.zip)
		archive.offer = {number, archive.zip->size(), HashSecurely(*archive.zip), {}};
	return archive;
}

const Transfers::Archive* Transfers::FindArchive(std::uint32_t mod) const
{
	const auto found = archives.find(mod);
	const bool isReady =
		found != archives.end() && found->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
	return isReady ? &found->second.get() : nullptr;
}

void Transfers::SendState(const Peer& peer, const std::shared_ptr<PastState>& state)
{
	std::shared_ptr<const std::string> save = lastState.lock() == state ? lastSave.lock() : nullptr;
	if (!save)
		save = std::make_shared<const std::string>(EncodeSave(state->snapshot));
	lastState = state;
	lastSave = save;
	senders.insert_or_assign(peer.id, protocol::ChunkSender(peer.epoch, save));
}

void Transfers::Handle(Peer& peer, const protocol::ModRequest& request)
{
	peer.RequireState(Peer::State::ComparingMods);
	if (request.mod >= mods.size() || awaitedOffers.contains(peer.id) || senders.contains(peer.id) ||
		!asked[peer.id].emplace(request.mod, request.wantsChunks).second)
		throw Error("it asked for a mod out of turn");
	const Archive* archive = FindArchive(request.mod);
	if (request.wantsChunks)
	{
		const bool wasOffered = offersMods && asked[peer.id].contains({request.mod, false});
		if (!wasOffered || !archive || !archive->zip)
			throw Error("it asked for a mod that was not offered");
		senders.emplace(peer.id, protocol::ChunkSender(request.mod, archive->zip));
	}
	else if (!offersMods)
		peers.Send(peer, protocol::ModOffer{.mod = request.mod, .refusal = "the host offers no downloads"});
	else
	{
		// Pack again after a refusal, because its cause may have passed, as when a file was being replaced.
		if (!archives.contains(request.mod) || (archive && !archive->zip))
			archives[request.mod] = std::async(std::launch::async, &Pack, mods[request.mod], request.mod);
		awaitedOffers[peer.id] = request.mod;
	}
}

void Transfers::Update(double now)
{
	constexpr std::size_t MaxInFlightBytes = 1 << 20;
	for (Peer& peer : peers)
	{
		if (const auto awaited = awaitedOffers.find(peer.id); awaited != awaitedOffers.end())
		{
			peer.lastProgress = now;
			if (const Archive* archive = FindArchive(awaited->second))
			{
				peers.Send(peer, archive->offer);
				awaitedOffers.erase(awaited);
			}
		}
		const auto sender = senders.find(peer.id);
		if (sender == senders.end())
			continue;
		for (std::size_t unsent = peers.GetStatus(peer).unsentBulkBytes;
			 unsent < MaxInFlightBytes && !sender->second.IsDone(); unsent += limits::ChunkBytes)
		{
			peers.Send(peer, sender->second.Next(), Lane::Bulk);
			peer.lastProgress = now;
		}
		if (sender->second.IsDone())
			senders.erase(sender);
	}
}

void Transfers::Forget(PeerId id)
{
	awaitedOffers.erase(id);
	asked.erase(id);
	senders.erase(id);
}

} // namespace maniple
