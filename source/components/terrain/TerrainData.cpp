#include "components/terrain/TerrainData.h"

#include "core/Error.h"

namespace maniple
{

void TerrainData::Check() const
{
	if (tiles < 1 || tiles > MaxTiles)
		throw Error("a map has 1 to {} tiles a side, not {}", MaxTiles, tiles);
	if (const std::int32_t corners = (tiles + 1) * (tiles + 1); std::ssize(heights) != corners)
		throw Error("a map of {} tiles a side needs {} heights, not {}", tiles, corners, heights.size());
	if (const std::int32_t count = tiles * tiles; std::ssize(kinds) != count)
		throw Error("a map of {} tiles a side needs {} terrain kinds, not {}", tiles, count, kinds.size());
	if (const std::uint16_t highest = std::ranges::max(kinds); highest >= kindNames.size())
		throw Error("a tile has the terrain kind {}, but only {} are named", highest, kindNames.size());
}

Cell TerrainData::TileAt(Vector2 point) const
{
	return {std::clamp(point.x.Floor() / TileSize, 0, tiles - 1), std::clamp(point.y.Floor() / TileSize, 0, tiles - 1)};
}

Fixed TerrainData::HeightAt(Vector2 point) const
{
	if (tiles == 0)
		return {};
	const Cell tile = TileAt(point);
	const auto share = [](Fixed place, std::int32_t index) {
		return std::clamp<std::int64_t>(place.Raw() / TileSize - std::int64_t{index} * Fixed::One, 0, Fixed::One);
	};
	const std::int64_t across = share(point.x, tile.x);
	const std::int64_t along = share(point.y, tile.y);
	const auto row = [&](std::int32_t y) {
		return RawHeight({tile.x, y}) * (Fixed::One - across) + RawHeight({tile.x + 1, y}) * across;
	};
	return Fixed::Saturate(
		(row(tile.y) * (Fixed::One - along) + row(tile.y + 1) * along) / Fixed::One / HeightsPerMetre);
}

Vector3 TerrainData::NormalAt(Vector2 point) const
{
	const auto fall = [&](Vector2 step) { return HeightAt(point - step) - HeightAt(point + step); };
	const Vector3 normal{fall({2_fx, 0_fx}), 4_fx, fall({0_fx, 2_fx})};
	const Fixed length = normal.Length();
	return {normal.x / length, normal.y / length, normal.z / length};
}

const std::string& TerrainData::KindAt(Vector2 point) const
{
	static const std::string none;
	return tiles == 0 ? none : kindNames[kinds[TileAt(point).y * tiles + TileAt(point).x]];
}

std::pair<Fixed, Fixed> TerrainData::HeightRange(Cell tile) const
{
	return std::minmax({CornerHeight(tile), CornerHeight({tile.x + 1, tile.y}), CornerHeight({tile.x, tile.y + 1}),
		CornerHeight({tile.x + 1, tile.y + 1})});
}

std::vector<std::uint16_t> TerrainData::ComputeShoreDistances(Fixed water, bool isClassic) const
{
	constexpr std::uint16_t Far = 4000;
	const CellRect all{0, 0, tiles, tiles};
	std::vector<std::uint8_t> wet;
	all.ForEach([&](Cell tile) {
		const Vector2 middle = tile.Centre() * Fixed::FromInt(TileSize);
		wet.push_back((isClassic ? HeightAt(middle) : HeightRange(tile).first) < water ? 1 : 0);
	});
	std::vector<std::uint16_t> distances(wet.size(), Far);
	all.ForEach([&](Cell tile) {
		if (isClassic || wet[tile.y * tiles + tile.x] == 0)
			(CellRect::Between(tile, tile).Grown(1) & all).ForEach([&](Cell near) {
				if (wet[near.y * tiles + near.x] != 0)
					distances[tile.y * tiles + tile.x] = 0;
			});
	});
	// Each pass propagates distances from two directions. Reversing the array gives the other two.
	for (int pass = 0; pass < 2; ++pass)
	{
		all.ForEach([&](Cell tile) {
			const std::int32_t at = tile.y * tiles + tile.x;
			distances[at] = static_cast<std::uint16_t>(std::min<int>({distances[at],
				tile.x > 0 ? distances[at - 1] + 1 : Far, tile.y > 0 ? distances[at - tiles] + 1 : Far}));
		});
		std::ranges::reverse(distances);
	}
	return distances;
}

BitGrid TerrainData::FindImpassable(
	const PassabilityClass& passClass, Fixed water, std::int32_t border, bool circular) const
{
	const std::int32_t side = tiles * TileSize;
	BitGrid blocked(side);
	const bool mindsShore = passClass.minShore > 0_fx || passClass.maxShore != Fixed::Max();
	const std::vector<std::uint16_t> shore =
		mindsShore ? ComputeShoreDistances(water, passClass.isClassic) : std::vector<std::uint16_t>(kinds.size());
	std::vector<bool> barred;
	for (const std::string& name : kindNames)
		barred.push_back(std::ranges::count(passClass.blockedKinds, name) != 0);
	const auto fits = [&](Fixed height) {
		return water - height >= passClass.minDepth && water - height <= passClass.maxDepth;
	};
	CellRect{0, 0, tiles, tiles}.ForEach([&](Cell tile) {
		const auto [low, high] = HeightRange(tile);
		const Fixed toShore = Fixed::FromInt(shore[tile.y * tiles + tile.x] * TileSize);
		const CellRect cells{tile.x * TileSize, tile.y * TileSize, (tile.x + 1) * TileSize, (tile.y + 1) * TileSize};
		const Fixed slope = (high - low) * 0.25_fx;
		const bool isSteep = passClass.isClassic ? slope >= passClass.maxSlope : slope > passClass.maxSlope;
		if (barred[kinds[tile.y * tiles + tile.x]] || isSteep || toShore < passClass.minShore ||
			toShore > passClass.maxShore || water - low < passClass.minDepth || water - high > passClass.maxDepth)
			blocked.Fill(cells);
		else if (!fits(low) || !fits(high))
			cells.ForEach([&](Cell cell) { blocked.Set(cell, !fits(HeightAt(cell.Centre()))); });
	});
	// The route search needs the outermost cells blocked, even if the border is 0.
	const std::int32_t rim = std::max(border * TileSize, 1);
	const std::int64_t diameter = side - 2 * rim;
	for (std::int32_t y = 0; y < side; ++y)
	{
		const std::int64_t offset = std::abs(2 * y + 1 - side);
		std::int32_t outside = offset > diameter ? side : rim;
		if (circular && offset <= diameter)
			outside = (side - static_cast<std::int32_t>(IntegerSqrt(diameter * diameter - offset * offset))) / 2;
		blocked.Fill({0, y, outside, y + 1});
		blocked.Fill({side - outside, y, side, y + 1});
	}
	const Fixed wholeCells = -Fixed::FromInt((-passClass.clearance).Floor());
	return blocked.Dilated(passClass.isClassic ? wholeCells : passClass.clearance, passClass.isClassic);
}

} // namespace maniple
