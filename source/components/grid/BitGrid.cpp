#include "components/grid/BitGrid.h"

#include <bit>

namespace maniple
{

namespace
{

constexpr std::uint64_t AllBits = ~std::uint64_t{0};

void TransposeBlock(std::array<std::uint64_t, 64>& rows)
{
	std::uint64_t mask = 0xFFFF'FFFF;
	for (unsigned width = 32; width != 0; width >>= 1, mask ^= mask << width)
		for (unsigned row = 0; row < 64; row = (row + width + 1) & ~width)
		{
			const std::uint64_t swapped = (rows[row] >> width ^ rows[row + width]) & mask;
			rows[row] ^= swapped << width;
			rows[row + width] ^= swapped;
		}
}

/// The first clear bit from `x` on, upward or downward; -1 if there is none.
std::int32_t FindClear(const std::uint64_t* row, std::int32_t words, std::int32_t x, bool upward)
{
	std::uint64_t mask = upward ? AllBits << (x & 63) : AllBits >> (63 - (x & 63));
	for (std::int32_t word = x >> 6; word >= 0 && word < words; word += upward ? 1 : -1, mask = AllBits)
		if (const std::uint64_t clear = ~row[word] & mask)
			return word * 64 + (upward ? std::countr_zero(clear) : 63 - std::countl_zero(clear));
	return -1;
}

} // namespace

BitGrid::BitGrid(std::int32_t cellsPerSide) : side(cellsPerSide), stride((side + 63) / 64), words(Index({0, side}))
{
	for (std::int32_t y = 0; y < side && side % 64 != 0; ++y)
		words[Index({side, y})] = AllBits << (side % 64);
}

template<class Visit>
void BitGrid::ForEachWord(const CellRect& area, const Visit& visit) const
{
	const auto [x0, y0, x1, y1] = area & Whole();
	for (std::int32_t y = y0; y < y1; ++y)
		for (std::int32_t x = x0; x < x1; x = (x | 63) + 1)
			visit(Index({x, y}), AllBits << (x & 63) & AllBits >> (63 - (std::min(x | 63, x1 - 1) & 63)));
}

void BitGrid::Fill(const CellRect& area)
{
	ForEachWord(area, [&](std::size_t index, std::uint64_t mask) { words[index] |= mask; });
}

void BitGrid::Copy(const BitGrid& source, const CellRect& area)
{
	ForEachWord(area, [&](std::size_t index, std::uint64_t mask) {
		words[index] = (words[index] & ~mask) | (source.words[index] & mask);
	});
}

void BitGrid::CopyTransposed(const BitGrid& source, const CellRect& area)
{
	const auto [x0, y0, x1, y1] = area & Whole();
	std::array<std::uint64_t, 64> block{};
	for (std::int32_t y = y0 & ~63; y < y1; y += 64)
		for (std::int32_t x = x0 & ~63; x < x1; x += 64)
		{
			for (std::int32_t i = 0; i < 64; ++i)
				block[i] = y + i < side ? source.words[Index({x, y + i})] : AllBits;
			TransposeBlock(block);
			for (std::int32_t i = 0; i < 64 && x + i < side; ++i)
				words[Index({y, x + i})] = block[i];
		}
}

BitGrid BitGrid::Dilated(Fixed distance, bool isSquare) const
{
	BitGrid result = *this;
	BitGrid widened = *this;
	// From a cell's centre to the nearest edge of one that is so many cells away.
	const auto gap = [](std::int32_t cells) { return std::max(Fixed::FromInt(cells) - 0.5_fx, 0_fx); };
	std::int32_t across = 0;
	for (std::int32_t along = distance.Floor() + 1; along >= 0; --along)
	{
		if (gap(along) >= distance)
			continue;
		for (; Vector2{gap(across + 1), isSquare ? 0_fx : gap(along)}.Length() < distance; ++across)
			for (std::int32_t y = 0; y < side; ++y)
			{
				std::uint64_t before = 0;
				for (std::int32_t word = 0; word < stride; ++word)
				{
					std::uint64_t& bits = widened.words[Index({word * 64, y})];
					const std::uint64_t after = word + 1 < stride ? widened.Row(y)[word + 1] : 0;
					before = std::exchange(bits, bits | bits << 1 | bits >> 1 | before >> 63 | after << 63);
				}
			}
		const std::size_t shift = Index({0, along});
		for (std::size_t i = 0; i + shift < words.size(); ++i)
		{
			result.words[i] |= widened.words[i + shift];
			result.words[i + shift] |= widened.words[i];
		}
	}
	return result;
}

bool BitGrid::IsClear(Vector2 from, Vector2 to) const
{
	const Cell cell = Cell::At(from);
	const Cell last = Cell::At(to);
	if (Get(cell) || Get(last))
		return false;
	const std::int64_t run = std::abs(std::int64_t{to.x.Raw()} - from.x.Raw());
	const std::int64_t rise = std::abs(std::int64_t{to.y.Raw()} - from.y.Raw());
	const Cell step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
	const auto toEdge = [](Fixed place, std::int32_t direction) {
		const std::int64_t inside = place.Raw() & (Fixed::One - 1);
		return direction < 0 ? inside : Fixed::One - inside;
	};
	// Negative while the line meets the next column before the next row.
	std::int64_t lead = toEdge(from.x, step.x) * rise - toEdge(from.y, step.y) * run;
	// Both ends lie inside, so every cell between them does, and can be read by the number of its bit.
	const std::int64_t rowStep = std::int64_t{step.y} * stride * 64;
	const auto isSet = [&](std::int64_t bit) {
		return (words[static_cast<std::size_t>(bit >> 6)] >> (bit & 63) & 1) != 0;
	};
	std::int64_t bit = std::int64_t{cell.y} * stride * 64 + cell.x;
	std::int32_t columns = std::abs(last.x - cell.x);
	std::int32_t rows = std::abs(last.y - cell.y);
	while (columns > 0 && rows > 0)
	{
		if (lead == 0 && isSet(bit + rowStep)) [[unlikely]]
			return false;
		// All ones for a step sideways. A branch here would often be mispredicted.
		const std::int64_t sideways = (lead - 1) >> 63;
		bit += rowStep + ((step.x - rowStep) & sideways);
		lead += (((rise + run) * Fixed::One) & sideways) - run * Fixed::One;
		columns += static_cast<std::int32_t>(sideways);
		rows -= static_cast<std::int32_t>(sideways + 1);
		if (isSet(bit))
			return false;
	}
	for (std::int32_t left = columns + rows; left > 0; --left)
		if (isSet(bit += columns > 0 ? step.x : rowStep))
			return false;
	return true;
}

std::optional<Cell> BitGrid::FindNearestClear(Vector2 point) const
{
	if (!Get(Cell::At(point)))
		return Cell::At(point);
	std::optional<Cell> best;
	std::uint64_t bestDistance = AllBits;
	const Cell from{std::min(std::max(point.x.Floor(), 0), side - 1), std::min(std::max(point.y.Floor(), 0), side - 1)};
	for (std::int32_t away = 0;
		 away < side && detail::WideSquare(Fixed::FromInt(std::max(away - 1, 0))) <= bestDistance; ++away)
		for (const std::int32_t y : {from.y - away, from.y + away})
			for (const bool upward : {false, true})
			{
				const Cell cell{y >= 0 && y < side ? FindClear(Row(y), stride, from.x, upward) : -1, y};
				if (const std::uint64_t distance = (cell.Centre() - point).WideLengthSquared();
					cell.x >= 0 && distance < bestDistance)
				{
					best = cell;
					bestDistance = distance;
				}
			}
	return best;
}

} // namespace maniple
