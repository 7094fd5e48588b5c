#include "simulation/packed/BulkQuery.h"

#include "core/Text.h"

#include <cstring>

namespace maniple
{

namespace
{

using RowList = std::span<const std::uint8_t>;

/// For each byte, the places of its set bits, a byte each, and their count.
constexpr auto BitPlaces = [] {
	std::array<std::pair<std::uint64_t, std::size_t>, 256> table{};
	for (std::size_t byte = 0; byte < table.size(); ++byte)
		for (std::uint64_t bit = 0; bit < 8; ++bit)
			if (byte >> bit & 1)
				table[byte].first |= bit << 8 * table[byte].second++;
	return table;
}();

/// Writes the numbers of the rows that are set, and returns their count.
std::size_t ListRows(const RowMask& mask, std::array<std::uint8_t, PageRows>& rows)
{
	std::size_t count = 0;
	for (std::uint32_t row = 0; row < PageRows; row += 8)
	{
		const auto& [places, found] = BitPlaces[mask.words[row / 64] >> row % 64 & 0xFF];
		const std::uint64_t eight = places + row * 0x0101'0101'0101'0101U;
		std::memcpy(&rows[count], &eight, sizeof(eight));
		count += found;
	}
	return count;
}

/// Whether a page's entities are all of the kind of one row. Rows that are not present hold 0.
bool IsOfOneKind(const PackedStore& store, std::size_t page, std::uint32_t row)
{
	const std::uint16_t* kinds = store.KindsOf(page);
	const std::uint16_t kind = kinds[row];
	std::uint16_t alike = 0;
	for (std::uint32_t i = 0; i < PageRows; ++i)
		alike += kinds[i] == kind;
	return alike == (kind == 0 ? PageRows : store.GetKindPool().RowsOf(page).Count());
}

template<class Cell, class Source>
void GatherCells(char*& out, RowList rows, const Source& source)
{
	auto* cells = reinterpret_cast<Cell*>(out);
	const std::size_t count = rows.size();
	if (count == PageRows)
		for (std::uint32_t row = 0; row < PageRows; ++row)
			cells[row] = static_cast<Cell>(source(row));
	else
#pragma GCC unroll 8
		for (std::size_t i = 0; i < count; ++i)
			cells[i] = static_cast<Cell>(source(rows[i]));
	out += count * sizeof(Cell);
}

/// A batch always has room for a whole page more, and a fixed length is quicker to fill.
template<class Cell>
void RepeatCell(char*& out, std::size_t count, double value)
{
	std::fill_n(reinterpret_cast<Cell*>(out), PageRows, static_cast<Cell>(value));
	out += count * sizeof(Cell);
}

template<class Cell>
void Scatter(PackedPool& pool, const ColumnField& field, std::size_t page, RowList rows, const Cell* fresh)
{
	const auto* old = reinterpret_cast<const Cell*>(pool.ReadPage(page) + field.offset);
	const std::size_t count = rows.size();
	std::size_t at = 0;
#pragma GCC unroll 8
	for (; at < count; ++at)
		if (old[rows[at]] != fresh[at])
			break;
	if (at == count)
		return;
	auto* cells = reinterpret_cast<Cell*>(pool.WritePage(page) + field.offset);
#pragma GCC unroll 8
	for (; at < count; ++at)
		cells[rows[at]] = fresh[at];
}

/// Calls `visit` with a null pointer to an unsigned integer of that width.
template<class Visit>
void WithWidth(ColumnType type, const Visit& visit)
{
	if (WidthOf(type) == 4)
		visit(static_cast<std::uint32_t*>(nullptr));
	else if (WidthOf(type) == 2)
		visit(static_cast<std::uint16_t*>(nullptr));
	else
		visit(static_cast<std::uint8_t*>(nullptr));
}

/// Gives every NaN the same bits, because CPUs differ in those that they produce, and the bits are hashed.
void CanonicaliseNans(char* bytes, std::size_t count)
{
	for (std::uint32_t& bits : std::span(reinterpret_cast<std::uint32_t*>(bytes), count))
		bits = (bits & 0x7FFF'FFFF) > 0x7F80'0000 ? 0x7FC0'0000 : bits;
}

} // namespace

BulkQuery::BulkQuery(
	const Registry& registry, const std::vector<std::string>& reads, const std::vector<std::string>& writes)
{
	for (const std::string& path : reads)
		arrays.push_back({path == "entity" ? PackedField() : PackedField::Find(registry, path)});
	for (const std::string& path : writes)
	{
		const PackedField field = PackedField::Find(registry, path);
		if (!field.column)
			throw Error("{} comes from the template, so it can only be among the reads", path);
		if (std::ranges::count(writes, path) > 1)
			throw Error("{} is among the writes twice", path);
		arrays.push_back({field, true});
	}
	for (const Array& array : arrays)
		if (array.field.pool && std::ranges::find(pools, array.field.pool) == pools.end())
			pools.push_back(array.field.pool);
	if (pools.empty())
		throw Error(R"(a bulk rule needs a packed field, as in {{ "reads": {{ "heat": "Ember.heat" }} }})");
}

std::vector<std::string> BulkQuery::ListTypes() const
{
	std::vector<std::string> names;
	for (const auto& [field, isWritten] : arrays)
		names.emplace_back(field.column          ? ColumnTypeNames.at(static_cast<std::size_t>(field.column->type))
				: !field.pool || field.IsWhole() ? "int32"
												 : "float64");
	return names;
}

char* BulkQuery::ArrayIn(std::span<std::uint8_t> scratch, std::size_t index) const
{
	constexpr std::size_t ArrayBytes = BatchRows * sizeof(double);
	if (scratch.size() < arrays.size() * ArrayBytes)
		throw Error("the arrays of a bulk rule have lost their memory");
	return reinterpret_cast<char*>(scratch.data()) + index * ArrayBytes;
}

std::uint32_t BulkQuery::Load(const PackedStore& store, Reach& left, std::span<std::uint8_t> scratch)
{
	batch.clear();
	std::size_t total = 0;
	const std::size_t end = std::min<std::size_t>(left.end, pools.front()->GetPageLimit() * PageRows);
	while (left.first < end && total + PageRows <= BatchRows)
	{
		const std::uint32_t number = left.first / PageRows;
		if (!pools.front()->ReadPage(number))
		{
			left.first = static_cast<EntityId>(pools.front()->NextPage(number) * PageRows);
			continue;
		}
		const EntityId first = std::exchange(left.first, (number + 1) * PageRows);
		if (number % left.share != left.phase)
			continue;
		RowMask mask = RowMask::Between(first % PageRows, left.end - number * PageRows);
		for (const PackedPool* pool : pools)
		{
			mask = mask & pool->RowsOf(number);
			// Prefetches the page header that the next batch will read, which would otherwise be a cache miss.
			__builtin_prefetch(pool->ReadPage(number + BatchRows / PageRows * left.share));
		}
		if (mask.IsEmpty())
			continue;
		Page& page = batch.emplace_back(Page{number, mask.IsFull() ? PageRows : 0, mask});
		if (!mask.IsFull())
			page.count = ListRows(mask, page.rows);
		total += page.count;
	}
	for (std::size_t i = 0; i < arrays.size(); ++i)
	{
		char* out = ArrayIn(scratch, i);
		for (const Page& page : batch)
			LoadPage(store, arrays[i].field, page, out);
	}
	return static_cast<std::uint32_t>(total);
}

void BulkQuery::LoadPage(const PackedStore& store, const PackedField& field, const Page& page, char*& out)
{
	const RowList rows(page.rows.data(), page.count);
	if (!field.pool)
		return GatherCells<EntityId>(
			out, rows, [first = page.number * PageRows](std::uint32_t row) { return first + row; });
	if (!field.column)
	{
		const auto setting = [byKind = store.SettingOf(*field.pool, field.setting), kinds = store.KindsOf(page.number)](
								 std::uint32_t row) { return byKind[kinds[row]]; };
		if (IsOfOneKind(store, page.number, rows.front()))
			return field.IsWhole() ? RepeatCell<std::int32_t>(out, rows.size(), setting(rows.front()))
								   : RepeatCell<double>(out, rows.size(), setting(rows.front()));
		return field.IsWhole() ? GatherCells<std::int32_t>(out, rows, setting)
							   : GatherCells<double>(out, rows, setting);
	}
	const char* column = field.pool->ReadPage(page.number) + field.column->offset;
	WithWidth(field.column->type, [&]<class Cell>(Cell*) {
		if (rows.size() == PageRows)
			out = std::copy_n(column, PageRows * WidthOf(field.column->type), out);
		else
			GatherCells<Cell>(
				out, rows, [cells = reinterpret_cast<const Cell*>(column)](std::uint32_t row) { return cells[row]; });
	});
}

void BulkQuery::Store(std::span<std::uint8_t> scratch)
{
	for (std::size_t i = 0; i < arrays.size(); ++i)
	{
		if (!arrays[i].isWritten)
			continue;
		PackedPool& pool = *arrays[i].field.pool;
		const ColumnField& field = *arrays[i].field.column;
		char* next = ArrayIn(scratch, i);
		for (const Page& page : batch)
		{
			const std::size_t bytes = page.count * WidthOf(field.type);
			char* given = std::exchange(next, next + bytes);
			if (field.type == ColumnType::Float32)
				CanonicaliseNans(given, page.count);
			// The script may have removed some of them meanwhile.
			const RowMask kept = page.mask & pool.RowsOf(page.number);
			if (kept.IsFull() && std::memcmp(pool.ReadPage(page.number) + field.offset, given, bytes) != 0)
				std::memcpy(pool.WritePage(page.number) + field.offset, given, bytes);
			else if (!kept.IsFull() && !kept.IsEmpty())
				WithWidth(field.type, [&]<class Cell>(Cell*) {
					const auto* fresh = reinterpret_cast<const Cell*>(given);
					if (page.count < PageRows && kept.words == page.mask.words)
						return Scatter(pool, field, page.number, {page.rows.data(), page.count}, fresh);
					std::size_t at = 0;
					page.mask.ForEach([&](std::uint32_t row) {
						if (const Cell value = fresh[at++]; kept.Has(row))
							reinterpret_cast<Cell*>(pool.WritePage(page.number) + field.offset)[row] = value;
					});
				});
		}
	}
	batch.clear();
}

} // namespace maniple
