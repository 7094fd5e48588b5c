#pragma once

#include "presentation/AssetCache.h"
#include "presentation/window/Display.h"
#include "simulation/EntityId.h"

#include <span>

namespace maniple
{

/// Reads "#rrggbb" or "#rrggbbaa", and throws for any other text.
SDL_Color ParseColour(const std::string& text);

/// Draws 2D shapes and images into the window. Coordinates are the display's units. SDL batches the calls.
class Canvas
{
public:
	struct ImageStyle
	{
		int frame = 0;
		int frames = 1; ///< How many frames lie side by side in the image.
		SDL_Color tint{255, 255, 255, 255};
		double angle = 0; ///< Radians, clockwise.
	};

	Canvas(const Display& target, const Log& log);

	/// Forgets where entities were drawn in the last frame.
	void BeginFrame() { marks.clear(); }

	void FillRect(const SDL_FRect& area, SDL_Color colour) const;

	/// The polygon must be convex.
	void FillPolygon(std::span<const SDL_FPoint> corners, SDL_Color colour) const;
	void DrawImage(const std::string& path, const SDL_FRect& area, const ImageStyle& style);

	/// Draws a whole texture, tinted and not scaled, with its top left corner at `corner`.
	void DrawTexture(SDL_Texture* texture, SDL_FPoint corner, SDL_Color tint) const;

	/// Each corner has x, y, u and v in `vertices`, and 0xAABBGGRR in `colours`. `texture` may be null.
	void DrawTriangles(SDL_Texture* texture, std::span<const float> vertices, std::span<const std::uint32_t> colours);

	/// Makes or replaces the image `name`. `pixels` are RGBA. Throws if their number does not match the size.
	void SetPixels(const std::string& name, int width, int height, std::span<const std::uint8_t> pixels);

	void Clip(const SDL_FRect& area) const;
	void Unclip() const { SDL_RenderSetClipRect(display.GetRenderer(), nullptr); }

	/// Notes where an entity is drawn in this frame, for `Pick` and `Highlight`.
	void Mark(EntityId entity, const SDL_FRect& area) { marks.emplace_back(entity, ToPixels(area)); }

	/// The topmost marked entity at a point, or `InvalidEntity`.
	EntityId Pick(SDL_FPoint point) const;

	/// Outlines an entity, if it was marked.
	void Highlight(EntityId entity) const;

	/// Rounds the edges, and not the size, so that neighbouring rectangles meet with no gap.
	SDL_Rect ToPixels(const SDL_FRect& area) const;

	const Display& GetDisplay() const { return display; }

	AssetCache<Texture> images;

private:
	void SetColour(SDL_Color colour) const;
	void DrawPlaceholder(const SDL_Rect& area) const;

	const Display& display;
	std::vector<SDL_Vertex> batch; ///< Kept between calls of `DrawTriangles`, to reuse its memory.
	std::vector<std::pair<EntityId, SDL_Rect>> marks;
};

} // namespace maniple
