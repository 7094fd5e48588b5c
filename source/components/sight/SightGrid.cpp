#include "components/sight/SightGrid.h"

#include <bit>
#include <cstring>

namespace maniple
{

SightGrid::SightGrid(std::int32_t tiles, std::int32_t border, bool circular) : side(tiles == 0 ? 0 : tiles + 1)
{
	const std::int32_t diameter = tiles - 2 * border;
	for (std::int32_t row = 0; row < side; ++row)
	{
		const std::int32_t offset = std::abs(2 * row - tiles);
		std::int32_t outside = border;
		if (circular && offset <= diameter)
			outside = (tiles + 1 - static_cast<std::int32_t>(IntegerSqrt(diameter * diameter - offset * offset))) / 2;
		rows.push_back(offset > diameter ? std::pair(0, 0) : std::pair(outside, side - outside));
	}
}

std::size_t SightGrid::IndexAt(Vector2 point) const
{
	const auto nearest = [&](Fixed place) {
		return static_cast<std::size_t>(std::clamp((place * 0.25_fx).Round(), 0, side - 1));
	};
	return side == 0 ? 0 : nearest(point.y) * rows.size() + nearest(point.x);
}

bool SightGrid::Contains(std::size_t index) const
{
	if (rows.empty())
		return true;
	const auto [first, end] = rows[index / rows.size()];
	const auto x = static_cast<std::int32_t>(index % rows.size());
	return x >= first && x < end;
}

std::int64_t SightGrid::CountSet(std::span<const std::uint8_t> bits) const
{
	static_assert(std::endian::native == std::endian::little);
	constexpr std::size_t BitsAtOnce = 56; // What a word still holds after it is shifted within a byte.
	std::int64_t count = 0;
	for (std::size_t row = 0; row < rows.size(); ++row)
	{
		const std::size_t end = row * rows.size() + static_cast<std::size_t>(rows[row].second);
		for (std::size_t at = row * rows.size() + static_cast<std::size_t>(rows[row].first); at < end; at += BitsAtOnce)
		{
			std::uint64_t word = 0;
			if (at / 8 + sizeof(word) <= bits.size())
				std::memcpy(&word, &bits[at / 8], sizeof(word));
			else
				std::memcpy(&word, &bits[at / 8], bits.size() - at / 8);
			if (word != 0)
				count += std::popcount(word >> at % 8 & ~(~std::uint64_t{0} << std::min(BitsAtOnce, end - at)));
		}
	}
	return count;
}

} // namespace maniple
