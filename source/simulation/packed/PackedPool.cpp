#include "simulation/packed/PackedPool.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include <numeric>

namespace maniple
{

namespace
{

template<class Cell>
void FillRows(char* column, const RowMask& rows, std::uint32_t value)
{
	auto* cells = reinterpret_cast<Cell*>(column);
	if (rows.IsFull())
		std::fill_n(cells, PageRows, static_cast<Cell>(value));
	else
		rows.ForEach([&](std::uint32_t row) { cells[row] = static_cast<Cell>(value); });
}

void FillField(char* page, const ColumnField& field, const RowMask& rows, std::uint32_t value)
{
	if (WidthOf(field.type) == 4)
		FillRows<std::uint32_t>(page + field.offset, rows, value);
	else if (WidthOf(field.type) == 2)
		FillRows<std::uint16_t>(page + field.offset, rows, value);
	else
		FillRows<std::uint8_t>(page + field.offset, rows, value);
}

/// Calls `visit(place)` for each page of a slab that has a bit in `used`, in rising order.
template<class Visit>
void ForEachPlace(std::uint64_t used, const Visit& visit)
{
	for (; used != 0; used &= used - 1)
		visit(static_cast<std::size_t>(std::countr_zero(used)));
}

bool IsWellFilled(std::uint64_t used)
{
	return static_cast<std::size_t>(std::popcount(used)) > PackedPool::SlabPages / 2;
}

} // namespace

void PackedPool::Open(std::size_t page, bool isFull)
{
	const std::size_t number = page / SlabPages;
	const std::size_t place = page % SlabPages;
	const std::size_t lines = layout.columns.pageBytes / sizeof(Line);
	if (!HasSlab(number))
	{
		slabs.resize(std::max(slabs.size(), number + 1));
		slabs[number] = std::make_unique<Slab>();
		slabsInUse.insert(std::ranges::lower_bound(slabsInUse, number), static_cast<std::uint32_t>(number));
		// One piece of memory is quicker to sweep, but pays only for a slab that is likely to fill.
		if (isFull || number == 0 || (HasSlab(number - 1) && IsWellFilled(slabs[number - 1]->used)))
			slabs[number]->memory.resize(SlabPages * lines);
		else
			slabs[number]->separate.resize(SlabPages);
	}
	Slab& slab = *slabs[number];
	if (slab.memory.empty())
		slab.separate[place].resize(lines);
	slab.used |= std::uint64_t{1} << place;
	slab.pages[place] =
		reinterpret_cast<char*>(slab.memory.empty() ? slab.separate[place].data() : &slab.memory[place * lines]);
	HeaderOf(page).firstEntity = static_cast<EntityId>(page * PageRows);
}

void PackedPool::Close(std::size_t page)
{
	const std::size_t number = page / SlabPages;
	const std::size_t place = page % SlabPages;
	Slab& slab = *slabs[number];
	slab.pages[place] = nullptr;
	slab.used &= ~(std::uint64_t{1} << place);
	if (slab.memory.empty())
		slab.separate[place] = std::vector<Line>();
	hasClosedPages = true;
	if (slab.used != 0)
		return;
	slabs[number].reset();
	slabsInUse.erase(std::ranges::lower_bound(slabsInUse, number));
}

void PackedPool::Compact()
{
	if (!std::exchange(hasClosedPages, false))
		return;
	const std::size_t lines = layout.columns.pageBytes / sizeof(Line);
	for (const std::uint32_t number : slabsInUse)
	{
		Slab& slab = *slabs[number];
		if (slab.memory.empty() || IsWellFilled(slab.used))
			continue;
		slab.separate.resize(SlabPages);
		ForEachPlace(slab.used, [&](std::size_t place) {
			const std::span<const Line> page = std::span(slab.memory).subspan(place * lines, lines);
			slab.separate[place].assign(page.begin(), page.end());
			slab.pages[place] = reinterpret_cast<char*>(slab.separate[place].data());
		});
		slab.memory = std::vector<Line>();
	}
}

std::size_t PackedPool::CountBytes() const
{
	std::size_t bytes = slabs.size() * sizeof(std::unique_ptr<Slab>);
	for (const std::uint32_t number : slabsInUse)
	{
		const Slab& slab = *slabs[number];
		bytes += sizeof(Slab) + slab.memory.size() * sizeof(Line);
		for (const std::vector<Line>& page : slab.separate)
			bytes += sizeof(std::vector<Line>) + page.size() * sizeof(Line);
	}
	return bytes;
}

std::vector<std::uint32_t> PackedPool::ListPages() const
{
	std::vector<std::uint32_t> list(slabsInUse.size() * SlabPages);
	std::uint32_t* next = list.data();
	for (const std::uint32_t number : slabsInUse)
		if (const auto first = static_cast<std::uint32_t>(number * SlabPages); ~slabs[number]->used == 0)
		{
			std::iota(next, next + SlabPages, first);
			next += SlabPages;
		}
		else
			ForEachPlace(
				slabs[number]->used, [&](std::size_t place) { *next++ = first + static_cast<std::uint32_t>(place); });
	list.resize(static_cast<std::size_t>(next - list.data()));
	return list;
}

std::size_t PackedPool::NextPage(std::size_t first) const
{
	if (HasSlab(first / SlabPages))
		if (const std::uint64_t rest = slabs[first / SlabPages]->used >> first % SlabPages)
			return first + static_cast<std::size_t>(std::countr_zero(rest));
	const auto next = std::ranges::upper_bound(slabsInUse, first / SlabPages);
	return next == slabsInUse.end()
		? GetPageLimit()
		: *next * SlabPages + static_cast<std::size_t>(std::countr_zero(slabs[*next]->used));
}

void PackedPool::Add(std::size_t page, const RowMask& rows, std::span<const std::uint32_t> cells)
{
	if (!ReadPage(page))
		Open(page, rows.IsFull());
	char* bytes = WritePage(page);
	HeaderOf(page).present = HeaderOf(page).present | rows;
	for (std::size_t i = 0; i < cells.size(); ++i)
		if (cells[i] != 0)
			FillField(bytes, layout.columns.fields[i], rows, cells[i]);
}

void PackedPool::Add(EntityId entity, std::span<const std::uint32_t> cells)
{
	const std::size_t page = entity / PageRows;
	if (!ReadPage(page))
		Open(page, false);
	char* bytes = WritePage(page);
	HeaderOf(page).present.Add(entity % PageRows);
	for (std::size_t i = 0; i < cells.size(); ++i)
		if (const ColumnField& field = layout.columns.fields[i]; cells[i] != 0)
			std::memcpy(bytes + field.offset + entity % PageRows * WidthOf(field.type), &cells[i], WidthOf(field.type));
}

void PackedPool::Remove(std::size_t page, const RowMask& rows)
{
	const RowMask gone = RowsOf(page) & rows;
	if (gone.IsEmpty())
		return;
	char* bytes = WritePage(page);
	RowMask& present = HeaderOf(page).present;
	present = present & ~gone;
	for (const ColumnField& field : layout.columns.fields)
		FillField(bytes, field, gone, 0);
	if (present.IsEmpty())
		Close(page);
}

void PackedPool::AppendEntities(std::vector<EntityId>& list) const
{
	for (const std::uint32_t page : ListPages())
		RowsOf(page).ForEach([&](std::uint32_t row) { list.push_back(page * PageRows + row); });
}

void PackedPool::UpdateHashes(std::size_t slab)
{
	Slab& held = *slabs[slab];
	ForEachPlace(held.used, [&](std::size_t place) {
		if (held.stale[place] & StaleHash)
		{
			held.digests[place] = Digest::Of({held.pages[place], layout.columns.pageBytes});
			held.stale[place] &= StaleCopy;
		}
	});
}

StateSnapshot::Piece PackedPool::Copy(std::size_t slab)
{
	Slab& held = *slabs[slab];
	if (StateSnapshot::Piece kept = held.copy.lock();
		kept && std::ranges::none_of(held.stale, [](std::uint8_t each) { return each & StaleCopy; }))
		return kept;
	const auto copy = std::make_shared<std::string>();
	copy->reserve(static_cast<std::size_t>(std::popcount(held.used)) * layout.columns.pageBytes);
	ForEachPlace(held.used, [&](std::size_t place) { copy->append(held.pages[place], layout.columns.pageBytes); });
	for (std::uint8_t& each : held.stale)
		each &= StaleHash;
	held.copy = copy;
	return copy;
}

std::vector<Digest> PackedPool::ListHashes() const
{
	std::vector<Digest> digests;
	digests.reserve(slabsInUse.size() * SlabPages);
	for (const std::uint32_t number : slabsInUse)
		ForEachPlace(slabs[number]->used, [&](std::size_t place) { digests.push_back(slabs[number]->digests[place]); });
	return digests;
}

} // namespace maniple
