#pragma once

#include "script/heap/Constants.h"
#include "script/state/Journal.h"

namespace maniple
{

/// The first section has `variables` and `objects`, each by path. The second has what ties them to the components. The
/// entries of weak maps follow in numbered sections, because each can make more keys reachable.
constexpr std::string_view LinksSection = "@Scripts.links";
constexpr std::string_view WeakSection = "@Scripts.weak";

/// Whether the engine has made this function for a tool. One that stands in for a script's has that as its prototype.
bool IsToolFunction(const RealmScope& scope, JS::HandleValue value);

struct ScriptState::Internals
{
	Internals(Realm& owner, Log target, ReadFile reader) :
		realm(owner), log(std::move(target)), readFile(std::move(reader)), heap(realm), paths(heap), constants(realm),
		journal(realm, heap, paths, components)
	{
	}

	/// What a node holds now, without what tools have put there, such as a test's assertions or a profiler's probes.
	void ReadNow(const RealmScope& scope, const LoadTimeHeap::Node& node, Content& content);

	/// The script that declares what a path begins with; empty if none seems to.
	std::string FindScript(std::string_view path) const;

	Realm& realm;
	const Log log;
	const ReadFile readFile;
	ScriptValue components;
	LoadTimeHeap heap;
	HeapPaths paths;
	Constants constants;
	Journal journal;
	std::deque<ScriptValue> waitingJobs; ///< Those from before the journal began.
	std::size_t journalSize = 0;
	std::string setUpVersion;

	/// The digest of each data file that was read after `Capture`, by the script that read it and the file.
	std::map<std::pair<std::string, std::string>, std::string> reads;

	/// Saved state whose path is gone, by the key of its table and its path.
	std::map<std::pair<std::string, std::string>, ScriptValue> orphans;

	/// Empty objects that stand for those whose path is gone, and are saved as that path again.
	Named lost;
};

} // namespace maniple
