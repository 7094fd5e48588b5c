#pragma once

#include "script/heap/Constants.h"
#include "script/state/HashCache.h"
#include "script/state/Journal.h"

namespace maniple
{

/// `ScriptsSection` has `variables` and `objects`, each by path. `LinksSection` has what ties them to the components.
/// The entries of weak maps follow in numbered `WeakSection`s, because each can make more keys reachable.
constexpr std::string_view LinksSection = "@Scripts.links";
constexpr std::string_view WeakSection = "@Scripts.weak";

/// The class in a save of what stands in a component for an object that `LinksSection` describes.
constexpr std::string_view StandInClass = "StandIn";

/// The text of a script's function, and else the object's kind. It is the same on every machine, and after a load.
JSString* DescribeStandIn(const RealmScope& scope, JS::HandleObject object);

/// Whether a value is a function that the engine has made for a tool. If it wraps a script's function, that function is
/// its prototype.
bool IsToolFunction(const RealmScope& scope, JS::HandleValue value);

struct ScriptState::Internals
{
	Internals(Realm& owner, Log target, ReadFile reader) :
		realm(owner), log(std::move(target)), readFile(std::move(reader)), heap(realm), paths(heap), constants(realm),
		journal(realm, heap, paths, components)
	{
	}

	/// What a node holds now, without what tools have put there, such as a test's assertions or a profiler's probes.
	void ReadNow(const RealmScope& scope, const LoadTimeHeap::Node& node, ObjectSnapshot& snapshot);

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
	std::deque<ScriptValue> waitingJobs; ///< The promise jobs that were queued before the journal began.
	std::size_t journalSize = 0;
	std::string setUpVersion;
	bool wasHashed = false;
	std::unique_ptr<HashCache> hashCache; ///< Made at the second hash, so that a single one pays nothing for it.
	bool ranksByNumber = false; ///< The last save had a weak entry whose place depends on the numbers of all objects.

	/// The digest of each data file that was read after `Capture`, by the script that read it and the file.
	std::map<std::pair<std::string, std::string>, std::string> reads;

	/// Saved state whose path is gone, by the key of its table and its path.
	std::map<std::pair<std::string, std::string>, ScriptValue> orphans;

	/// Empty objects that stand in for objects whose path is gone, and are saved as that path again.
	Named placeholders;
};

} // namespace maniple
