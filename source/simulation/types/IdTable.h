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

/// A value for some entities, in pages by id. `Get` gives `Value{}` for none. An empty page is freed.
template<class Value>
class IdTable
{
public:
	Value Get(EntityId entity) const
	{
		const Pages& pages = ranges[IsLocal(entity)];
		const std::size_t index = PageIndex(entity);
		return index < pages.size() && pages[index] ? pages[index]->values[entity % PageSize] : Value{};
	}

	/// Null if the entity has none. The pointer is valid until that entity's value is erased.
	const Value* Find(EntityId entity) const
	{
		const Pages& pages = ranges[IsLocal(entity)];
		const std::size_t index = PageIndex(entity);
		const Page* page = index < pages.size() ? pages[index].get() : nullptr;
		return page && (page->used[entity % PageSize / 64] & BitOf(entity)) ? &page->values[entity % PageSize]
																			: nullptr;
	}

	Value* Find(EntityId entity) { return const_cast<Value*>(std::as_const(*this).Find(entity)); }

	Value& Set(EntityId entity, Value value)
	{
		Pages& pages = ranges[IsLocal(entity)];
		const std::size_t index = PageIndex(entity);
		if (index >= pages.size())
			pages.resize(index + 1);
		if (!pages[index])
			pages[index] = std::make_unique<Page>();
		count += Find(entity) ? 0 : 1;
		pages[index]->used[entity % PageSize / 64] |= BitOf(entity);
		return pages[index]->values[entity % PageSize] = value;
	}

	/// Sets `length` ids from `first` on. They must lie in one page, and have no value yet.
	void SetRun(EntityId first, EntityId length, Value value)
	{
		Set(first, value);
		Page& page = *ranges[IsLocal(first)][PageIndex(first)];
		const EntityId begin = first % PageSize;
		std::fill_n(page.values.begin() + begin, length, value);
		for (EntityId at = begin; at < begin + length; at = (at | 63) + 1)
			page.used[at / 64] |= ~std::uint64_t{0} >> (64 - std::min(begin + length - at, 64 - at % 64)) << at % 64;
		count += length - 1;
	}

	/// Erases ids of the page of `entity`. `gone` has a bit for each, and all of them have a value.
	void EraseInPage(EntityId entity, const std::array<std::uint64_t, 4>& gone)
	{
		std::unique_ptr<Page>& page = ranges[IsLocal(entity)][PageIndex(entity)];
		for (std::size_t i = 0; i < gone.size(); ++i)
		{
			page->used[i] &= ~gone[i];
			count -= static_cast<std::size_t>(std::popcount(gone[i]));
		}
		if (page->used == decltype(page->used){})
			return page.reset();
		for (std::size_t i = 0; i < gone.size(); ++i)
			for (std::uint64_t rest = gone[i]; rest != 0; rest &= rest - 1)
				page->values[64 * i + static_cast<std::size_t>(std::countr_zero(rest))] = {};
	}

	void Erase(EntityId entity)
	{
		if (!Find(entity))
			return;
		--count;
		std::unique_ptr<Page>& page = ranges[IsLocal(entity)][PageIndex(entity)];
		page->values[entity % PageSize] = {};
		page->used[entity % PageSize / 64] &= ~BitOf(entity);
		if (page->used == decltype(page->used){})
			page.reset();
	}

	/// The lowest id above `after` that has a value; `InvalidEntity` if there is none.
	/// A loop over this sees what is added ahead of it, and survives any removal.
	EntityId Next(EntityId after) const
	{
		return Next(after, [](EntityId) { return std::uint64_t{0}; });
	}

	/// As `Next`, but it passes over some ids: `skipped(id)` gives a mask of them, for the block of 64 that holds `id`.
	template<class Skipped>
	EntityId Next(EntityId after, const Skipped& skipped) const
	{
		EntityId from = after + 1;
		while (true)
		{
			const Pages& pages = ranges[IsLocal(from)];
			if (PageIndex(from) >= pages.size())
			{
				if (IsLocal(from))
					return InvalidEntity;
				from = FirstLocalEntity;
			}
			else if (const Page* page = pages[PageIndex(from)].get(); !page)
				from = (from | (PageSize - 1)) + 1;
			else if (const std::uint64_t rest = (page->used[from % PageSize / 64] & ~skipped(from)) >> (from % 64))
				return from + static_cast<EntityId>(std::countr_zero(rest));
			else
				from = (from | 63) + 1;
		}
	}

	std::size_t Count() const { return count; }

private:
	static constexpr EntityId PageSize = 256;

	struct Page
	{
		std::array<std::uint64_t, PageSize / 64> used{};
		std::array<Value, PageSize> values{};
	};
	using Pages = std::vector<std::unique_ptr<Page>>;

	static std::size_t PageIndex(EntityId entity)
	{
		return (IsLocal(entity) ? entity - FirstLocalEntity : entity) / PageSize;
	}
	static std::uint64_t BitOf(EntityId entity) { return std::uint64_t{1} << (entity % 64); }

	std::array<Pages, 2> ranges; ///< Index 0 for ordinary entities, and 1 for local ones.
	std::size_t count = 0;
};

} // namespace maniple
