#include "modules/mass/battle/MassIndex.h"

#include "modules/mass/battle/Kernels.h"

namespace maniple
{

namespace
{

/// Calls `visit(entity, row, place)` for the indexed entities in some pages, by rising id.
template<class Visit>
void VisitSlice(const Columns<const MassPosition>& positions, const Columns<const MassOwner>& owners,
	std::int32_t rowCount, std::span<const std::uint32_t> pages, const Visit& visit)
{
	alignas(64) Column<std::int32_t> numbers, places;
	for (const std::uint32_t page : pages)
	{
		const MassPosition* position = positions.Read(page);
		const MassOwner* owner = owners.Read(page);
		if (!position || !owner)
			continue;
		kernels::Locate(*position, *owner, rowCount, numbers, places);
		const EntityId first = position->header.firstEntity;
		const auto visitRow = [&](std::uint32_t row) {
			visit(first + row, static_cast<std::size_t>(numbers[row]), places[row]);
		};
		if (const RowMask present = position->header.present & owner->header.present; !present.IsFull())
			present.ForEach(visitRow);
		else
			for (std::uint32_t row = 0; row < PageRows; ++row)
				visitRow(row);
	}
}

} // namespace

void MassIndex::Build(
	const Columns<const MassPosition>& positions, const Columns<const MassOwner>& owners, const Workers& workers)
{
	constexpr std::size_t MinPages = 32;
	const std::vector<std::uint32_t> pages = owners.ListPages();
	const std::size_t slices = std::clamp<std::size_t>(pages.size() / MinPages, 1, 4 * workers.Count());
	const auto pagesOf = [&](std::size_t slice) {
		return std::span(pages).first(pages.size() * (slice + 1) / slices).subspan(pages.size() * slice / slices);
	};
	std::vector<kernels::Maxima> maximaBySlice(slices);
	workers.ForEach(slices, 1, [&](std::size_t slice) {
		kernels::Maxima maxima;
		for (const std::uint32_t page : pagesOf(slice))
			if (positions.Read(page))
				kernels::RaiseMaxima(maxima, *positions.Read(page), *owners.Read(page));
		maximaBySlice[slice] = maxima;
	});
	rowCount = RowAt(ToCoarse(std::ranges::max(maximaBySlice, {}, &kernels::Maxima::z).z)) + 2;
	playerCount = std::min(std::ranges::max(maximaBySlice, {}, &kernels::Maxima::player).player, MassPlayers) + 1;
	rows.resize(playerCount * static_cast<std::size_t>(rowCount));

	// A counting sort by row, which keeps the order of ids.
	rowCounts.resize(slices);
	workers.ForEach(slices, 1, [&](std::size_t slice) {
		rowCounts[slice].assign(rows.size(), 0);
		VisitSlice(positions, owners, rowCount, pagesOf(slice),
			[counts = rowCounts[slice].data()](EntityId, std::size_t row, std::int32_t) { ++counts[row]; });
	});
	rowStarts.resize(rows.size() + 1);
	std::uint32_t total = 0;
	for (std::size_t row = 0; row < rows.size(); ++row)
	{
		rowStarts[row] = total;
		for (std::vector<std::uint32_t>& counts : rowCounts)
			total += std::exchange(counts[row], total);
	}
	rowStarts.back() = total;
	places.resize(total + Padding);
	entities.resize(total);
	cells.resize(total / 2 + 3 * rows.size());
	workers.ForEach(slices, 1, [&](std::size_t slice) {
		VisitSlice(positions, owners, rowCount, pagesOf(slice),
			[next = rowCounts[slice].data(), where = places.data(), who = entities.data()](
				EntityId entity, std::size_t row, std::int32_t place) {
				const std::uint32_t entry = next[row]++;
				where[entry] = place;
				who[entry] = entity;
			});
	});

	// Tasks take equal shares of the entries, since most rows may be empty.
	const std::size_t tasks = 4 * slices;
	const auto firstRowOf = [&](std::size_t task) {
		return task == tasks
			? rows.size()
			: static_cast<std::size_t>(
				  std::ranges::lower_bound(rowStarts, std::uint64_t{total} * task / tasks) - rowStarts.begin());
	};
	workers.ForEach(tasks, 1, [&](std::size_t task) {
		std::vector<std::pair<std::int32_t, EntityId>> scratch;
		for (std::size_t row = firstRowOf(task), end = firstRowOf(task + 1); row < end; ++row)
			SortRow(row, scratch);
	});
}

void MassIndex::SortRow(std::size_t number, std::vector<std::pair<std::int32_t, EntityId>>& scratch)
{
	const std::uint32_t begin = rowStarts[number];
	const std::uint32_t count = rowStarts[number + 1] - begin;
	Row& row = rows[number] = {.firstCell = begin / 2 + 3 * static_cast<std::uint32_t>(number)};
	std::uint32_t* starts = &cells[row.firstCell];
	if (count == 0)
	{
		starts[0] = starts[1] = begin;
		return;
	}
	std::int32_t* where = &places[begin];
	EntityId* who = &entities[begin];
	const auto [lowest, highest] = kernels::FindBounds({where, count});
	row.left = lowest >> RowBits;
	row.right = highest >> RowBits;
	const auto width = static_cast<std::uint32_t>(row.right - row.left);
	while (width >> row.cellBits > count / 2)
		++row.cellBits;
	const std::uint32_t cellCount = (width >> row.cellBits) + 1;
	const auto cellOf = [origin = row.left << RowBits, bits = row.cellBits + RowBits](
							std::int32_t place) { return static_cast<std::uint32_t>(place - origin) >> bits; };

	scratch.resize(std::max<std::size_t>(scratch.size(), count));
	std::pair<std::int32_t, EntityId>* copy = scratch.data();
	std::fill_n(starts, cellCount + 1, 0);
	for (std::uint32_t i = 0; i < count; ++i)
	{
		copy[i] = {where[i], who[i]};
		++starts[cellOf(copy[i].first) + 1];
	}
	// Each cell's start is stored in the following cell's slot, where the scatter loop raises it to that cell's start.
	std::uint32_t total = starts[0] = begin;
	for (std::uint32_t cell = 1; cell <= cellCount; ++cell)
		total += std::exchange(starts[cell], total);
	where = places.data();
	who = entities.data();
	for (std::uint32_t i = 0; i < count; ++i)
	{
		const auto [place, entity] = copy[i];
		const std::uint32_t entry = starts[cellOf(place) + 1]++;
		where[entry] = place;
		who[entry] = entity;
	}
}

std::uint32_t MassIndex::FindPlayers(std::int32_t x0, std::int32_t z0, std::int32_t x1, std::int32_t z1) const
{
	std::uint32_t found = 0;
	for (std::uint32_t player = 0; player < playerCount; ++player)
		for (std::int32_t number = std::max(RowAt(z0), 0); number <= std::min(RowAt(z1), rowCount - 1); ++number)
			if (const Row& row = GetRow(player, number);
				row.left <= std::min(x1, row.right) && row.right >= x0 && FindRun(row, x0, x1).length > 0)
			{
				found |= 1U << player;
				break;
			}
	return found;
}

} // namespace maniple
