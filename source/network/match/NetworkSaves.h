#pragma once

#include "game/storage/MatchSaves.h"
#include "network/match/SharedMatch.h"

namespace maniple
{

/// Writes the saves and autosaves of a network session, and reports where they went.
class NetworkSaves
{
public:
	/// The arguments must outlive this object.
	NetworkSaves(const NetworkOptions& chosen, const UserFiles& folder, const EventReporter& reporter) :
		options(chosen), userFiles(folder), report(reporter)
	{
	}

	/// Call this for each new match. `label` goes into the names of its saves.
	void Begin(const Match& match, const std::string& label);

	/// Writes to `options.save`, or to the user's own folder if that is unset or fails. Returns the path; empty if
	/// nothing could be written.
	std::filesystem::path Save(const Snapshot& snapshot);

	/// Starts an autosave on another thread, if one is due and none is running. A failure is reported, and the match
	/// goes on.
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
