#pragma once

#include "game/session/SessionContext.h"
#include "network/client/JoinOptions.h"
#include "network/match/EventReporter.h"
#include "network/protocol/Chunks.h"

namespace maniple
{

using SendToHost = std::function<void(const protocol::ClientMessage&)>;

/// Finds this machine's copies of the host's mods, and downloads those that are missing or differ. It ends by sending
/// the `ContentReport`. `Handle` throws if the host sends something that was not asked for, or breaks its offer.
class Downloads
{
public:
	/// `chosen`, `given` and `reporter` must outlive this object. `isLocal` says that the host is on this machine, so
	/// its own copies of the mods can be used.
	Downloads(const JoinOptions& chosen, const SessionContext& given, const EventReporter& reporter, SendToHost sender,
		protocol::Content needed, bool isLocal);

	void Handle(const protocol::ModOffer& offered);
	void Handle(const protocol::Chunk& chunk);

	/// The user agrees to the download that `GetQuestion` describes, and to all later ones.
	void Accept();

	bool IsDone() const { return !current; }

	/// The mods to play with, once `IsDone`. Nothing if they cannot be opened.
	const std::optional<FileSystem>& GetFiles() const { return files; }

	/// The `name` and `bytes` of the mod that waits for `Accept`; null if none does.
	json::value GetQuestion() const;

	/// From 0 to 1, while a mod is coming.
	std::optional<double> GetProgress() const;

private:
	struct Copy
	{
		std::string reference; ///< A name or path, as `--mod` takes; empty if there is no copy.
		bool isSettled = false; ///< The user chose this copy, or the host has been asked for it.
	};

	void Locate(bool isLocal);
	std::string Compare();

	/// The mod to ask the host for: a missing one first, then one whose hashes differ, then any other.
	std::optional<std::uint32_t> ChooseNext(bool differs) const;

	/// Asks for the next mod, or sends the `ContentReport` if there is none left.
	void Proceed();
	std::filesystem::path GetPath() const;
	void Use(const std::filesystem::path& path);

	const JoinOptions& join;
	const SessionContext& context;
	const EventReporter& report;
	const SendToHost send;
	const protocol::Content content;
	std::vector<Copy> copies; ///< One for each of the host's mods, and then the user's own add-ons.
	std::optional<FileSystem> files;
	std::optional<std::uint32_t> current; ///< The mod that the host has been asked about.
	std::optional<protocol::ModOffer> offer;
	protocol::ChunkReceiver received;
	bool isAccepted;
	std::uint64_t fetchedBytes = 0;
	std::string advice; ///< What to tell the user if the mods still differ at the end.
};

/// Reports a progress bar each time a transfer passes another quarter. `before` and `now` are from 0 to 1.
void ReportProgress(const EventReporter& report, const std::string& what, double before, double now);

} // namespace maniple
