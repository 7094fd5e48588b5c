#include "presentation/render/Canvas.h"

#include <SDL_image.h>
#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <numbers>

namespace maniple
{
namespace
{

void Tint(SDL_Texture* texture, SDL_Color colour)
{
	SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
	SDL_SetTextureAlphaMod(texture, colour.a);
}

} // namespace

SDL_Color ParseColour(const std::string& text)
{
	std::uint32_t bits = 0;
	const char* end = text.data() + text.size();
	if ((text.size() != 7 && text.size() != 9) || text.front() != '#' ||
		std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
		throw Error("{} is no colour; write #rrggbb or #rrggbbaa", Quote(text));
	bits = text.size() == 7 ? bits << 8 | 0xFF : bits;
	const auto byte = [&](int shift) { return static_cast<Uint8>(bits >> shift); };
	return {byte(24), byte(16), byte(8), byte(0)};
}

Canvas::Canvas(const Display& target, const Log& log) :
	images(
		[&target](
			std::string_view bytes) { return Texture(IMG_LoadTexture_RW(target.GetRenderer(), ReadFrom(bytes), 1)); },
		&SDL_GetError, log),
	display(target)
{
}

SDL_Rect Canvas::ToPixels(const SDL_FRect& area) const
{
	const auto [x, y, width, height] = area;
	const auto round = [&](float units) {
		return static_cast<int>(std::lround(std::clamp(units * display.GetScale(), -30000.F, 30000.F)));
	};
	return {round(x), round(y), round(x + width) - round(x), round(y + height) - round(y)};
}

void Canvas::SetColour(SDL_Color colour) const
{
	SDL_SetRenderDrawColor(display.GetRenderer(), colour.r, colour.g, colour.b, colour.a);
}

void Canvas::FillRect(const SDL_FRect& area, SDL_Color colour) const
{
	SetColour(colour);
	if (const SDL_Rect pixels = ToPixels(area); pixels.w > 0 && pixels.h > 0)
		SDL_RenderFillRect(display.GetRenderer(), &pixels);
}

void Canvas::FillPolygon(std::span<const SDL_FPoint> corners, SDL_Color colour) const
{
	const auto scaled = [&](float units) { return std::clamp(units * display.GetScale(), -8000.F, 8000.F); };
	std::vector<SDL_Vertex> triangles;
	for (std::size_t i = 2; i < corners.size(); ++i)
		for (const SDL_FPoint& corner : {corners.front(), corners[i - 1], corners[i]})
			triangles.push_back({{scaled(corner.x), scaled(corner.y)}, colour, {}});
	SDL_RenderGeometry(
		display.GetRenderer(), nullptr, triangles.data(), static_cast<int>(triangles.size()), nullptr, 0);
}

void Canvas::DrawImage(const std::string& path, const SDL_FRect& area, const ImageStyle& style)
{
	const SDL_Rect target = ToPixels(area);
	SDL_Texture* texture = images.Get(path).get();
	if (!texture)
		return DrawPlaceholder(target);
	const int frames = std::max(style.frames, 1);
	SDL_Rect source{};
	SDL_QueryTexture(texture, nullptr, nullptr, &source.w, &source.h);
	source.w /= frames;
	source.x = std::clamp(style.frame, 0, frames - 1) * source.w;
	Tint(texture, style.tint);
	if (style.angle != 0)
		SDL_RenderCopyEx(display.GetRenderer(), texture, &source, &target, style.angle * 180 / std::numbers::pi,
			nullptr, SDL_FLIP_NONE);
	else
		SDL_RenderCopy(display.GetRenderer(), texture, &source, &target);
}

void Canvas::DrawTexture(SDL_Texture* texture, SDL_FPoint corner, SDL_Color tint) const
{
	SDL_Rect target = ToPixels({corner.x, corner.y, 0, 0});
	SDL_QueryTexture(texture, nullptr, nullptr, &target.w, &target.h);
	Tint(texture, tint);
	SDL_RenderCopy(display.GetRenderer(), texture, nullptr, &target);
}

void Canvas::DrawPlaceholder(const SDL_Rect& area) const
{
	SetColour({255, 0, 255, 255});
	SDL_RenderFillRect(display.GetRenderer(), &area);
	const std::array<SDL_Rect, 2> dark{{{area.x, area.y, area.w / 2, area.h / 2},
		{area.x + area.w / 2, area.y + area.h / 2, area.w - area.w / 2, area.h - area.h / 2}}};
	SetColour({64, 0, 64, 255});
	SDL_RenderFillRects(display.GetRenderer(), dark.data(), 2);
}

void Canvas::DrawTriangles(
	SDL_Texture* texture, std::span<const float> vertices, std::span<const std::uint32_t> colours)
{
	// SDL refuses a whole batch if one corner lies outside its image. Unlike clamp, fmin and fmax also replace NaN.
	const auto place = [&](float units) { return std::fmin(std::fmax(units * display.GetScale(), -8000.F), 8000.F); };
	const auto share = [](float value) { return std::fmin(std::fmax(value, 0.F), 1.F); };
	batch.clear();
	for (std::size_t i = 0; i < colours.size() - colours.size() % 3; ++i)
		batch.push_back({{place(vertices[4 * i]), place(vertices[4 * i + 1])}, std::bit_cast<SDL_Color>(colours[i]),
			{share(vertices[4 * i + 2]), share(vertices[4 * i + 3])}});
	if (texture)
		Tint(texture, {255, 255, 255, 255});
	if (!batch.empty())
		SDL_RenderGeometry(display.GetRenderer(), texture, batch.data(), static_cast<int>(batch.size()), nullptr, 0);
}

void Canvas::SetPixels(const std::string& name, int width, int height, std::span<const std::uint8_t> pixels)
{
	constexpr int MaxSide = 4096;
	if (std::min(width, height) < 1 || std::max(width, height) > MaxSide || std::ssize(pixels) != 4L * width * height)
		throw Error("an image of {} by {} cannot come from {} bytes; give 4 for each pixel, and 1 to {} pixels a side",
			width, height, pixels.size(), MaxSide);
	Texture& texture = images.Provide(name);
	SDL_Point size{};
	if (texture)
		SDL_QueryTexture(texture.get(), nullptr, nullptr, &size.x, &size.y);
	if (size.x != width || size.y != height)
	{
		texture.reset(CheckSdl(
			SDL_CreateTexture(display.GetRenderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
			"make a texture"));
		SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
		SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
	}
	SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), 4 * width);
}

void Canvas::Clip(const SDL_FRect& area) const
{
	const SDL_Rect pixels = ToPixels(area);
	SDL_RenderSetClipRect(display.GetRenderer(), &pixels);
}

EntityId Canvas::Pick(SDL_FPoint point) const
{
	// A few pixels of slack, for things as thin as a shot.
	const SDL_Rect near = ToPixels({point.x - 2, point.y - 2, 4, 4});
	const auto found = std::find_if(
		marks.rbegin(), marks.rend(), [&](const auto& mark) { return SDL_HasIntersection(&mark.second, &near); });
	return found == marks.rend() ? InvalidEntity : found->first;
}

void Canvas::Highlight(EntityId entity) const
{
	SetColour({255, 215, 94, 255});
	for (const auto& [marked, area] : marks)
		if (const SDL_Rect frame{area.x - 3, area.y - 3, area.w + 6, area.h + 6}; marked == entity)
			SDL_RenderDrawRect(display.GetRenderer(), &frame);
}

} // namespace maniple
