#pragma once

#include "game/session/SessionContext.h"
#include "network/client/JoinOptions.h"
#include "network/match/EventReporter.h"
#include "network/protocol/Chunks.h"

namespace maniple
{

using SendToHost = std::function<void(const protocol::ClientMessage&)>;

/// Finds this machine's copies of the host's mods, and fetches those that it lacks. It ends by sending the
/// `ContentReport`. A `Handle` throws if the host sends what was not asked for or promised.
class Downloads
{
public:
	/// The first three must outlive it. A host on this machine `isLocal`, and may say where its own copies are.
	Downloads(const JoinOptions& chosen, const SessionContext& given, const EventReporter& reporter, SendToHost sender,
		protocol::Content needed, bool isLocal);

	void Handle(const protocol::ModOffer& offered);
	void Handle(const protocol::Chunk& chunk);

	/// Answers the question with yes, for this mod and the rest.
	void Accept();

	bool IsDone() const { return !current; }

	/// Once it is done; nothing if they cannot be opened.
	const std::optional<FileSystem>& GetFiles() const { return files; }

	/// While it waits for `Accept`: the mod's `name` and `bytes`. Else null.
	json::value GetQuestion() const;

	/// From 0 to 1, while a mod is coming.
	std::optional<double> GetProgress() const;

private:
	struct Copy
	{
		std::string reference; ///< As for `--mod`. Empty if there is none.
		bool isSettled = false; ///< The user has named it, or the host has been asked.
	};

	void Locate(bool isLocal);
	std::string Compare();
	std::optional<std::uint32_t> ChooseNext(bool differs) const;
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
	std::string advice;
};

/// Draws a bar on the console for each quarter that a transfer passes.
void ReportProgress(const EventReporter& report, const std::string& what, double before, double now);

} // namespace maniple
