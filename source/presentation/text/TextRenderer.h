#pragma once

#include "presentation/render/Canvas.h"

#include <SDL_ttf.h>
#include <map>

namespace maniple
{

/// Draws and measures single lines of text. Each line is rendered to a texture, which is kept while it is in use.
class TextRenderer
{
public:
	struct Style
	{
		float size = 20; ///< Units.
		std::string font = "text"; ///< A name that `FindFont` knows.
	};

	/// Throws if the default font is not installed.
	explicit TextRenderer(Canvas& target);
	TextRenderer(const TextRenderer&) = delete;
	TextRenderer& operator=(const TextRenderer&) = delete;
	~TextRenderer();

	/// `corner` is the top left of the text.
	void Draw(const std::string& text, SDL_FPoint corner, const Style& style, SDL_Color colour);

	/// The width of the text, in units.
	float Measure(const std::string& text, const Style& style);

	/// Frees the lines that have not been used lately.
	void EndFrame();

private:
	struct Line
	{
		ImagePtr image; ///< White, to be tinted. Null until the line is first drawn.
		SDL_Point size{}; ///< Pixels.
		std::uint64_t lastFrame = 0;
	};

	using Font = std::unique_ptr<TTF_Font, SdlDeleter<&TTF_CloseFont>>;

	int ToPixelSize(const Style& style) const;
	TTF_Font* OpenFont(const Style& style);
	Line& GetLine(const std::string& text, const Style& style);

	Canvas& canvas;
	std::map<std::pair<std::string, int>, Font> fonts; ///< By name and size in pixels.
	std::map<std::tuple<int, std::string, std::string>, Line> lines; ///< By size in pixels, font and text.
	std::uint64_t frame = 0;
};

} // namespace maniple
