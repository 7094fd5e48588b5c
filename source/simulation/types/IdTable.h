#pragma once

#include "simulation/EntityId.h"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

namespace maniple
{

/// A value for some entities. `Get` gives `Value{}` for none.
///
/// Ids are split into blocks of 256 pages of 256. A page is an array while it has many values, and part of a sorted
/// list while it has few, so memory and the time of a walk follow the values, however the ids are spread.
template<class Value>
class IdTable
{
public:
	/// Below this id, which most games never reach, every page is an array, because that is quicker to read. So a value
	/// there never moves.
	static constexpr EntityId FirstLoose = 1 << 16;

	Value Get(EntityId entity) const
	{
		if (const Page* page = FindPage(entity)) [[likely]]
			return page->values[entity % PageSize];
		const Value* value = FindLoose(entity);
		return value ? *value : Value{};
	}

	/// Null if the entity has none. The pointer is valid until the table next gains or loses a value.
	const Value* Find(EntityId entity) const
	{
		if (const Page* page = FindPage(entity)) [[likely]]
			return page->used[entity % PageSize / 64] & BitOf(entity) ? &page->values[entity % PageSize] : nullptr;
		return FindLoose(entity);
	}

	Value* Find(EntityId entity) { return const_cast<Value*>(std::as_const(*this).Find(entity)); }

	Value& Set(EntityId entity, Value value)
	{
		Page* page = FindPage(entity);
		if (!page)
			return SetWithoutPage(entity, std::move(value));
		std::uint64_t& word = page->used[entity % PageSize / 64];
		const std::uint32_t added = word & BitOf(entity) ? 0 : 1;
		count += added;
		page->count += added;
		word |= BitOf(entity);
		return page->values[entity % PageSize] = std::move(value);
	}

	/// Sets `length` ids from `first` on. They must lie in one page, and have no value yet.
	void SetRun(EntityId first, EntityId length, Value value)
	{
		if (length <= MaxLoose)
		{
			for (EntityId entity = first; entity < first + length; ++entity)
				Set(entity, value);
			return;
		}
		Page& page = FindPage(first) ? *FindPage(first) : OpenPage(first);
		const EntityId begin = first % PageSize;
		std::fill_n(page.values.begin() + begin, length, value);
		for (EntityId at = begin; at < begin + length; at = (at | 63) + 1)
			page.used[at / 64] |= ~std::uint64_t{0} >> (64 - std::min(begin + length - at, 64 - at % 64)) << at % 64;
		page.count += length;
		count += length;
	}

	/// Erases ids of the page of `entity`. `gone` has a bit for each, and all of them have a value.
	void EraseInPage(EntityId entity, const std::array<std::uint64_t, 4>& gone)
	{
		if (Page* page = FindPage(entity); page && page->used == gone)
		{
			count -= page->count;
			return FreePage(entity);
		}
		ForEachBit(gone, [&](EntityId row) { Erase(entity - entity % PageSize + row); });
	}

	void Erase(EntityId entity)
	{
		if (!Find(entity))
			return;
		--count;
		Page* page = FindPage(entity);
		if (!page)
			return EraseLoose(entity, entity + 1);
		page->values[entity % PageSize] = {};
		page->used[entity % PageSize / 64] &= ~BitOf(entity);
		if (--page->count <= LooseLimit(entity) / 2)
			ClosePage(entity);
	}

	/// The lowest id above `after` that has a value; `InvalidEntity` if there is none.
	/// A loop over this sees what is added ahead of it, and survives any removal.
	EntityId Next(EntityId after) const
	{
		return Next(after, [](EntityId) { return std::uint64_t{0}; });
	}

	/// As `Next`, but it passes over some ids: `skipped(id)` gives a mask of them, for the run of 64 that holds `id`.
	template<class Skipped>
	EntityId Next(EntityId after, const Skipped& skipped) const
	{
		EntityId from = after + 1;
		while (true)
		{
			if (const Page* page = FindPage(from))
			{
				if (const std::uint64_t rest = (page->used[from % PageSize / 64] & ~skipped(from)) >> (from % 64))
					return from + static_cast<EntityId>(std::countr_zero(rest));
				from = (from | 63) + 1;
			}
			else if (from = SkipGap(from); from == InvalidEntity)
				return InvalidEntity;
			else if (!FindPage(from))
			{
				if ((skipped(from) & BitOf(from)) == 0)
					return from;
				++from;
			}
		}
	}

	std::size_t Count() const { return count; }

	/// The memory that it holds.
	std::size_t CountBytes() const
	{
		std::size_t bytes = 0;
		for (const std::vector<Block>& blocks : ranges)
			for (const Block& block : blocks)
			{
				bytes += sizeof(Block) + (block.pages ? sizeof(Pages) : 0);
				if (block.pages)
					ForEachBit(block.pages->used, [&](EntityId) { bytes += sizeof(Page); });
				if (block.loose)
					bytes += sizeof(Loose) + block.loose->entries.capacity() * sizeof(Entry);
			}
		return bytes;
	}

private:
	static constexpr EntityId PageSize = 256;
	static constexpr EntityId BlockPages = 256;
	static constexpr EntityId BlockSize = PageSize * BlockPages;

	/// A page becomes an array above this many values, and stops being one at half as many.
	static constexpr EntityId MaxLoose = 16;

	using Mask = std::array<std::uint64_t, 4>;

	struct Page
	{
		Mask used{};
		std::uint32_t count = 0;
		std::array<Value, PageSize> values{};
	};

	struct Pages
	{
		std::array<std::unique_ptr<Page>, BlockPages> at;
		Mask used{};
	};

	struct Entry
	{
		EntityId entity = InvalidEntity;
		Value value{};
	};

	/// The values of a block's pages that are not arrays.
	struct Loose
	{
		std::vector<Entry> entries; ///< By rising id.
		std::array<std::uint16_t, BlockPages + 1> starts{}; ///< By page: how many entries come before it.

		/// The place of the first entry with this id or a higher one. The id must lie in the block.
		std::size_t PlaceOf(EntityId entity) const
		{
			std::size_t place = starts[PageIndex(entity)];
			while (place < entries.size() && entries[place].entity < entity)
				++place;
			return place;
		}

		/// Records that the page of `entity` has gained or lost entries.
		void Shift(EntityId entity, std::ptrdiff_t change)
		{
			for (std::size_t page = PageIndex(entity) + 1; page < starts.size(); ++page)
				starts[page] = static_cast<std::uint16_t>(starts[page] + change);
		}
	};

	/// Each part is null while it would be empty.
	struct Block
	{
		std::unique_ptr<Pages> pages;
		std::unique_ptr<Loose> loose;
	};

	static std::size_t BlockIndex(EntityId entity)
	{
		return (IsLocal(entity) ? entity - FirstLocalEntity : entity) / BlockSize;
	}
	static EntityId PageIndex(EntityId entity) { return entity / PageSize % BlockPages; }
	static std::uint64_t BitOf(EntityId number) { return std::uint64_t{1} << (number % 64); }

	static EntityId LooseLimit(EntityId entity) { return entity < FirstLoose ? 0 : MaxLoose; }

	template<class Visit>
	static void ForEachBit(const Mask& mask, const Visit& visit)
	{
		for (EntityId word = 0; word < mask.size(); ++word)
			for (std::uint64_t rest = mask[word]; rest != 0; rest &= rest - 1)
				visit(64 * word + static_cast<EntityId>(std::countr_zero(rest)));
	}

	const Block* FindBlock(EntityId entity) const
	{
		const std::vector<Block>& blocks = ranges[IsLocal(entity)];
		return BlockIndex(entity) < blocks.size() ? &blocks[BlockIndex(entity)] : nullptr;
	}

	Block& OpenBlock(EntityId entity)
	{
		std::vector<Block>& blocks = ranges[IsLocal(entity)];
		if (BlockIndex(entity) >= blocks.size())
			blocks.resize(BlockIndex(entity) + 1);
		return blocks[BlockIndex(entity)];
	}

	/// Null unless the entity's page is an array.
	Page* FindPage(EntityId entity) const
	{
		const Block* block = FindBlock(entity);
		return block && block->pages ? block->pages->at[PageIndex(entity)].get() : nullptr;
	}

	const Value* FindLoose(EntityId entity) const
	{
		const Block* block = FindBlock(entity);
		if (!block || !block->loose)
			return nullptr;
		const std::vector<Entry>& entries = block->loose->entries;
		const std::size_t place = block->loose->PlaceOf(entity);
		return place < entries.size() && entries[place].entity == entity ? &entries[place].value : nullptr;
	}

	/// From an id whose page is no array, to the next loose value or array; `InvalidEntity` if there is neither.
	[[gnu::noinline]] EntityId SkipGap(EntityId from) const
	{
		while (true)
		{
			const Block* block = FindBlock(from);
			if (!block && IsLocal(from))
				return InvalidEntity;
			const EntityId end = block ? (from | (BlockSize - 1)) + 1 : FirstLocalEntity;
			EntityId next = end;
			if (block && block->loose)
				if (const std::size_t place = block->loose->PlaceOf(from); place < block->loose->entries.size())
					next = block->loose->entries[place].entity;
			if (block && block->pages)
				for (EntityId page = PageIndex(from); page < BlockPages; page = (page | 63) + 1)
					if (const std::uint64_t rest = block->pages->used[page / 64] >> page % 64)
						return std::min(
							next, end - BlockSize + (page + static_cast<EntityId>(std::countr_zero(rest))) * PageSize);
			if (next != end)
				return next;
			from = end;
		}
	}

	[[gnu::noinline]] Value& SetWithoutPage(EntityId entity, Value value)
	{
		if (Value* old = Find(entity))
			return *old = std::move(value);
		const Loose* loose = OpenBlock(entity).loose.get();
		const EntityId page = PageIndex(entity);
		++count;
		if (static_cast<EntityId>(loose ? loose->starts[page + 1] - loose->starts[page] : 0) < LooseLimit(entity))
			return AddLoose(entity, std::move(value));
		return Put(OpenPage(entity), entity, std::move(value));
	}

	static Value& Put(Page& page, EntityId entity, Value value)
	{
		++page.count;
		page.used[entity % PageSize / 64] |= BitOf(entity);
		return page.values[entity % PageSize] = std::move(value);
	}

	Value& AddLoose(EntityId entity, Value value)
	{
		std::unique_ptr<Loose>& loose = OpenBlock(entity).loose;
		if (!loose)
			loose = std::make_unique<Loose>();
		const auto place = static_cast<std::ptrdiff_t>(loose->PlaceOf(entity));
		loose->Shift(entity, 1);
		return loose->entries.insert(loose->entries.begin() + place, Entry{entity, std::move(value)})->value;
	}

	/// Erases the loose values from `first` to before `end`, which lie in one page.
	[[gnu::noinline]] void EraseLoose(EntityId first, EntityId end)
	{
		std::unique_ptr<Loose>& loose = OpenBlock(first).loose;
		std::vector<Entry>& entries = loose->entries;
		const auto begin = entries.begin() + static_cast<std::ptrdiff_t>(loose->PlaceOf(first));
		const auto stop = std::find_if(begin, entries.end(), [&](const Entry& entry) { return entry.entity >= end; });
		loose->Shift(first, begin - stop);
		entries.erase(begin, stop);
		if (entries.empty())
			loose.reset();
		else if (entries.capacity() > 4 * (entries.size() + MaxLoose))
			entries.shrink_to_fit();
	}

	/// Makes the entity's page an array, and moves its loose values there.
	[[gnu::noinline]] Page& OpenPage(EntityId entity)
	{
		Block& block = OpenBlock(entity);
		if (!block.pages)
			block.pages = std::make_unique<Pages>();
		const EntityId index = PageIndex(entity);
		block.pages->used[index / 64] |= BitOf(index);
		Page& page = *(block.pages->at[index] = std::make_unique<Page>());
		if (Loose* loose = block.loose.get())
		{
			for (std::size_t place = loose->starts[index]; place < loose->starts[index + 1]; ++place)
				Put(page, loose->entries[place].entity, std::move(loose->entries[place].value));
			EraseLoose(entity - entity % PageSize, (entity | (PageSize - 1)) + 1);
		}
		return page;
	}

	/// Moves the values of the entity's page from its array to the loose ones.
	[[gnu::noinline]] void ClosePage(EntityId entity)
	{
		Page& page = *FindPage(entity);
		ForEachBit(
			page.used, [&](EntityId row) { AddLoose(entity - entity % PageSize + row, std::move(page.values[row])); });
		FreePage(entity);
	}

	void FreePage(EntityId entity)
	{
		std::unique_ptr<Pages>& pages = OpenBlock(entity).pages;
		pages->at[PageIndex(entity)].reset();
		pages->used[PageIndex(entity) / 64] &= ~BitOf(PageIndex(entity));
		if (pages->used == Mask{})
			pages.reset();
	}

	std::array<std::vector<Block>, 2> ranges; ///< Index 0 for ordinary entities, and 1 for local ones.
	std::size_t count = 0;
};

/// As `IdTable`, for large values. A pointer to one is valid until that entity's value is erased.
template<class Value>
class StableIdTable
{
public:
	const Value* Find(EntityId entity) const
	{
		if (IsLow(entity)) [[likely]]
			return low.Find(entity);
		const std::unique_ptr<Value>* held = high.Find(entity);
		return held ? held->get() : nullptr;
	}

	Value* Find(EntityId entity) { return const_cast<Value*>(std::as_const(*this).Find(entity)); }

	Value& Set(EntityId entity, Value value)
	{
		if (IsLow(entity))
			return low.Set(entity, std::move(value));
		if (Value* old = Find(entity))
			return *old = std::move(value);
		return *high.Set(entity, std::make_unique<Value>(std::move(value)));
	}

	void Erase(EntityId entity) { IsLow(entity) ? low.Erase(entity) : high.Erase(entity); }

	/// See `IdTable::Next`.
	EntityId Next(EntityId after) const
	{
		const EntityId next = IsLow(after) ? low.Next(after) : InvalidEntity;
		return next != InvalidEntity ? next : high.Next(after);
	}

	std::size_t Count() const { return low.Count() + high.Count(); }

private:
	static bool IsLow(EntityId entity) { return entity < IdTable<Value>::FirstLoose; }

	IdTable<Value> low;
	IdTable<std::unique_ptr<Value>> high;
};

} // namespace maniple
