#include "simulation/packed/PackedPool.h"

#include <algorithm>
#include <cstring>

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

} // namespace

void PackedPool::Open(std::size_t page)
{
	if (page >= pages.size())
	{
		slabs.resize(page / SlabPages + 1);
		pages.resize(slabs.size() * SlabPages);
		stale.resize(pages.size());
		digests.resize(pages.size());
	}
	Slab& slab = slabs[page / SlabPages];
	const std::size_t lines = layout.columns.pageBytes / sizeof(Line);
	slab.memory.resize(SlabPages * lines);
	++slab.pagesInUse;
	pages[page] = reinterpret_cast<char*>(slab.memory.data() + page % SlabPages * lines);
	HeaderOf(page).firstEntity = static_cast<EntityId>(page * PageRows);
}

void PackedPool::Add(std::size_t page, const RowMask& rows, std::span<const std::uint32_t> cells)
{
	if (!ReadPage(page))
		Open(page);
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
		Open(page);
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
	if (!present.IsEmpty())
		return;
	pages[page] = nullptr;
	if (Slab& slab = slabs[page / SlabPages]; --slab.pagesInUse == 0)
		slab = {};
}

void PackedPool::AppendEntities(std::vector<EntityId>& list) const
{
	for (std::size_t page = 0; page < pages.size(); ++page)
		RowsOf(page).ForEach([&](std::uint32_t row) { list.push_back(static_cast<EntityId>(page * PageRows + row)); });
}

void PackedPool::UpdateHashes(std::size_t slab)
{
	for (std::size_t page = slab * SlabPages; page < (slab + 1) * SlabPages; ++page)
		if (pages[page] && (stale[page] & StaleHash))
		{
			digests[page] = Digest::Of({pages[page], layout.columns.pageBytes});
			stale[page] &= StaleCopy;
		}
}

StateSnapshot::Piece PackedPool::Copy(std::size_t slab)
{
	const auto flags = std::span(stale).subspan(slab * SlabPages, SlabPages);
	if (StateSnapshot::Piece kept = slabs[slab].copy.lock();
		kept && std::ranges::none_of(flags, [](std::uint8_t each) { return each & StaleCopy; }))
		return kept;
	const auto copy = std::make_shared<std::string>();
	copy->reserve(slabs[slab].pagesInUse * layout.columns.pageBytes);
	for (const char* page : std::span(pages).subspan(slab * SlabPages, SlabPages))
		if (page)
			copy->append(page, layout.columns.pageBytes);
	for (std::uint8_t& each : flags)
		each &= StaleHash;
	slabs[slab].copy = copy;
	return copy;
}

HashTree::Type PackedPool::GetHashes() const
{
	HashTree::Type type{layout.name};
	type.ranges.reserve(pages.size());
	for (std::size_t page = 0; page < pages.size(); ++page)
		if (pages[page])
			type.ranges.push_back({static_cast<EntityId>(page * PageRows), digests[page]});
	SealColumnHash(type);
	return type;
}

} // namespace maniple
