#include "presentation/bindings/DrawScopes.h"
#include "presentation/bindings/InterfaceApi.h"
#include "script/TypedArrays.h"

#include <numbers>

namespace maniple
{
namespace
{

constexpr const char* DrawTypes = R"(
interface TextStyle
{
	/** 20 by default. */
	size?: number;
	/** "text", "bold", "code", the path of a font file, or a name from `DefineFont`. */
	font?: string;
	colour?: string;
	/** That of the text's first letter by default. */
	direction?: "ltr" | "rtl";
}

interface ImageStyle
{
	/** Which frame to draw, from 0. */
	frame?: number;
	/** How many frames lie side by side in the image. */
	frames?: number;
	/** Multiplies the image's own colours. */
	colour?: string;
	/** Radians, clockwise. */
	angle?: number;
	/** The point that `angle` turns around, from 0 to 1 across the rectangle. Its middle by default. */
	pivot?: { x: number, y: number };
	/** The part of the image to draw, in its pixels. `frames` then divides this part. */
	source?: { x: number, y: number, width: number, height: number };
	/** Swaps left and right. */
	flipX?: boolean;
	/** Swaps top and bottom. */
	flipY?: boolean;
	/** As `WithLayer`, for this image alone. */
	layer?: number;
}

interface Camera2D
{
	/** With `y`, the point of the world that is in the middle of the view. */
	x: number;
	y: number;
	/** Units of the window for each unit of the world. 1 by default. */
	zoom?: number;
	/** Radians. The camera turns clockwise, so the world seems to turn the other way. */
	angle?: number;
}
)";

/// A field of a style, which scripts may leave out in part or whole.
template<class T>
T ReadStyle(const ScriptValue& style, const char* key, T fallback)
{
	return style.IsObject() ? FromScript<std::optional<T>>(style.Get(key), key).value_or(fallback) : fallback;
}

SDL_Color ReadTint(const ScriptValue& style)
{
	return ParseColour(ReadStyle<std::string>(style, "colour", "#ffffff"));
}

Canvas::ImageStyle ReadImageStyle(const ScriptValue& style)
{
	Canvas::ImageStyle read;
	if (!style.IsObject())
		return read;
	read = {
		ReadStyle(style, "frame", 0), ReadStyle(style, "frames", 1), ReadTint(style), ReadStyle(style, "angle", 0.F)};
	if (const ScriptValue source = style.Get("source"); source.IsTruthy())
	{
		const auto side = [&](const char* key, const char* what) { return FromScript<float>(source.Get(key), what); };
		read.source = SDL_FRect{side("x", "source.x"), side("y", "source.y"), side("width", "source.width"),
			side("height", "source.height")};
	}
	if (const ScriptValue pivot = read.angle != 0 ? style.Get("pivot") : ScriptValue(); pivot.IsTruthy())
		read.pivot = {FromScript<float>(pivot.Get("x"), "pivot.x"), FromScript<float>(pivot.Get("y"), "pivot.y")};
	read.flipX = style.Get("flipX").IsTruthy();
	read.flipY = style.Get("flipY").IsTruthy();
	return read;
}

void DefineShapes(Realm& realm, const ScriptValue& draw, Canvas* canvas)
{
	DefineApi(realm, draw, "Rect",
		{"(x: number, y: number, width: number, height: number, colour: string): void", "Fills a rectangle."},
		[canvas](float x, float y, float width, float height, const std::string& colour) {
			canvas->FillRect({x, y, width, height}, ParseColour(colour));
		});
	DefineApi(realm, draw, "Line",
		{"(x1: number, y1: number, x2: number, y2: number, width: number, colour: string): void",
			"Draws a straight line between two points."},
		[canvas](float x1, float y1, float x2, float y2, float width, const std::string& colour) {
			const float scale = width / 2 / std::max(std::hypot(x2 - x1, y2 - y1), 0.001F);
			const SDL_FPoint side{(y1 - y2) * scale, (x2 - x1) * scale};
			const std::array<SDL_FPoint, 4> corners{{{x1 + side.x, y1 + side.y}, {x2 + side.x, y2 + side.y},
				{x2 - side.x, y2 - side.y}, {x1 - side.x, y1 - side.y}}};
			canvas->FillPolygon(corners, ParseColour(colour));
		});
	DefineApi(realm, draw, "Circle",
		{"(x: number, y: number, radius: number, colour: string): void", "Fills a circle around a point."},
		[canvas](float x, float y, float radius, const std::string& colour) {
			std::vector<SDL_FPoint> corners(radius < 8 ? 12 : 40);
			for (std::size_t i = 0; i < corners.size(); ++i)
			{
				const float angle =
					2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners.size());
				corners[i] = {x + radius * std::cos(angle), y + radius * std::sin(angle)};
			}
			canvas->FillPolygon(corners, ParseColour(colour));
		});
}

void DefineImages(Realm& realm, const ScriptValue& draw, Canvas* canvas)
{
	DefineApi(realm, draw, "Image",
		{"(path: string, x: number, y: number, width: number, height: number, style?: ImageStyle): void",
			"Draws an image, or one frame of it. A missing or broken file gives a placeholder and one warning."},
		[canvas](const std::string& path, float x, float y, float width, float height, const ScriptValue& style) {
			const Canvas::ImageStyle read = ReadImageStyle(style);
			const auto drawImage = [&] { canvas->DrawImage(canvas->FindImage(path), {x, y, width, height}, read); };
			if (const ScriptValue layer = style.IsObject() ? style.Get("layer") : ScriptValue(); !layer.IsUndefined())
				canvas->DrawWith(WithDrawLayer(canvas->GetSettings(), layer), drawImage);
			else
				drawImage();
		});
	DefineApi(realm, draw, "Sprites",
		{"(path: string, sprites: Float32Array, count: number, colours?: Uint32Array): void",
			"Draws many parts of one image, faster than `Image` can. Each has nine numbers in `sprites`: x, y, width and "
			"height, the same four for its source in pixels, and its angle. It may have 0xAABBGGRR in `colours`."},
		[canvas, &realm](const std::string& path, const ScriptValue& spriteArray, std::uint32_t count,
			const ScriptValue& colourArray) {
			constexpr std::size_t Numbers = 9;
			const ImagePtr image = canvas->FindImage(path);
			const bool isTinted = !colourArray.IsUndefined();
			const auto sprites = ViewTypedArray<float>(realm, spriteArray, "the sprites");
			const auto colours = isTinted ? ViewTypedArray<std::uint32_t>(realm, colourArray, "the colours")
										  : std::span<std::uint32_t>();
			if (count > sprites.size() / Numbers || (isTinted && count > colours.size()))
				throw Error("{} sprites need nine times as many numbers, and as many colours if they have any", count);
			for (std::size_t i = 0; i < count; ++i)
			{
				const std::span<const float> row = sprites.subspan(i * Numbers, Numbers);
				canvas->DrawImage(image, {row[0], row[1], row[2], row[3]},
					{.tint = isTinted ? std::bit_cast<SDL_Color>(colours[i]) : Canvas::White,
						.angle = row[8],
						.source = SDL_FRect{row[4], row[5], row[6], row[7]}});
			}
		});
	DefineApi(realm, draw, "Triangles",
		{"(path: string | null, vertices: Float32Array, colours: Uint32Array, count: number): void",
			"Draws triangles from `count` corners, textured with one image, or plain if `path` is `null`. Each corner "
			"has x, y, u and v in `vertices`, and 0xAABBGGRR in `colours`."},
		[canvas, &realm](const ScriptValue& path, const ScriptValue& vertexArray, const ScriptValue& colourArray,
			std::uint32_t count) {
			const ImagePtr image = path.IsString() ? canvas->FindImage(path.ToText()) : nullptr;
			const auto vertices = ViewTypedArray<float>(realm, vertexArray, "the vertices");
			const auto colours = ViewTypedArray<std::uint32_t>(realm, colourArray, "the colours");
			if (count > colours.size() || count > vertices.size() / 4)
				throw Error("{} corners need as many colours, and four times as many numbers in the vertices", count);
			canvas->DrawTriangles(image, vertices, colours.first(count));
		});
	DefineApi(realm, draw, "SetPixels",
		{"(name: string, width: number, height: number, rgba: Uint8Array): void",
			"Makes or replaces an image of up to 4096 pixels a side. `name` then serves as its path."},
		[canvas, &realm](const std::string& name, int width, int height, const ScriptValue& pixels) {
			canvas->SetPixels(name, width, height, ViewTypedArray<std::uint8_t>(realm, pixels, "the pixels"));
		});
	DefineApi(realm, draw, "FreeImage", {"(name: string): void", "Frees an image of `SetPixels` or `Into`."},
		[canvas](const std::string& name) { canvas->FreeImage(name); });
	DefineApi(realm, draw, "SetSmooth",
		{"(path: string, smooth?: boolean): void",
			"Has an image scale smoothly, or with `false` show its pixels as squares. Only those of `SetPixels` start "
			"smooth."},
		[canvas](
			const std::string& path, std::optional<bool> smooth) { canvas->SetSmooth(path, smooth.value_or(true)); });
}

} // namespace

void DefineDrawApi(Realm& realm, Canvas* canvas, TextRenderer* textRenderer)
{
	const ScriptValue draw = DefineApiObject(realm, "Draw",
		{"Draws into the window, which is at least 960 by 720 units, whatever its pixels. The origin is at the top left. "
		 "Colours are `#rrggbb` or `#rrggbbaa`.",
			DrawTypes});
	DefineShapes(realm, draw, canvas);
	DefineImages(realm, draw, canvas);
	DefineDrawScopes(realm, draw, canvas);
	DefineTextApi(realm, draw, textRenderer);
	DefineApi(realm, draw, "Clip",
		{"(x: number, y: number, width: number, height: number): void",
			"Limits drawing to a rectangle of the window, whatever the camera, until `Unclip` or the end of the frame. An add-on must call `Unclip` "
			"before its handler returns."},
		[canvas](float x, float y, float width, float height) {
			canvas->Clip({x, y, width, height});
		});
	DefineApi(realm, draw, "Unclip", {"(): void", "Allows drawing in the whole window again."},
		[canvas] { canvas->Unclip(); });
	DefineApi(realm, draw, "Mark",
		{"(entity: number, x: number, y: number, width: number, height: number): void",
			"Says where an entity is drawn, so that a click can select it in the developer's panels."},
		[canvas](EntityId entity, float x, float y, float width, float height) {
			canvas->Mark(entity, {x, y, width, height});
		});
}

} // namespace maniple
