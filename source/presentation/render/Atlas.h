#pragma once

#include "presentation/render/Gl.h"

#include <optional>
#include <vector>

namespace maniple
{

/// One texture that holds many images and glyphs, so that any mix of them is one draw call. It is packed in shelves,
/// and grows downward as it fills.
class Atlas
{
public:
	/// The middle of a white block, which plain shapes sample.
	static constexpr SDL_FPoint WhiteTexel{2, 2};

	Atlas();

	/// Reserves a place, with a border of one pixel around it. Gives nothing if there is no room.
	std::optional<SDL_Rect> Allocate(int width, int height);
	void Free(const SDL_Rect& area);

	/// Fills a place, and repeats its edge in the border, so that smooth sampling reads nothing of its neighbours.
	void Write(const SDL_Rect& area, std::span<const std::uint8_t> rgba);

	/// The object stays the same when the atlas grows, and so do places in it, counted in texels.
	const Texture& GetTexture() const { return texture; }

private:
	struct Gap
	{
		int left;
		int right;
	};

	struct Shelf
	{
		int top;
		int height;
		std::vector<Gap> gaps; ///< From the left.

		bool IsEmpty() const;
	};

	/// A shelf that has a gap of this width, which may be a new one. Null if there is no room.
	Shelf* FindShelf(int width, int height);
	void GrowTo(int height);

	Texture texture;
	std::vector<Shelf> shelves; ///< From the top, with nothing between them, down to the greatest height.
	std::vector<std::uint8_t> bordered; ///< Kept between calls of `Write`, to reuse its memory.
};

} // namespace maniple
