#pragma once

#include "serialization/StateSnapshot.h"
#include "simulation/EntityId.h"
#include "simulation/packed/PackedLayout.h"

#include <span>

namespace maniple
{

/// The components of one packed type. An entity's id gives its page and its row, so nothing ever moves. Each page is
/// flagged when it changes, and only such pages are hashed or copied again.
class PackedPool
{
public:
	/// Pages are allocated, copied and handed to threads in slabs of this many. Smaller ones are slower to sweep.
	static constexpr std::size_t SlabPages = 64;

	explicit PackedPool(PackedLayout held) : layout(std::move(held)) {}

	const PackedLayout& GetLayout() const { return layout; }

	/// Higher than the number of every page that is in use.
	std::size_t GetPageLimit() const { return pages.size(); }
	std::size_t CountSlabs() const { return slabs.size(); }

	/// Null if no entity of that range has the component.
	const char* ReadPage(std::size_t page) const { return page < pages.size() ? pages[page] : nullptr; }

	/// Flags the page, which must be in use. Threads may do this at once, each for its own pages.
	char* WritePage(std::size_t page)
	{
		stale[page] = StaleHash | StaleCopy;
		return pages[page];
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

	/// In rising order.
	void AppendEntities(std::vector<EntityId>& list) const;

	/// Hashes the changed pages of a slab. Threads may call this and `Copy` at once, each for its own slabs.
	void UpdateHashes(std::size_t slab);

	/// The pages of a slab that are in use, one after another. An earlier copy is reused if it is still held and
	/// current.
	StateSnapshot::Piece Copy(std::size_t slab);

	/// Call `UpdateHashes` for every slab first.
	HashTree::Type GetHashes() const;

private:
	static constexpr std::uint8_t StaleHash = 1;
	static constexpr std::uint8_t StaleCopy = 2;

	struct alignas(64) Line
	{
		std::array<char, 64> bytes;
	};

	struct Slab
	{
		std::vector<Line> memory; ///< Empty while no page is in use.
		std::size_t pagesInUse = 0;
		std::weak_ptr<const std::string> copy;
	};

	PageHeader& HeaderOf(std::size_t page) const { return *reinterpret_cast<PageHeader*>(pages[page]); }
	void Open(std::size_t page);

	const PackedLayout layout;
	std::vector<char*> pages;
	std::vector<std::uint8_t> stale; ///< By page: `StaleHash` and `StaleCopy`.
	std::vector<Digest> digests; ///< By page.
	std::vector<Slab> slabs;
};

} // namespace maniple
