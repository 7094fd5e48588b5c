#pragma once

#include "core/TaskPool.h"
#include "script/state/MemoryWatch.h"
#include "script/state/PageExcerpt.h"

namespace maniple
{

/// Keeps the digests of pages of script components from one hash to the next, so that only what has changed is written
/// again. It also tells a snapshot what has not changed. Nothing that it decides can alter a digest or a save.
class HashCache
{
public:
	/// The components of a page that are as they were at the last hash.
	struct Still
	{
		RowMask rows;
		PageExcerpt* excerpt = nullptr; ///< Null if the page is not watched. It is valid until the next hash.
	};

	explicit HashCache(const RealmScope& scope) : watch(scope), hook(scope.cx, Hook{this}) {}
	HashCache(const HashCache&) = delete;
	HashCache& operator=(const HashCache&) = delete;
	~HashCache() = default;

	MemoryWatch& GetWatch() { return watch; }

	/// Starts a hash, and forgets the pages that the last one did not have.
	void Begin(const RealmScope& scope, const ObjectInspector& inspector);

	/// The walker's output must be empty, and is left so. `tasks` may be null.
	std::vector<HashTree::Range> Hash(
		std::uint32_t type, std::span<const ComponentPage> given, const PageWalker& walker, TaskPool* tasks);

	/// One for each page. Call `MemoryWatch::CheckPrototypes` first.
	std::vector<Still> FindStill(std::uint32_t type, std::span<const ComponentPage> given, TaskPool* tasks);

private:
	static constexpr std::uint32_t PageSize = HashTree::RangeSize;
	static constexpr std::uint32_t MinPatience = 2;

	/// Where a component's blocks and bytes begin. The next component's begin where they end.
	struct Offsets
	{
		std::uint32_t block = 0;
		std::uint32_t byte = 0;
	};

	/// Watching a page in which many components change would only add work. So a page is at first written whole, with
	/// one component watched as a probe. If its probes stand still, all are watched, until many change at once.
	struct Page
	{
		bool IsWatched() const { return !offsets.empty(); }
		std::size_t CountHeldBytes() const;
		bool IsUnchanged(std::uint32_t slot, const JS::Value& element) const;
		RowMask ListChanged(std::span<const JS::Value> elements) const;

		/// Sets `changed` of a watched page. It only reads the scripts' memory, so any thread may call it.
		void FindChanges(std::span<const JS::Value> elements);
		void JoinBlocks();

		Digest digest;
		JSObject* array = nullptr; ///< Only of a watched page.
		std::vector<MemoryWatch::Block> blocks; ///< Of all components if the page is watched, and else of the probe.
		std::vector<Offsets> offsets;
		std::vector<char> bytes; ///< Kept only once the page has changed, so that a still one takes little memory.
		std::uint64_t epoch = 0; ///< That of `blocks`.
		std::uint32_t probe = 0;
		std::uint32_t stillProbes = 0; ///< How many in a row have stood still.
		std::uint32_t setbacks = 0; ///< Each doubles `pause`.
		std::uint32_t pause = 0; ///< How many hashes pass before the next probe.
		bool isInUse = false;

		RowMask present;
		RowMask changed;
		RowMask lost; ///< They had changed when a full collection began, so their blocks prove nothing.
		PageExcerpt excerpt;

		// A shortcut for a page in which nothing changes.
		std::vector<MemoryWatch::Block> joined;
		Digest elementsDigest; ///< Tells that the components are those of `joined`.
		std::uint32_t stillFor = 0; ///< In checks.
		std::uint32_t patience = MinPatience; ///< How long it must be still before its blocks are joined.
		bool hasBusyGaps = false; ///< Other data has changed between its blocks.
	};

	struct Hook
	{
		HashCache* cache = nullptr;

		void trace(JSTracer* tracer) const // NOLINT(readability-identifier-naming): SpiderMonkey calls it.
		{
			cache->Trace(tracer);
		}
	};

	static std::uint64_t KeyOf(std::uint32_t type, const ComponentPage& page)
	{
		return std::uint64_t{type} << 32 | page.firstEntity;
	}

	void Trace(JSTracer* tracer);
	bool CanCheck(const Page& page, const ComponentPage& source) const;
	void FindAllChanges(std::uint32_t type, std::span<const ComponentPage> given, TaskPool* tasks);
	void Update(Page& page, const ComponentPage& source, const PageWalker& walker);
	void WriteAny(const ComponentPage& source, const PageWalker& walker, std::uint32_t begin, std::uint32_t end);
	void WriteOne(const ComponentPage& source, const PageWalker& walker, std::uint32_t slot);
	void WriteUnwatched(Page& page, const ComponentPage& source, const PageWalker& walker);
	void WriteWatched(Page& page, const ComponentPage& source, const PageWalker& walker);
	static void GiveUp(Page& page);

	MemoryWatch watch;
	boost::unordered_flat_map<std::uint64_t, Page> pages; ///< By `KeyOf`.
	std::size_t heldBytes = 0;
	JS::PersistentRooted<Hook> hook;

	// The page that is being written is built here, so that an error leaves the old one whole.
	std::vector<MemoryWatch::Block> newBlocks;
	std::array<Offsets, PageSize + 1> newOffsets;
	bool hasRunScripts = false; ///< Since the pages of this type were checked.
};

} // namespace maniple
