#include "game/content/Hotloader.h"

#include "core/Text.h"
#include "game/content/ModChecker.h"

namespace maniple
{
namespace
{

using namespace std::chrono_literals;

/// Seconds without an event, after which an editor is taken to have finished.
constexpr double Quiet = 0.02;

/// Seconds to wait for a file that is open, empty or missing, which is how a file looks in the middle of a save.
constexpr double Patience = 0.5;

} // namespace

Hotloader::Hotloader(FileSystem onDisk, Log reports) :
	seen(std::move(onDisk)), log(std::move(reports)), watcher(seen.ListFolders()),
	// A file may have changed between its reading and the start of the watch.
	sinceEvent(Stopwatch()), sinceFirstEvent(Stopwatch())
{
}

void Hotloader::CatchUp(Match& match)
{
	for (const auto& [path, text] : match.GetFiles().GetChanges())
		if (std::optional<std::string> onDisk = seen.TryRead(path); onDisk != text)
			pending[path] = std::move(onDisk);
	if (!pending.empty())
		Try(match, FileChanges(pending), true);
}

bool Hotloader::Settle(std::chrono::milliseconds timeout)
{
	if (watcher.Wait(sinceEvent ? std::min(timeout, 5ms) : timeout))
	{
		sinceEvent.emplace();
		sinceFirstEvent = sinceFirstEvent.value_or(Stopwatch());
	}
	if (!sinceEvent || !sinceFirstEvent)
		return false;
	// Another file in the folder, such as a log, may never be quiet.
	const bool isOverdue = sinceFirstEvent->Seconds() > (watcher.IsWriteOpen() ? Patience : 3 * Quiet);
	return isOverdue || (sinceEvent->Seconds() >= Quiet && !watcher.IsWriteOpen());
}

bool Hotloader::Poll(Match& match, std::chrono::milliseconds timeout)
{
	if (!Settle(timeout))
		return false;
	const bool isPatient = sinceFirstEvent && sinceFirstEvent->Seconds() <= Patience;
	FileChanges fresh;
	try
	{
		fresh = seen.FindChangesOnDisk();
	}
	catch (const Error& error)
	{
		if (isPatient)
			return false;
		log.report(error.GetDiagnostic());
	}
	if (isPatient &&
		std::ranges::any_of(fresh, [](const auto& change) { return !change.second || change.second->empty(); }))
		return false;
	sinceEvent = sinceFirstEvent = std::nullopt;
	watcher.ForgetOpenWrites();

	seen = seen.With(fresh);
	match.KeepOriginals(fresh);
	for (const auto& [path, text] : fresh)
		pending[path] = text;
	const auto isLoaded = [&](const auto& change) { return match.GetFiles().TryRead(change.first) == change.second; };
	std::erase_if(pending, isLoaded);
	if (fresh.empty() || pending.empty())
		return false;
	std::erase_if(fresh, isLoaded);
	// The new change may mend the earlier ones. If not, they should not hold it up.
	if (pending.size() == fresh.size() || fresh.empty())
		return Try(match, FileChanges(pending), true);
	return Try(match, FileChanges(pending), false) || Try(match, fresh, true);
}

bool Hotloader::Try(Match& match, const FileChanges& changes, bool report)
{
	std::vector<std::string> paths;
	for (const auto& [path, text] : changes)
		paths.push_back(path);
	const Stopwatch watch;
	try
	{
		match.Reload(changes, [&](World& next) { CheckReload(match.GetWorld(), next, changes); });
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		diagnostic.details += fmt::format("\n  {} not reloaded; the old code goes on", Join(paths, ", "));
		if (report)
			log.report(diagnostic);
		return false;
	}
	log.Note(fmt::format(
		"reloaded {} after tick {}, in {:.0f} ms", Join(paths, ", "), match.GetTick(), watch.Seconds() * 1000));
	for (const std::string& path : paths)
		pending.erase(path);
	return true;
}

} // namespace maniple
