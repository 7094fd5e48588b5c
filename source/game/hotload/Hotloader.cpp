#include "game/hotload/Hotloader.h"

#include "core/Text.h"
#include "game/content/ModChecker.h"
#include "game/hotload/DeletedTemplates.h"
#include "game/hotload/StateLoss.h"

namespace maniple
{
namespace
{

using namespace std::chrono_literals;

/// An editor is taken to have finished saving after this long with no file event.
constexpr double DebounceSeconds = 0.02;

/// How long other changes wait for a file that is open, empty or missing.
constexpr double WriteTimeoutSeconds = 0.5;

/// A file that stays empty or missing for this long is taken to be so on purpose.
constexpr double DeletionDelaySeconds = 4;

/// `RestartWatch` reports changes to the files that cannot be reloaded.
bool CanBeReloaded(std::string_view path)
{
	return path != "mod.json" && (!path.starts_with("maps/") || IsRuleFile(path));
}

std::set<std::string> PathsOf(const FileChanges& changes)
{
	std::set<std::string> paths;
	for (const auto& [path, text] : changes)
		paths.insert(path);
	return paths;
}

} // namespace

Hotloader::Hotloader(FileSystem onDisk, Log reports) :
	seen(std::move(onDisk)), log(std::move(reports)), watcher(seen.ListFolders()), loose(ListLooseFiles()),
	// A file may have changed between its reading and the start of the watch.
	sinceEvent(Stopwatch()), sinceFirstEvent(Stopwatch())
{
}

void Hotloader::CatchUp(Match& match)
{
	restartWatch.emplace(match.GetWorld());
	for (const auto& [path, text] : match.GetFiles().GetChanges())
		if (std::optional<std::string> onDisk = seen.TryReadUnpatched(path); onDisk != text)
			pending[path] = std::move(onDisk);
	ReloadFirstThatLoads(match, {PathsOf(pending)});
}

bool Hotloader::WaitForQuiet(std::chrono::milliseconds timeout)
{
	if (watcher.Wait(sinceEvent ? std::min(timeout, 5ms) : timeout))
	{
		sinceEvent.emplace();
		sinceFirstEvent = sinceFirstEvent.value_or(Stopwatch());
	}
	if (!sinceEvent || !sinceFirstEvent)
		return false;
	// Another file in the folder, such as a log, may never be quiet.
	const bool isOverdue =
		sinceFirstEvent->Seconds() > (watcher.IsWriteOpen() ? WriteTimeoutSeconds : 3 * DebounceSeconds);
	return isOverdue || (sinceEvent->Seconds() >= DebounceSeconds && !watcher.IsWriteOpen());
}

bool Hotloader::Poll(Match& match, std::chrono::milliseconds timeout)
{
	if (!restartWatch)
		restartWatch.emplace(match.GetWorld());
	if (!WaitForQuiet(timeout))
		return !sinceEvent && !awaited.empty() && sinceAbsence.Seconds() > DeletionDelaySeconds &&
			ReloadDeletions(match);
	const std::optional<Paths> fresh = Scan(match);
	if (!fresh)
		return false;
	sinceEvent = sinceFirstEvent = std::nullopt;
	watcher.ForgetOpenWrites();
	restartWatch->Report(log);
	return !fresh->empty() && ReloadEdits(match, *fresh);
}

Hotloader::LooseFiles Hotloader::ListLooseFiles() const
{
	LooseFiles files;
	for (const Mod& mod : seen.GetMods())
		for (const auto& source : mod.sources)
			if (!source->GetFolder().empty())
				for (std::string& path : source->List())
					if (IsRuleFile(path))
						files.emplace(std::move(path), source.get());
	return files;
}

std::optional<Hotloader::Paths> Hotloader::Scan(Match& match)
{
	const bool mayWaitLonger = sinceFirstEvent && sinceFirstEvent->Seconds() <= WriteTimeoutSeconds;
	FileChanges fresh;
	LooseFiles present;
	try
	{
		present = ListLooseFiles();
		fresh = seen.FindChangesOnDisk();
		// If files came or went meanwhile, `present` and `fresh` describe different moments.
		if (present != ListLooseFiles())
			return std::nullopt;
	}
	catch (const Error& error)
	{
		if (mayWaitLonger)
			return std::nullopt;
		log.Report(error.GetDiagnostic());
		return Paths();
	}
	catch (const std::filesystem::filesystem_error&)
	{
		// A folder has gone while it was listed.
		return mayWaitLonger ? std::nullopt : std::optional(Paths());
	}
	// While a file is missing, an earlier mod's file with that path takes its place, which would look like an edit.
	Paths gone;
	for (const auto& file : loose)
		if (!present.contains(file) && fresh.contains(file.first))
			gone.insert(file.first);
	for (const auto& [path, text] : fresh)
		if (!text || text->empty())
			gone.insert(path);
	if (mayWaitLonger && !gone.empty())
		return std::nullopt;

	loose = std::move(present);
	seen = seen.With(fresh);
	match.KeepOriginals(fresh);
	for (const auto& [path, text] : fresh)
	{
		pending.erase(path);
		absent.erase(path);
		awaited.erase(path);
		if (!CanBeReloaded(path) || match.GetFiles().TryReadUnpatched(path) == text)
			continue;
		pending[path] = text;
		if (gone.contains(path))
		{
			absent.insert(path);
			awaited.insert(path);
		}
	}
	// For as long as files go on changing, a checkout or a copy may be under way.
	if (!fresh.empty())
		sinceAbsence = {};
	return PathsOf(fresh);
}

bool Hotloader::ReloadEdits(Match& match, const Paths& fresh)
{
	Paths edits = PathsOf(pending);
	std::erase_if(edits, [&](const std::string& path) {
		// A renamed script must not run under both names.
		const auto isRenamed = [&](const auto& other) {
			return !match.GetFiles().Exists(other.first) && other.second == match.GetFiles().TryReadUnpatched(path);
		};
		return absent.contains(path) && std::ranges::none_of(pending, isRenamed);
	});
	if (edits.empty())
		return false;
	Paths overdue = PathsOf(pending);
	std::erase_if(overdue, [&](const std::string& path) { return awaited.contains(path) && !edits.contains(path); });
	Paths latest = edits;
	std::erase_if(latest, [&](const std::string& path) { return !fresh.contains(path); });
	// The latest change may fix earlier ones that failed, or may need the pending deletions, so larger sets are tried
	// first. It is tried alone last, so that a broken file does not block it.
	return ReloadFirstThatLoads(match, {overdue, edits, PathsOf(pending), latest.empty() ? edits : latest});
}

bool Hotloader::ReloadDeletions(Match& match)
{
	// If the whole folder of a mod is missing, the mod is being replaced, and its files will come back.
	std::error_code missing;
	for (const std::filesystem::path& folder : seen.ListFolders())
		if (!std::filesystem::exists(folder, missing))
		{
			sinceAbsence = {};
			return false;
		}
	return ReloadFirstThatLoads(match, {PathsOf(pending), absent, std::exchange(awaited, {})});
}

bool Hotloader::ReloadFirstThatLoads(Match& match, std::vector<Paths> choices)
{
	std::erase(choices, Paths());
	for (auto choice = choices.begin(); choice != choices.end(); ++choice)
		if (std::find(choices.begin(), choice, *choice) == choice &&
			TryReload(match, *choice, *choice == choices.back()))
			return true;
	return false;
}

bool Hotloader::TryReload(Match& match, const Paths& paths, bool report)
{
	FileChanges changes;
	Paths gone;
	for (const std::string& path : paths)
	{
		changes.emplace(path, pending.at(path));
		if (absent.contains(path))
			gone.insert(path);
	}
	const std::string list = Join({paths.begin(), paths.end()}, ", ");
	const Stopwatch watch;
	try
	{
		RequireDeletedTemplatesUnused(match.GetWorld(), changes);
		RequireNoStateIn(match.GetWorld(), gone, changes);
		match.Reload(changes, [&](World& next) {
			if (!gone.empty())
				RequireNothingLost(match.GetWorld(), next);
			CheckReload(match.GetWorld(), next, changes);
		});
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		diagnostic.details += fmt::format("\n  {} not reloaded; the old code goes on", list);
		if (report)
			log.Report(diagnostic);
		return false;
	}
	log.Note(fmt::format("reloaded {} after tick {}, in {:.0f} ms", list, match.GetTick(), watch.Seconds() * 1000));
	for (const std::string& path : paths)
	{
		pending.erase(path);
		absent.erase(path);
		awaited.erase(path);
	}
	return true;
}

} // namespace maniple
