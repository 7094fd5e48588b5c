#include "presentation/render/Canvas.h"

#include "script/Convert.h"
#include "script/TypedArrays.h"

#include <SDL_image.h>
#include <charconv>
#include <numbers>

namespace maniple
{
namespace
{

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

template<class T>
T Choice(const ScriptValue& options, const char* key, T fallback)
{
	return options.IsObject() ? FromScript<std::optional<T>>(options.Get(key), key).value_or(fallback) : fallback;
}

void Tint(SDL_Texture* texture, const ScriptValue& options)
{
	const SDL_Color colour = ParseColour(Choice<std::string>(options, "colour", "#ffffff"));
	SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
	SDL_SetTextureAlphaMod(texture, colour.a);
}

} // namespace

Canvas::Canvas(const Display& target, const Log& log) :
	images(
		[&target](
			std::string_view bytes) { return Texture(IMG_LoadTexture_RW(target.GetRenderer(), ReadFrom(bytes), 1)); },
		&SDL_GetError, log),
	display(target), fonts(target)
{
}

SDL_Rect Canvas::ToPixels(float x, float y, float width, float height) const
{
	const auto round = [&](float units) {
		return static_cast<int>(std::lround(std::clamp(units * display.GetScale(), -30000.F, 30000.F)));
	};
	return {round(x), round(y), round(x + width) - round(x), round(y + height) - round(y)};
}

void Canvas::SetColour(const std::string& colour) const
{
	const auto [r, g, b, a] = ParseColour(colour);
	SDL_SetRenderDrawColor(display.GetRenderer(), r, g, b, a);
}

void Canvas::FillPolygon(const std::vector<SDL_FPoint>& corners, const std::string& colour) const
{
	const SDL_Color fill = ParseColour(colour);
	const auto scaled = [&](float units) { return std::clamp(units * display.GetScale(), -8000.F, 8000.F); };
	std::vector<SDL_Vertex> triangles;
	for (std::size_t i = 2; i < corners.size(); ++i)
		for (const SDL_FPoint& corner : {corners.front(), corners[i - 1], corners[i]})
			triangles.push_back({{scaled(corner.x), scaled(corner.y)}, fill, {}});
	SDL_RenderGeometry(
		display.GetRenderer(), nullptr, triangles.data(), static_cast<int>(triangles.size()), nullptr, 0);
}

void Canvas::DrawImage(const std::string& path, const SDL_Rect& area, const ScriptValue& options)
{
	SDL_Texture* texture = images.Get(path).get();
	if (!texture)
		return DrawPlaceholder(area);
	const int frames = std::max(Choice(options, "frames", 1), 1);
	SDL_Rect source{};
	SDL_QueryTexture(texture, nullptr, nullptr, &source.w, &source.h);
	source.w /= frames;
	source.x = std::clamp(Choice(options, "frame", 0), 0, frames - 1) * source.w;
	Tint(texture, options);
	if (const double angle = Choice(options, "angle", 0.0); angle != 0)
		SDL_RenderCopyEx(
			display.GetRenderer(), texture, &source, &area, angle * 180 / std::numbers::pi, nullptr, SDL_FLIP_NONE);
	else
		SDL_RenderCopy(display.GetRenderer(), texture, &source, &area);
}

void Canvas::DrawPlaceholder(const SDL_Rect& area) const
{
	SetColour("#ff00ff");
	SDL_RenderFillRect(display.GetRenderer(), &area);
	const std::array<SDL_Rect, 2> dark{{{area.x, area.y, area.w / 2, area.h / 2},
		{area.x + area.w / 2, area.y + area.h / 2, area.w - area.w / 2, area.h - area.h / 2}}};
	SetColour("#400040");
	SDL_RenderFillRects(display.GetRenderer(), dark.data(), 2);
}

void Canvas::DefineApi(Realm& realm)
{
	const ScriptValue api = realm.NewObject();
	realm.Global().Define("Draw", api, ScriptValue::Access::ReadOnly);
	DefineFunction(realm, api, "Rect", [this](float x, float y, float width, float height, const std::string& colour) {
		SetColour(colour);
		if (const SDL_Rect area = ToPixels(x, y, width, height); area.w > 0 && area.h > 0)
			SDL_RenderFillRect(display.GetRenderer(), &area);
	});
	DefineFunction(
		realm, api, "Line", [this](float x1, float y1, float x2, float y2, float width, const std::string& colour) {
			const float share = width / 2 / std::max(std::hypot(x2 - x1, y2 - y1), 0.001F);
			const SDL_FPoint side{(y1 - y2) * share, (x2 - x1) * share};
			FillPolygon({{x1 + side.x, y1 + side.y}, {x2 + side.x, y2 + side.y}, {x2 - side.x, y2 - side.y},
							{x1 - side.x, y1 - side.y}},
				colour);
		});
	DefineFunction(realm, api, "Circle", [this](float x, float y, float radius, const std::string& colour) {
		std::vector<SDL_FPoint> corners(radius < 8 ? 12 : 40);
		for (std::size_t i = 0; i < corners.size(); ++i)
		{
			const float angle =
				2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners.size());
			corners[i] = {x + radius * std::cos(angle), y + radius * std::sin(angle)};
		}
		FillPolygon(corners, colour);
	});
	DefineFunction(realm, api, "Image",
		[this](const std::string& path, float x, float y, float width, float height, const ScriptValue& options) {
			DrawImage(path, ToPixels(x, y, width, height), options);
		});
	DefineFunction(realm, api, "Clip", [this](float x, float y, float width, float height) {
		const SDL_Rect area = ToPixels(x, y, width, height);
		SDL_RenderSetClipRect(display.GetRenderer(), &area);
	});
	DefineFunction(realm, api, "Unclip", [this] { Unclip(); });
	DefineFunction(realm, api, "Mark", [this](EntityId entity, float x, float y, float width, float height) {
		marks.emplace_back(entity, ToPixels(x, y, width, height));
	});
	DefineBatches(realm, api);
	DefineText(realm, api);
}

void Canvas::DrawTriangles(
	SDL_Texture* texture, std::span<const float> vertices, std::span<const std::uint32_t> colours)
{
	// These also turn NaN into a number. SDL refuses a whole batch for one corner outside its image.
	const auto place = [&](float units) { return std::fmin(std::fmax(units * display.GetScale(), -8000.F), 8000.F); };
	const auto share = [](float value) { return std::fmin(std::fmax(value, 0.F), 1.F); };
	batch.clear();
	for (std::size_t i = 0; i < colours.size() - colours.size() % 3; ++i)
		batch.push_back({{place(vertices[4 * i]), place(vertices[4 * i + 1])}, std::bit_cast<SDL_Color>(colours[i]),
			{share(vertices[4 * i + 2]), share(vertices[4 * i + 3])}});
	if (texture)
		Tint(texture, {});
	if (!batch.empty())
		SDL_RenderGeometry(display.GetRenderer(), texture, batch.data(), static_cast<int>(batch.size()), nullptr, 0);
}

void Canvas::SetPixels(const std::string& name, int width, int height, std::span<const std::uint8_t> pixels)
{
	constexpr int Widest = 4096;
	if (std::min(width, height) < 1 || std::max(width, height) > Widest || std::ssize(pixels) != 4L * width * height)
		throw Error("an image of {} by {} cannot come from {} bytes; give 4 for each pixel, and 1 to {} pixels a side",
			width, height, pixels.size(), Widest);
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

void Canvas::DefineBatches(Realm& realm, const ScriptValue& api)
{
	DefineFunction(realm, api, "Triangles",
		[this, &realm](
			const ScriptValue& path, const ScriptValue& places, const ScriptValue& tints, std::uint32_t count) {
			SDL_Texture* texture = path.IsString() ? images.Get(path.ToText()).get() : nullptr;
			const std::span<const float> vertices = ViewTypedArray<float>(realm, places, "the vertices");
			const std::span<const std::uint32_t> colours = ViewTypedArray<std::uint32_t>(realm, tints, "the colours");
			if (count > colours.size() || count > vertices.size() / 4)
				throw Error("{} corners need as many colours, and four times as many numbers in the vertices", count);
			DrawTriangles(texture, vertices, colours.first(count));
		});
	DefineFunction(realm, api, "SetPixels",
		[this, &realm](const std::string& name, int width, int height, const ScriptValue& pixels) {
			SetPixels(name, width, height, ViewTypedArray<std::uint8_t>(realm, pixels, "the pixels"));
		});
	DefineFunction(realm, api, "SetSmooth", [this](const std::string& path) {
		if (SDL_Texture* texture = images.Get(path).get())
			SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
	});
}

void Canvas::DefineText(Realm& realm, const ScriptValue& api)
{
	const auto shape = [this](const std::string& text, const ScriptValue& options, bool forDrawing) {
		const int pixels = ToPixels(0, 0, 0, Choice(options, "size", 20.F)).h;
		return &fonts.Get(text, Choice<std::string>(options, "font", "text"), pixels, forDrawing);
	};
	DefineFunction(
		realm, api, "Text", [this, shape](const std::string& text, float x, float y, const ScriptValue& options) {
			const Fonts::Line& line = *shape(text, options, true);
			if (!line.texture)
				return;
			const SDL_Rect corner = ToPixels(x, y, 0, 0);
			const SDL_Rect area{corner.x, corner.y, line.width, line.height};
			Tint(line.texture.get(), options);
			SDL_RenderCopy(display.GetRenderer(), line.texture.get(), nullptr, &area);
		});
	DefineFunction(realm, api, "MeasureText", [this, shape](const std::string& text, const ScriptValue& options) {
		return static_cast<float>(shape(text, options, false)->width) / display.GetScale();
	});
}

EntityId Canvas::Pick(SDL_FPoint point) const
{
	// A few pixels of slack, for things as thin as a shot.
	const SDL_Rect near = ToPixels(point.x - 2, point.y - 2, 4, 4);
	const auto found = std::find_if(
		marks.rbegin(), marks.rend(), [&](const auto& mark) { return SDL_HasIntersection(&mark.second, &near); });
	return found == marks.rend() ? InvalidEntity : found->first;
}

void Canvas::Highlight(EntityId entity) const
{
	SetColour("#ffd75e");
	for (const auto& [marked, area] : marks)
		if (const SDL_Rect frame{area.x - 3, area.y - 3, area.w + 6, area.h + 6}; marked == entity)
			SDL_RenderDrawRect(display.GetRenderer(), &frame);
}

} // namespace maniple
