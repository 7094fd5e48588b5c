#pragma once

#include "game/storage/MatchSaves.h"
#include "network/match/SharedMatch.h"

namespace maniple
{

/// Writes the saves of a network session, and says where.
class NetworkSaves
{
public:
	/// All three must outlive it.
	NetworkSaves(const NetworkOptions& chosen, const UserFiles& folder, const EventReporter& reporter) :
		options(chosen), userFiles(folder), report(reporter)
	{
	}

	/// For each new match.
	void Begin(const Match& match, const std::string& label);

	/// To the chosen file. If there is none or that fails, among the player's own. Returns where; empty if nowhere.
	std::filesystem::path Save(const Snapshot& snapshot);

	/// If one is due and the last is done, starts a save on another thread. One that fails is only reported.
	void Autosave(Match& match);
	void FinishAutosave();

	/// Whether `Save` has failed to write a file.
	bool HasFailed() const { return hasFailed; }

private:
	void ReportSaved(std::uint32_t tick, const std::filesystem::path& path) const;

	const NetworkOptions& options;
	const UserFiles& userFiles;
	const EventReporter& report;
	std::optional<MatchSaves> names;
	std::future<void> autosave;
	std::filesystem::path autosavePath;
	std::uint32_t autosavedTick = 0;
	bool hasFailed = false;
};

} // namespace maniple
