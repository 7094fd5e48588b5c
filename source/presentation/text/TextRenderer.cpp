#include "presentation/text/TextRenderer.h"

#include <algorithm>

namespace maniple
{

Fonts::Fonts(const Display& target) : display(target)
{
	FindFont("text");
	if (TTF_Init() != 0)
		throw Error("cannot draw text: {}", SDL_GetError());
}

Fonts::~Fonts()
{
	fonts.clear();
	TTF_Quit();
}

TTF_Font* Fonts::Open(const std::string& face, int pixels)
{
	Font& font = fonts[{face, pixels}];
	if (!font)
		font.reset(CheckSdl(TTF_OpenFont(FindFont(face).c_str(), pixels), "open a font"));
	return font.get();
}

const Fonts::Line& Fonts::Get(const std::string& text, const std::string& face, int pixels, bool forDrawing)
{
	constexpr int WidestTexture = 8192;
	pixels = std::clamp(pixels, 1, 512);
	Line& line = lines[{pixels, face, text}];
	if (line.height == 0)
		TTF_SizeUTF8(Open(face, pixels), text.c_str(), &line.width, &line.height);
	if (forDrawing && !line.texture && line.width > 0 && line.width <= WidestTexture)
		if (const Surface surface(TTF_RenderUTF8_Blended(Open(face, pixels), text.c_str(), {255, 255, 255, 255}));
			surface)
			line.texture.reset(SDL_CreateTextureFromSurface(display.GetRenderer(), surface.get()));
	line.lastUse = frame;
	return line;
}

void Fonts::EndFrame()
{
	constexpr std::uint64_t KeptFrames = 30;
	constexpr std::size_t MaxFonts = 64;
	std::erase_if(lines, [&](const auto& entry) { return entry.second.lastUse + KeptFrames < frame; });
	if (fonts.size() > MaxFonts)
		fonts.clear();
	++frame;
}

} // namespace maniple
