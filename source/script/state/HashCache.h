#pragma once

#include "core/TaskPool.h"
#include "script/state/MemoryWatch.h"
#include "serialization/HashTree.h"

#include <bitset>

namespace maniple
{

/// Keeps the digests of pages of script components from one hash to the next, so that only what has changed is written
/// again. Nothing that it decides can alter a digest.
class HashCache
{
public:
	static constexpr std::uint32_t PageSize = 1U << HashTree::RangeBits;

	/// The walk that can write the pages of one type.
	struct Walker
	{
		const RealmScope& scope;
		const ObjectInspector& inspector;
		ByteWriter& out; ///< Empty at first, and left so.
		const VisitedObjects& visited; ///< The objects of the component that was written last.

		/// Writes a page's components from `begin` up to, but not including, `end`. Returns whether their bytes follow
		/// from their objects alone, which those from a `Serialize` do not.
		std::function<bool(JS::HandleObject array, std::uint32_t firstEntity, std::uint32_t begin, std::uint32_t end)>
			write;
	};

	explicit HashCache(const RealmScope& scope) : watch(scope) {}

	/// Starts a hash, and forgets the pages that the last one did not have.
	void Begin(const RealmScope& scope, const ObjectInspector& inspector);

	/// Fills in the hash of each range, whose components are in the array at the same index. `tasks` may be null.
	void Hash(std::uint32_t type, std::span<HashTree::Range> ranges, JS::HandleObjectVector arrays,
		const Walker& walker, TaskPool* tasks);

private:
	static constexpr std::uint32_t MinPatience = 2;

	using Slots = std::bitset<PageSize>;

	/// One page, and its walker.
	struct Source
	{
		bool Write(std::uint32_t begin, std::uint32_t end) const
		{
			return walker.write(array, firstEntity, begin, end);
		}

		const Walker& walker;
		JS::HandleObject array;
		std::uint32_t firstEntity = 0;
	};

	/// Where a component's blocks and bytes begin. The next component's begin where they end.
	struct Offsets
	{
		std::uint32_t block = 0;
		std::uint32_t byte = 0;
	};

	/// Watching a page in which many components change would only add work. So a page is at first written whole, with
	/// one component watched as a probe. If several probes stand still, all are watched, until many change at once.
	struct Page
	{
		bool IsWatched() const { return !offsets.empty(); }
		std::size_t CountHeldBytes() const;
		bool IsUnchanged(std::uint32_t slot, const JS::Value& element) const;

		/// Sets `changed` of a watched page. It only reads the scripts' memory, so any thread may call it.
		void FindChanges(std::span<const JS::Value> elements);
		void JoinBlocks();

		Digest digest;
		std::vector<MemoryWatch::Block> blocks; ///< Of all components if the page is watched, and else of the probe.
		std::vector<Offsets> offsets;
		std::vector<char> bytes; ///< Kept only once the page has changed, so that a still one takes little memory.
		std::uint64_t epoch = 0; ///< That of `blocks`.
		std::uint32_t probe = 0;
		std::uint32_t stillProbes = 0; ///< How many in a row have stood still.
		std::uint32_t setbacks = 0; ///< Each doubles `pause`.
		std::uint32_t pause = 0; ///< How many hashes pass before the next probe.
		bool hasSavedWork = false; ///< Since it was last written whole.
		bool isInUse = false;

		Slots changed;
		bool isBusy = false;

		// A shortcut for a page in which nothing changes.
		std::vector<MemoryWatch::Block> joined;
		Digest elementsDigest; ///< Tells that the components are those of `joined`.
		std::uint32_t stillFor = 0; ///< In hashes.
		std::uint32_t patience = MinPatience; ///< How long it must be still before its blocks are joined.
		bool hasBusyGaps = false; ///< Other data has changed between its blocks.
	};

	void Update(Page& page, const Source& source);
	void WriteAny(const Source& source, std::uint32_t begin, std::uint32_t end);
	void WriteUnwatched(Page& page, const Source& source);
	void WriteWatched(Page& page, const Source& source, const Slots& changed, bool keepsBytes);
	void WriteOne(const Source& source, std::uint32_t slot);
	static void GiveUp(Page& page);

	MemoryWatch watch;
	boost::unordered_flat_map<std::uint64_t, Page> pages; ///< By type and first entity.
	std::size_t heldBytes = 0;

	// The page that is being written is built here, so that an error leaves the old one whole.
	std::vector<MemoryWatch::Block> newBlocks;
	std::array<Offsets, PageSize + 1> newOffsets;
	bool hasRunScripts = false; ///< Since the pages of this type were checked.
};

} // namespace maniple
