#pragma once

#include "presentation/text/TextRenderer.h"

namespace maniple
{

class World;
struct TileImage;

/// Draws a world's tile map as Tiled shows it, with one unit to a pixel of the map. Only what is in view costs time.
class TileMapPainter
{
public:
	struct Options
	{
		std::optional<std::vector<std::string>> layers; ///< Layers or groups; all that are visible by default.
		bool drawsEntities = true; ///< Whether tile objects that have become entities are drawn.
		double progress = 1; ///< How far through the last tick to draw, from 0 to 1.
	};

	/// `files` are those that the canvas reads its images from.
	TileMapPainter(Canvas& target, TextRenderer& text, const FileSystem& source) :
		canvas(target), textRenderer(text), files(source)
	{
	}

	/// Throws if the world has no tile map, or the map no such layer.
	void Draw(World& world, const Options& options);

private:
	class Frame;

	/// Null if it is missing or broken.
	ImagePtr FindImage(const TileImage& image);

	Canvas& canvas;
	TextRenderer& textRenderer;
	const FileSystem& files;

	/// By the name of each copy that has a transparent colour: the image that it was made from.
	std::map<std::string, std::weak_ptr<Image>> originals;
};

} // namespace maniple
