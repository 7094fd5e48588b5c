#pragma once

#include "presentation/AssetCache.h"
#include "presentation/text/TextRenderer.h"
#include "script/Realm.h"
#include "simulation/EntityId.h"

namespace maniple
{

/// What scripts draw on. SDL batches the calls.
class Canvas
{
public:
	Canvas(const Display& target, const Log& log);

	/// Defines the global `Draw`.
	void DefineApi(Realm& realm);

	void BeginFrame() { marks.clear(); }
	void EndFrame() { fonts.EndFrame(); }
	void Unclip() const { SDL_RenderSetClipRect(display.GetRenderer(), nullptr); }

	/// The entity that was drawn last at a point, in units.
	EntityId Pick(SDL_FPoint point) const;

	/// Frames the entity, if it was drawn.
	void Highlight(EntityId entity) const;

	AssetCache<Texture> images;

private:
	/// Edges are rounded, and not sizes, so that neighbours meet with no gap.
	SDL_Rect ToPixels(float x, float y, float width, float height) const;
	void SetColour(const std::string& colour) const;
	void FillPolygon(const std::vector<SDL_FPoint>& corners, const std::string& colour) const;
	void DrawImage(const std::string& path, const SDL_Rect& area, const ScriptValue& options);
	void DrawPlaceholder(const SDL_Rect& area) const;
	void DrawTriangles(SDL_Texture* texture, std::span<const float> vertices, std::span<const std::uint32_t> colours);
	void SetPixels(const std::string& name, int width, int height, std::span<const std::uint8_t> pixels);
	void DefineBatches(Realm& realm, const ScriptValue& api);
	void DefineText(Realm& realm, const ScriptValue& api);

	const Display& display;
	Fonts fonts;
	std::vector<SDL_Vertex> batch;
	std::vector<std::pair<EntityId, SDL_Rect>> marks;
};

} // namespace maniple
