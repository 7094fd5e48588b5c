#pragma once

#include "presentation/AssetCache.h"
#include "presentation/render/Batch.h"
#include "presentation/render/Camera2D.h"
#include "presentation/window/Display.h"
#include "simulation/EntityId.h"

#include <array>

namespace maniple
{

/// Reads "#rrggbb" or "#rrggbbaa", and throws for any other text.
SDL_Color ParseColour(const std::string& text);

/// Draws 2D shapes and images into the window, or into a render target. Coordinates are the display's units, or the
/// world's while there is a camera. Nothing reaches the surface until `Flush`.
class Canvas
{
public:
	static constexpr SDL_Color White{255, 255, 255, 255};

	struct ImageStyle
	{
		int frame = 0;
		int frames = 1; ///< How many frames lie side by side in the source.
		SDL_Color tint = White;
		float angle = 0; ///< Radians, clockwise.
		std::optional<SDL_FRect> source; ///< The image's pixels to draw; all of them by default.
		bool flipX = false;
		bool flipY = false;
		SDL_FPoint pivot{0.5F, 0.5F}; ///< What `angle` turns around, in shares of the area.
		bool flipDiagonal = false; ///< Swaps the image's axes, after the other flips.
	};

	/// What applies to all that is drawn, until it is changed.
	struct Settings
	{
		std::optional<Camera2D> camera;
		double layer = 0; ///< A higher one covers a lower one, up to the next `Flush`.
		Blend blend = Blend::Alpha;
		std::shared_ptr<const Effect> effect;
		std::optional<SDL_Rect> clip; ///< Pixels.
	};

	Canvas(const Display& target, Log reports);

	/// Forgets the last frame's settings, counts and marks.
	void BeginFrame();

	/// Draws all that waits, layer by layer. Call it before the frame is read or shown.
	void Flush();

	void FillRect(const SDL_FRect& area, SDL_Color colour);

	/// The polygon must be convex.
	void FillPolygon(std::span<const SDL_FPoint> corners, SDL_Color colour);

	/// A null image gives a placeholder.
	void DrawImage(const ImagePtr& image, const SDL_FRect& area, const ImageStyle& style);

	/// Draws a whole image with one of its pixels to each of the surface's, as a glyph needs. Its top left corner is
	/// `offset` pixels from `anchor`. It turns with the camera; `GetPixelsPerUnit` says how large to make it.
	void DrawUnscaled(const ImagePtr& image, SDL_FPoint anchor, SDL_Point offset, SDL_Color tint);

	/// Each corner has x, y, u and v in `vertices`, and 0xAABBGGRR in `colours`. `image` may be null.
	void DrawTriangles(const ImagePtr& image, std::span<const float> vertices, std::span<const std::uint32_t> colours);

	/// Has `Flush` call other OpenGL code, such as a 3D scene, at this place in the present layer. It finds the surface
	/// bound, and may leave any state. The window has a depth and a stencil buffer, which that code clears itself. It
	/// must not draw on this canvas.
	void DrawCustom(std::function<void()> draw);

	/// Sends what `draw` draws into the image `name`, which is made if need be. There, a unit is a pixel, and the
	/// settings start as the defaults. Without `clear`, the image keeps what it had.
	void DrawInto(
		const std::string& name, SDL_Point size, std::optional<SDL_Color> clear, const std::function<void()>& draw);

	/// An image in the atlas, such as a glyph. It must not outlive the canvas.
	ImagePtr MakeImage(int width, int height, std::span<const std::uint8_t> rgba);

	/// The image of a file, of `SetPixels` or of `DrawInto`. Null, with one warning, if it is missing or broken.
	const ImagePtr& FindImage(const std::string& path);

	/// Makes or replaces the image `name`. `pixels` are RGBA. Throws if their number does not match the size.
	void SetPixels(const std::string& name, int width, int height, std::span<const std::uint8_t> pixels);
	void SetSmooth(const std::string& path, bool smooth);

	/// Frees an image of `SetPixels` or `DrawInto`. Any other name is ignored.
	void FreeImage(const std::string& name);

	/// A mod's shader. One that is missing or broken gives a placeholder and one warning.
	std::shared_ptr<const EffectShader> FindShader(const std::string& path);

	/// Switches to other files for images and shaders. With none, it also frees the images that scripts have made.
	void SetFiles(const std::optional<FileSystem>& files);

	const Settings& GetSettings() const { return pass->settings; }
	void SetSettings(Settings settings);

	/// Runs `draw` with other settings, and then brings back the old ones, apart from the clip.
	void DrawWith(Settings settings, const std::function<void()>& draw);

	/// `area` is on the surface, whatever the camera.
	void Clip(const SDL_FRect& area) { pass->settings.clip = ToPixels(area); }
	void Unclip() { pass->settings.clip.reset(); }

	/// How many of the surface's pixels a unit takes, with the camera's zoom.
	float GetPixelsPerUnit() const { return pass->toPixels.GetScale(); }

	/// The size of the window or the render target, in units.
	SDL_FPoint GetSize() const;

	/// The least rectangle that holds all that the camera sees.
	SDL_FRect GetVisibleArea() const;

	/// Notes where an entity is drawn in this frame, for `Pick` and `Highlight`.
	void Mark(EntityId entity, const SDL_FRect& area);

	/// The topmost marked entity at a point of the window, or `InvalidEntity`.
	EntityId Pick(SDL_FPoint point) const;

	/// Outlines an entity, if it was marked.
	void Highlight(EntityId entity);

	/// Ignores the camera. Rounds the edges, and not the size, so that neighbouring rectangles meet with no gap.
	SDL_Rect ToPixels(const SDL_FRect& area) const;

	const Display& GetDisplay() const { return display; }
	const ImagePtr& GetPlaceholder() const { return placeholder; }
	const Log& GetLog() const { return log; }

	DrawStats stats; ///< Of this frame so far.

private:
	using Quad = std::array<SDL_FPoint, 4>; ///< Clockwise from the top left.

	/// The drawing of one surface.
	struct Pass
	{
		BatchRenderer::Surface surface;
		Batch batch;
		Settings settings;
		Transform2D toPixels;
	};

	/// Where a rectangle lies on the surface. While it is upright, its edges are rounded as `ToPixels` does.
	Quad Project(const SDL_FRect& area) const;
	bool IsOutside(std::span<const SDL_FPoint> pixels) const;
	BatchState MakeState() const;

	/// Puts an image into a state, and keeps it until it is drawn. Returns the texel of its top left corner.
	SDL_FPoint Attach(BatchState& state, const ImagePtr& image, BatchState::Filter filter);
	void AddPlain(std::span<const SDL_FPoint> pixels, SDL_Color colour);

	/// With `isSmooth`, it is filtered smoothly whatever the image says.
	void AddQuad(const ImagePtr& image, const Quad& pixels, SDL_FRect source, SDL_Color tint, bool isSmooth);
	void Draw(Pass& finished);
	bool ChooseSmooth(const std::string& path, bool byDefault) const;

	/// The slot for an image that a script makes. Throws if all such images would be too large together.
	ImagePtr& ReserveMadeImage(const std::string& name, SDL_Point size);

	const Display& display;
	const Log log;
	Atlas atlas;
	BatchRenderer renderer;
	ImagePtr white; ///< What a mod's shader gets as the image of a plain shape.
	ImagePtr placeholder;
	std::shared_ptr<const EffectShader> placeholderShader; ///< Null until one is needed.
	Pass window;
	Pass* pass = &window;
	int targetDepth = 0; ///< How many calls of `DrawInto` are running.
	std::uint64_t batchNumber = 1; ///< Changes whenever drawing goes to another batch, or to an emptied one.
	std::map<std::string, bool> smoothness; ///< From `SetSmooth`. It outlasts a reload of the image.
	std::map<std::string, std::int64_t> madeImages; ///< The pixels that each counts for.
	std::int64_t madePixels = 0;
	std::vector<BatchVertex> scratch; ///< Kept between calls, to reuse its memory.
	std::vector<std::pair<EntityId, SDL_Rect>> marks;

public:
	// These come after the atlas, which their images are in.
	AssetCache<ImagePtr> images;
	AssetCache<std::shared_ptr<const EffectShader>> shaders;
};

} // namespace maniple
