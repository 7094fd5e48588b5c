#include "components/tiles/TileMapData.h"

#include "core/Text.h"

#include <algorithm>

namespace maniple
{
namespace
{

/// For the flags from the highest bit down.
constexpr std::string_view FlipLetters = "xydr";

std::pair<std::int32_t, std::int32_t> ChunkKeyOf(std::int32_t x, std::int32_t y)
{
	static_assert(tiles::ChunkSide == 1 << 4);
	return {y >> 4, x >> 4};
}

std::size_t IndexInChunk(std::int32_t x, std::int32_t y)
{
	constexpr std::int32_t Mask = tiles::ChunkSide - 1;
	return static_cast<std::size_t>(y & Mask) * tiles::ChunkSide + static_cast<std::size_t>(x & Mask);
}

} // namespace

const TileDetails* TileSet::FindDetails(std::uint32_t id) const
{
	const auto found = details.find(id);
	return found == details.end() ? nullptr : &found->second;
}

TileImage TileSet::GetImage(std::uint32_t id) const
{
	if (sheet.path.empty())
	{
		const TileDetails* own = FindDetails(id);
		return own ? own->image : TileImage();
	}
	if (id >= count)
		return {};
	TileImage image = sheet;
	if (columns == 0)
		return image;
	const auto place = [&](std::int64_t index, std::int32_t side) {
		return static_cast<std::int32_t>(std::min<std::int64_t>(margin + index * (side + spacing), 1 << 30));
	};
	image.x = place(id % static_cast<std::uint32_t>(columns), sheet.width);
	image.y = place(id / static_cast<std::uint32_t>(columns), sheet.height);
	return image;
}

json::object TileObject::Describe() const
{
	json::object described{{"id", id}, {"name", name}, {"class", className}, {"shape", shape}, {"x", place.x},
		{"y", place.y}, {"width", size.x}, {"height", size.y}, {"rotation", rotation}, {"visible", isVisible},
		{"properties", properties}};
	if (shape == "tile")
		described.insert({{"tile", cell & tiles::NumberMask}, {"flips", DescribeFlips(cell)}});
	if (shape == "text")
		described["text"] = text;
	if (shape == "polygon" || shape == "polyline")
	{
		json::array& list = described["points"].emplace_array();
		for (const TilePoint& point : points)
			list.push_back(json::object{{"x", point.x}, {"y", point.y}});
	}
	return described;
}

bool TileLayer::HasChunkAt(std::int32_t x, std::int32_t y) const
{
	return chunks.contains(ChunkKeyOf(x, y));
}

std::uint32_t TileLayer::GetCell(std::int32_t x, std::int32_t y) const
{
	const auto found = chunks.find(ChunkKeyOf(x, y));
	return found == chunks.end() ? 0 : found->second[IndexInChunk(x, y)];
}

void TileLayer::SetCell(std::int32_t x, std::int32_t y, std::uint32_t cell)
{
	if (cell != 0 || HasChunkAt(x, y))
		chunks[ChunkKeyOf(x, y)][IndexInChunk(x, y)] = cell;
}

const TileSet* TileMapData::FindTileSet(std::uint32_t cell) const
{
	const auto after = std::ranges::upper_bound(tileSets, cell & tiles::NumberMask, {}, &TileSet::first);
	return after == tileSets.begin() ? nullptr : &*(after - 1);
}

const TileDetails* TileMapData::FindDetails(std::uint32_t cell) const
{
	const TileSet* set = FindTileSet(cell);
	return set ? set->FindDetails((cell & tiles::NumberMask) - set->first) : nullptr;
}

bool TileMapData::HasTile(std::uint32_t cell) const
{
	const TileSet* set = FindTileSet(cell);
	if (!set || set->isBroken)
		return set != nullptr;
	const std::uint32_t id = (cell & tiles::NumberMask) - set->first;
	return set->sheet.path.empty() ? set->details.contains(id) : id < set->count;
}

std::size_t TileMapData::FindLayer(std::string_view name) const
{
	for (const auto field : {&TileLayer::path, &TileLayer::name})
		if (const auto found = std::ranges::find(layers, name, field); found != layers.end())
			return static_cast<std::size_t>(found - layers.begin());
	std::vector<std::string> names;
	names.reserve(layers.size());
	for (const TileLayer& layer : layers)
		names.push_back(layer.name);
	throw Error("the map has no layer {}{}", Quote(name), Suggest(name, names));
}

bool TileMapData::Contains(std::int32_t x, std::int32_t y) const
{
	if (isInfinite)
		return std::max(x, y) < tiles::MaxCoordinate && std::min(x, y) >= -tiles::MaxCoordinate;
	return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

std::size_t TileMapData::CountChunks() const
{
	std::size_t count = 0;
	for (const TileLayer& layer : layers)
		count += layer.chunks.size();
	return count;
}

std::string DescribeFlips(std::uint32_t cell)
{
	std::string letters;
	for (std::size_t i = 0; i < FlipLetters.size(); ++i)
		if ((cell & (tiles::FlipX >> i)) != 0)
			letters += FlipLetters[i];
	return letters;
}

std::uint32_t ParseFlips(std::string_view letters)
{
	std::uint32_t flags = 0;
	for (const char letter : letters)
	{
		const std::size_t index = FlipLetters.find(letter);
		if (index == std::string_view::npos)
			throw Error("the flips of a tile are some of the letters {}, not {}", FlipLetters, Quote(letters));
		flags |= tiles::FlipX >> index;
	}
	return flags;
}

} // namespace maniple
