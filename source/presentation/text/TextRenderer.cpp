#include "presentation/text/TextRenderer.h"

#include "files/FontFiles.h"

#include <algorithm>

namespace maniple
{

TextRenderer::TextRenderer(Canvas& target) : canvas(target)
{
	FindFont("text");
	if (TTF_Init() != 0)
		throw Error("cannot draw text: {}", SDL_GetError());
}

TextRenderer::~TextRenderer()
{
	fonts.clear();
	TTF_Quit();
}

int TextRenderer::ToPixelSize(const Style& style) const
{
	return std::clamp(canvas.ToPixels({0, 0, 0, style.size}).h, 1, 512);
}

TTF_Font* TextRenderer::OpenFont(const Style& style)
{
	const int pixels = ToPixelSize(style);
	Font& font = fonts[{style.font, pixels}];
	if (!font)
		font.reset(CheckSdl(TTF_OpenFont(FindFont(style.font).c_str(), pixels), "open a font"));
	return font.get();
}

TextRenderer::Line& TextRenderer::GetLine(const std::string& text, const Style& style)
{
	Line& line = lines[{ToPixelSize(style), style.font, text}];
	if (line.size.y == 0)
		TTF_SizeUTF8(OpenFont(style), text.c_str(), &line.size.x, &line.size.y);
	line.lastFrame = frame;
	return line;
}

void TextRenderer::Draw(const std::string& text, SDL_FPoint corner, const Style& style, SDL_Color colour)
{
	constexpr int MaxTextureWidth = 8192;
	Line& line = GetLine(text, style);
	if (!line.image && line.size.x > 0 && line.size.x <= MaxTextureWidth)
		if (const Surface surface(TTF_RenderUTF8_Blended(OpenFont(style), text.c_str(), {255, 255, 255, 255})); surface)
		{
			std::vector<std::uint8_t> rgba(static_cast<std::size_t>(4L * surface->w * surface->h));
			SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
				SDL_PIXELFORMAT_RGBA32, rgba.data(), 4 * surface->w);
			line.image = canvas.MakeImage(surface->w, surface->h, rgba);
		}
	if (line.image)
		canvas.DrawUnscaled(line.image, corner, {}, colour);
}

float TextRenderer::Measure(const std::string& text, const Style& style)
{
	return static_cast<float>(GetLine(text, style).size.x) / canvas.GetDisplay().GetScale();
}

void TextRenderer::EndFrame()
{
	constexpr std::uint64_t KeptFrames = 30;
	constexpr std::size_t MaxFonts = 64;
	std::erase_if(lines, [&](const auto& entry) { return entry.second.lastFrame + KeptFrames < frame; });
	if (fonts.size() > MaxFonts)
		fonts.clear();
	++frame;
}

} // namespace maniple
