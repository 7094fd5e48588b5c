#include "presentation/render/Atlas.h"

#include <algorithm>
#include <array>

namespace maniple
{
namespace
{

/// Room for an image of 2048 pixels. Rows that are a power of two long would compete for the CPU's cache in a software
/// driver.
constexpr int AtlasWidth = 2064;
constexpr int FirstAtlasHeight = 256;
constexpr int MaxAtlasHeight = 8192;

} // namespace

bool Atlas::Shelf::IsEmpty() const
{
	return gaps.size() == 1 && gaps.front().right - gaps.front().left == AtlasWidth;
}

Atlas::Atlas() :
	texture(AtlasWidth, FirstAtlasHeight), shelves{
											   {0, std::min(MaxAtlasHeight, Texture::GetMaxSide()), {{0, AtlasWidth}}}}
{
	std::array<std::uint8_t, 16> white{};
	white.fill(255);
	if (const std::optional<SDL_Rect> first = Allocate(2, 2))
		Write(*first, white);
}

Atlas::Shelf* Atlas::FindShelf(int width, int height)
{
	const auto hasGap = [&](const Shelf& shelf) {
		return std::ranges::any_of(shelf.gaps, [&](const Gap& gap) { return gap.right - gap.left >= width; });
	};
	// Heights are rounded up, so that images of about one size share a shelf.
	const int wanted = (height + 7) / 8 * 8;
	for (Shelf& shelf : shelves)
		if (shelf.height >= wanted && shelf.height <= wanted * 3 / 2 && !shelf.IsEmpty() && hasGap(shelf))
			return &shelf;
	auto empty = std::ranges::find_if(
		shelves, [&](const Shelf& shelf) { return shelf.IsEmpty() && shelf.height >= wanted && hasGap(shelf); });
	// The last quarter is kept for small things such as glyphs, which gain most from sharing.
	constexpr int MaxSmallSide = 120;
	const int bottom = shelves.back().top + shelves.back().height;
	if (empty == shelves.end() || (std::max(width, height) > MaxSmallSide && empty->top + wanted > bottom / 4 * 3))
		return nullptr;
	GrowTo(empty->top + wanted);
	if (const int rest = std::exchange(empty->height, wanted) - wanted; rest > 0)
		empty = shelves.insert(empty + 1, Shelf{empty->top + wanted, rest, empty->gaps}) - 1;
	return &*empty;
}

void Atlas::GrowTo(int height)
{
	const int before = texture.GetSize().y;
	int next = before;
	while (next < height)
		next *= 2;
	if (next == before)
		return;
	Texture larger(AtlasWidth, next);
	larger.CopyFrom(texture, {0, 0, AtlasWidth, before}, {0, 0});
	texture = std::move(larger);
}

std::optional<SDL_Rect> Atlas::Allocate(int width, int height)
{
	Shelf* shelf = FindShelf(width + 2, height + 2);
	if (!shelf)
		return std::nullopt;
	const auto gap =
		std::ranges::find_if(shelf->gaps, [&](const Gap& each) { return each.right - each.left >= width + 2; });
	const SDL_Rect area{gap->left + 1, shelf->top + 1, width, height};
	if ((gap->left += width + 2) == gap->right)
		shelf->gaps.erase(gap);
	return area;
}

void Atlas::Free(const SDL_Rect& area)
{
	auto shelf = std::ranges::find(shelves, area.y - 1, &Shelf::top);
	std::vector<Gap>& gaps = shelf->gaps;
	auto gap = gaps.insert(std::ranges::find_if(gaps, [&](const Gap& each) { return each.left > area.x; }),
		Gap{area.x - 1, area.x + area.w + 1});
	if (const auto next = gap + 1; next != gaps.end() && next->left == gap->right)
	{
		gap->right = next->right;
		gaps.erase(next);
	}
	if (gap != gaps.begin() && (gap - 1)->right == gap->left)
	{
		(gap - 1)->right = gap->right;
		gaps.erase(gap);
	}
	if (!shelf->IsEmpty())
		return;
	if (const auto next = shelf + 1; next != shelves.end() && next->IsEmpty())
	{
		shelf->height += next->height;
		shelves.erase(next);
	}
	if (shelf != shelves.begin() && (shelf - 1)->IsEmpty())
	{
		(shelf - 1)->height += shelf->height;
		shelves.erase(shelf);
	}
}

void Atlas::Write(const SDL_Rect& area, std::span<const std::uint8_t> rgba)
{
	const auto rowBytes = static_cast<std::size_t>(4L * area.w);
	bordered.clear();
	for (int y = -1; y <= area.h; ++y)
	{
		const auto row = rgba.subspan(static_cast<std::size_t>(std::clamp(y, 0, area.h - 1)) * rowBytes, rowBytes);
		for (const std::span<const std::uint8_t> part : {row.first(4), row, row.last(4)})
			bordered.insert(bordered.end(), part.begin(), part.end());
	}
	texture.Update({area.x - 1, area.y - 1, area.w + 2, area.h + 2}, bordered.data());
}

} // namespace maniple
