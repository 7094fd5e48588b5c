#pragma once

#include "serialization/StateSnapshot.h"
#include "simulation/EntityId.h"
#include "simulation/packed/PackedLayout.h"

#include <span>

namespace maniple
{

/// The components of one packed type. An entity's id gives its page and its row, so nothing moves during a tick.
/// Each page is flagged when it changes, and only such pages are hashed or copied again.
class PackedPool
{
public:
	/// Pages are allocated, copied and handed to threads in slabs of this many. Smaller ones are slower to sweep.
	static constexpr std::size_t SlabPages = 64;

	explicit PackedPool(PackedLayout held) : layout(std::move(held)) {}

	const PackedLayout& GetLayout() const { return layout; }

	/// Higher than the number of every page that is in use. It rises with the ids, so a walk should use `ListPages`.
	std::size_t GetPageLimit() const { return slabs.size() * SlabPages; }

	/// The numbers of the pages in use, in rising order.
	std::vector<std::uint32_t> ListPages() const;

	/// The lowest page in use from `first` on; `GetPageLimit` if there is none.
	std::size_t NextPage(std::size_t first) const;

	/// The numbers of the slabs that have a page in use, in rising order.
	const std::vector<std::uint32_t>& GetSlabs() const { return slabsInUse; }
	bool HasSlab(std::size_t slab) const { return slab < slabs.size() && slabs[slab]; }

	/// Null if no entity of that range has the component.
	const char* ReadPage(std::size_t page) const
	{
		return HasSlab(page / SlabPages) ? slabs[page / SlabPages]->pages[page % SlabPages] : nullptr;
	}

	/// Flags the page, which must be in use. Threads may do this at once, each for its own pages.
	char* WritePage(std::size_t page)
	{
		Slab& slab = *slabs[page / SlabPages];
		slab.stale[page % SlabPages] = StaleHash | StaleCopy;
		return slab.pages[page % SlabPages];
	}

	RowMask RowsOf(std::size_t page) const { return ReadPage(page) ? HeaderOf(page).present : RowMask(); }
	bool Has(EntityId entity) const
	{
		return ReadPage(entity / PageRows) && HeaderOf(entity / PageRows).present.Has(entity % PageRows);
	}

	/// The rows must be new. `cells` has the bytes of each field's value.
	void Add(std::size_t page, const RowMask& rows, std::span<const std::uint32_t> cells);
	void Add(EntityId entity, std::span<const std::uint32_t> cells);
	void Remove(std::size_t page, const RowMask& rows);

	/// Between ticks: gives back the unused memory of slabs that have few pages left, which moves those pages.
	void Compact();

	/// The memory that it holds.
	std::size_t CountBytes() const;

	/// In rising order.
	void AppendEntities(std::vector<EntityId>& list) const;

	/// Hashes the changed pages of a slab in use. Threads may call this and `Copy` at once, each for its own slabs.
	void UpdateHashes(std::size_t slab);

	/// The pages of a slab that are in use, one after another. An earlier copy is reused if it is still held and
	/// current.
	StateSnapshot::Piece Copy(std::size_t slab);

	/// One for each of `ListPages`. Call `UpdateHashes` for every slab in use first.
	std::vector<Digest> ListHashes() const;

private:
	static constexpr std::uint8_t StaleHash = 1;
	static constexpr std::uint8_t StaleCopy = 2;

	struct alignas(64) Line
	{
		std::array<char, 64> bytes;
	};

	struct Slab
	{
		std::array<char*, SlabPages> pages{}; ///< Null for one that is not in use.
		std::array<std::uint8_t, SlabPages> stale{}; ///< `StaleHash` and `StaleCopy`.
		std::array<Digest, SlabPages> digests{};
		std::uint64_t used = 0; ///< A bit for each page in use.
		std::vector<Line> memory; ///< Room for all its pages; empty if they are in `separate`.
		std::vector<std::vector<Line>> separate; ///< By page; empty if they are in `memory`.
		std::weak_ptr<const std::string> copy;
	};

	PageHeader& HeaderOf(std::size_t page) const
	{
		return *reinterpret_cast<PageHeader*>(slabs[page / SlabPages]->pages[page % SlabPages]);
	}
	void Open(std::size_t page, bool isFull);
	void Close(std::size_t page);

	const PackedLayout layout;
	std::vector<std::unique_ptr<Slab>> slabs; ///< Null for one with no page in use.
	std::vector<std::uint32_t> slabsInUse;
	bool hasClosedPages = false; ///< Since the last `Compact`.
};

} // namespace maniple
