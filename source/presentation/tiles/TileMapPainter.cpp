#include "presentation/tiles/TileMapPainter.h"

#include "components/IPosition.h"
#include "components/tiles/TileMap.h"
#include "presentation/Bitmap.h"

#include <numbers>

namespace maniple
{

/// One call of `Draw`.
class TileMapPainter::Frame
{
public:
	Frame(TileMapPainter& owner, World& shown, const Options& chosen) :
		painter(owner), canvas(owner.canvas), world(shown), options(chosen), state(Service<const TileMap>(shown)),
		map(state.Require()), grid(map.grid), view(canvas.GetVisibleArea()),
		milliseconds(static_cast<std::uint64_t>(
			std::max(world.GetTick() - 1.0 + options.progress, 0.0) * world.GetData().GetTickMs()))
	{
		for (const TileSet& set : map.tileSets)
		{
			NoteOverhang(set, set.sheet);
			for (const auto& [id, details] : set.details)
				NoteOverhang(set, details.image);
		}
	}

	void Draw()
	{
		if (options.layers)
		{
			for (const std::string& name : *options.layers)
				DrawLayers(&map.layers[map.FindLayer(name)]);
			return;
		}
		if (!map.background.empty())
			canvas.FillRect(view, ParseColour(map.background));
		DrawLayers(nullptr);
	}

private:
	/// How a tile looks at this moment.
	struct Look
	{
		ImagePtr image; ///< Null for a placeholder.
		SDL_FRect source{};
		const TileSet* set = nullptr;
	};

	struct PlacedCell
	{
		TilePoint corner;
		std::uint32_t cell = 0;
	};

	struct PlacedObject
	{
		TilePoint origin;
		const TileObject* object = nullptr;
		EntityId entity = InvalidEntity;
	};

	static SDL_FRect MakeRect(TilePoint corner, TilePoint size)
	{
		return {static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(size.x),
			static_cast<float>(size.y)};
	}

	static float ToRadians(double degrees) { return static_cast<float>(degrees * std::numbers::pi / 180); }

	void NoteOverhang(const TileSet& set, const TileImage& image)
	{
		const bool fits =
			image.width <= grid.tileWidth && image.height <= grid.tileHeight && grid.tileWidth == grid.tileHeight;
		if (!fits || set.offset.x != 0 || set.offset.y != 0)
			overhang = std::max(overhang,
				std::max(image.width, image.height) + std::max(std::abs(set.offset.x), std::abs(set.offset.y)));
	}

	bool IsInView(TilePoint first, TilePoint last, double margin) const
	{
		return last.x + margin > view.x && last.y + margin > view.y && first.x - margin < view.x + view.w &&
			first.y - margin < view.y + view.h;
	}

	std::uint32_t FindFrame(const TileSet& set, std::uint32_t id) const
	{
		const TileDetails* details = set.FindDetails(id);
		const std::span<const TileFrame> frames = details ? details->frames : std::span<const TileFrame>();
		std::uint64_t length = 0;
		for (const TileFrame& frame : frames)
			length += frame.milliseconds;
		std::uint64_t left = length == 0 ? 0 : milliseconds % length;
		for (const TileFrame& frame : frames)
		{
			if (left < frame.milliseconds)
				return frame.id;
			left -= frame.milliseconds;
		}
		return id;
	}

	TileImage FindTileImage(const TileSet& set, std::uint32_t id) const
	{
		const ImagePtr sheet = set.columns == 0 && !set.sheet.path.empty() ? canvas.FindImage(set.sheet.path) : nullptr;
		if (!sheet)
			return set.GetImage(id);
		// The set's file does not give the size of its image.
		const int columns = (sheet->GetSize().x - set.margin + set.spacing) / (set.sheet.width + set.spacing);
		const TileSet measured{.count = set.count,
			.sheet = set.sheet,
			.columns = std::max(columns, 1),
			.margin = set.margin,
			.spacing = set.spacing};
		return measured.GetImage(id);
	}

	const Look& FindLook(std::uint32_t cell)
	{
		const auto [entry, isNew] = looks.try_emplace(cell & tiles::NumberMask);
		Look& look = entry->second;
		if (!isNew)
			return look;
		look.set = map.FindTileSet(cell);
		const TileImage image =
			look.set ? FindTileImage(*look.set, FindFrame(*look.set, entry->first - look.set->first)) : TileImage();
		look.image = image.path.empty() ? nullptr : painter.FindImage(image);
		const SDL_Point size = image.width > 0 ? SDL_Point{image.width, image.height}
			: look.image                       ? look.image->GetSize()
											   : SDL_Point{grid.tileWidth, grid.tileHeight};
		look.source = MakeRect({1.0 * image.x, 1.0 * image.y}, {1.0 * size.x, 1.0 * size.y});
		return look;
	}

	/// The part of a box that a tile's image fills.
	static SDL_FRect FitInto(const Look& look, TilePoint corner, TilePoint size)
	{
		TilePoint scale{size.x / look.source.w, size.y / look.source.h};
		if (look.set && look.set->keepsAspect)
			scale.x = scale.y = std::min(scale.x, scale.y);
		const TilePoint filled{look.source.w * scale.x, look.source.h * scale.y};
		const TilePoint offset = look.set ? look.set->offset : TilePoint();
		return MakeRect({corner.x + (size.x - filled.x) / 2 + offset.x * scale.x,
							corner.y + (size.y - filled.y) / 2 + offset.y * scale.y},
			filled);
	}

	Canvas::ImageStyle MakeStyle(const Look& look, std::uint32_t cell) const
	{
		Canvas::ImageStyle style;
		style.tint = tint;
		style.source = look.source;
		style.flipX = (cell & tiles::FlipX) != 0;
		style.flipY = (cell & tiles::FlipY) != 0;
		if (grid.orientation == TileGrid::Orientation::Hexagonal)
			style.angle =
				ToRadians(((cell & tiles::FlipDiagonal) != 0 ? 60 : 0) + ((cell & tiles::Turn120) != 0 ? 120 : 0));
		else if ((cell & tiles::FlipDiagonal) != 0)
		{
			// Tiled swaps the axes first, and the canvas last.
			style.flipDiagonal = true;
			std::swap(style.flipX, style.flipY);
		}
		return style;
	}

	/// A tile stands on the bottom left corner of its cell.
	void DrawCell(const PlacedCell& placed)
	{
		const Look& look = FindLook(placed.cell);
		const Canvas::ImageStyle style = MakeStyle(look, placed.cell);
		const TilePoint size = look.set && look.set->fillsCell ? TilePoint{1.0 * grid.tileWidth, 1.0 * grid.tileHeight}
															   : TilePoint{look.source.w, look.source.h};
		SDL_FRect area = FitInto(look, {placed.corner.x, placed.corner.y + grid.tileHeight - size.y}, size);
		if (style.flipDiagonal)
			area = {area.x, area.y + area.h - area.w, area.h, area.w};
		canvas.DrawImage(look.image, area, style);
	}

	bool IsChunkInView(std::int32_t left, std::int32_t top, double margin) const
	{
		TilePoint first{HUGE_VAL, HUGE_VAL};
		TilePoint last{-HUGE_VAL, -HUGE_VAL};
		for (const std::int32_t y : {top, top + tiles::ChunkSide})
			for (const std::int32_t x : {left, left + tiles::ChunkSide})
			{
				const TilePoint corner = grid.GetCorner(x, y);
				first = {std::min(first.x, corner.x + shift.x), std::min(first.y, corner.y + shift.y)};
				last = {std::max(last.x, corner.x + shift.x), std::max(last.y, corner.y + shift.y)};
			}
		return IsInView(first, last, margin);
	}

	void DrawCells(const TileLayer& layer)
	{
		const double margin = overhang + std::max(grid.tileWidth, grid.tileHeight);
		std::vector<PlacedCell> cells;
		for (const auto& [key, chunk] : layer.chunks)
		{
			const std::int32_t left = key.second * tiles::ChunkSide;
			const std::int32_t top = key.first * tiles::ChunkSide;
			if (!IsChunkInView(left, top, 2 * margin))
				continue;
			for (std::int32_t i = 0; i < std::ssize(chunk); ++i)
				if (const std::uint32_t cell = chunk[static_cast<std::size_t>(i)]; cell != 0)
				{
					const TilePoint corner = grid.GetCorner(left + i % tiles::ChunkSide, top + i / tiles::ChunkSide);
					if (const TilePoint place{corner.x + shift.x, corner.y + shift.y}; IsInView(place, place, margin))
						cells.push_back({place, cell});
				}
		}
		// The order matters only where tiles overlap.
		if (overhang > 0 || grid.orientation != TileGrid::Orientation::Orthogonal)
			std::ranges::sort(cells, {}, [&](const PlacedCell& each) {
				return std::pair(map.drawsUpward ? -each.corner.y : each.corner.y,
					map.drawsLeftward ? -each.corner.x : each.corner.x);
			});
		for (const PlacedCell& placed : cells)
			DrawCell(placed);
	}

	/// Moves an object with its entity. Returns false if the entity is gone, or out of the world.
	bool FollowEntity(PlacedObject& placed) const
	{
		if (!options.drawsEntities || !world.GetEntities().Find(placed.entity))
			return false;
		// A script in place of the native component is not called, because it could change its state.
		const std::optional<IPosition> position = Entity{world, placed.entity}.Query<IPosition>();
		if (!position || !position->component.native)
			return true;
		if (!position->IsInWorld())
			return false;
		const Vector2 from = position->GetTickStart();
		const Vector2 to = position->GetPosition2D();
		const TilePoint now = grid.TileToPixel({std::lerp(from.x.ToDouble(), to.x.ToDouble(), options.progress),
			std::lerp(from.y.ToDouble(), to.y.ToDouble(), options.progress)});
		const TilePoint first = grid.TileToPixel(placed.object->position);
		placed.origin = {placed.origin.x + now.x - first.x, placed.origin.y + now.y - first.y};
		return true;
	}

	void DrawTileObject(const PlacedObject& placed)
	{
		const TileObject& object = *placed.object;
		const Look& look = FindLook(object.cell);
		const TilePoint size =
			object.size.x > 0 && object.size.y > 0 ? object.size : TilePoint{look.source.w, look.source.h};
		const TilePoint anchor = look.set ? look.set->anchor : TileSet().anchor;
		const SDL_FRect area =
			FitInto(look, {placed.origin.x - anchor.x * size.x, placed.origin.y - anchor.y * size.y}, size);
		Canvas::ImageStyle style = MakeStyle(look, object.cell);
		style.angle = ToRadians(object.rotation);
		style.pivot = {static_cast<float>(placed.origin.x - area.x) / area.w,
			static_cast<float>(placed.origin.y - area.y) / area.h};
		canvas.DrawImage(look.image, area, style);
		if (placed.entity != InvalidEntity)
			canvas.Mark(placed.entity, area);
	}

	void DrawTextObject(const PlacedObject& placed) const
	{
		constexpr double LineSpacing = 1.2;
		const TileObject& object = *placed.object;
		TextRenderer::Style style;
		style.size = static_cast<float>(std::clamp(object.text.at("size").get_double(), 1.0, 256.0));
		style.font = object.text.at("bold").get_bool() ? "bold" : "text";
		const SDL_Color own = ParseColour(std::string(object.text.at("colour").get_string()));
		const auto mix = [](Uint8 a, Uint8 b) { return static_cast<Uint8>(a * b / 255); };
		const SDL_Color colour{mix(own.r, tint.r), mix(own.g, tint.g), mix(own.b, tint.b), mix(own.a, tint.a)};
		const auto share = [&](const char* key, const char* end) {
			return object.text.at(key) == "center" ? 0.5 : object.text.at(key) == end ? 1 : 0;
		};
		const float width = object.text.at("wrap").get_bool() ? static_cast<float>(object.size.x) : INFINITY;
		const auto lines = painter.textRenderer.Wrap(object.text.at("text").get_string(), width, style);
		const double step = style.size * LineSpacing;
		double y =
			placed.origin.y + share("valign", "bottom") * (object.size.y - step * static_cast<double>(lines.size()));
		for (const TextRenderer::WrappedLine& line : lines)
		{
			const double x = placed.origin.x + share("halign", "right") * (object.size.x - line.width);
			painter.textRenderer.Draw(line.text, {static_cast<float>(x), static_cast<float>(y)}, style, colour);
			y += step;
		}
	}

	/// Plain shapes are the editor's marks, and are not drawn.
	void DrawObjects(const TileLayer& layer)
	{
		std::vector<PlacedObject> shown;
		for (const TileObject& object : layer.objects)
		{
			if (!object.isVisible || (object.shape != "tile" && object.shape != "text"))
				continue;
			const TilePoint origin = grid.ObjectToPixel(object.place);
			PlacedObject placed{{origin.x + shift.x, origin.y + shift.y}, &object, state.FindEntity(object)};
			const double reach = overhang + object.size.x + object.size.y + grid.tileWidth + grid.tileHeight;
			if ((placed.entity == InvalidEntity || FollowEntity(placed)) &&
				IsInView(placed.origin, placed.origin, reach))
				shown.push_back(placed);
		}
		if (layer.sortsObjects)
			std::ranges::stable_sort(shown, {}, [](const PlacedObject& each) { return each.origin.y; });
		for (const PlacedObject& placed : shown)
			placed.object->shape == "tile" ? DrawTileObject(placed) : DrawTextObject(placed);
	}

	void DrawImageLayer(const TileLayer& layer)
	{
		constexpr double MaxRepeats = 512; // Along each axis.
		if (layer.image.path.empty())
			return;
		const ImagePtr image = painter.FindImage(layer.image);
		const SDL_Point whole = image
			? image->GetSize()
			: SDL_Point{std::max(layer.image.width, grid.tileWidth), std::max(layer.image.height, grid.tileHeight)};
		const TilePoint size{1.0 * whole.x, 1.0 * whole.y};
		const TilePoint first{layer.repeatsX ? shift.x + std::floor((view.x - shift.x) / size.x) * size.x : shift.x,
			layer.repeatsY ? shift.y + std::floor((view.y - shift.y) / size.y) * size.y : shift.y};
		const double columns = layer.repeatsX ? std::min((view.x + view.w - first.x) / size.x, MaxRepeats) : 1;
		const double rows = layer.repeatsY ? std::min((view.y + view.h - first.y) / size.y, MaxRepeats) : 1;
		Canvas::ImageStyle style;
		style.tint = tint;
		for (int row = 0; row < rows; ++row)
			for (int column = 0; column < columns; ++column)
				canvas.DrawImage(image, MakeRect({first.x + column * size.x, first.y + row * size.y}, size), style);
	}

	/// Draws what is visible within `chosen`, or within the map if that is null. A hidden layer is drawn if it is
	/// named.
	void DrawLayers(const TileLayer* chosen)
	{
		const std::optional<Camera2D>& camera = canvas.GetSettings().camera;
		const TilePoint travel = camera
			? TilePoint{camera->centre.x - map.parallaxOrigin.x, camera->centre.y - map.parallaxOrigin.y}
			: TilePoint();
		for (const TileLayer& layer : map.layers)
		{
			if (&layer != chosen && (!layer.isVisible || (chosen && !layer.IsWithin(*chosen))))
				continue;
			shift = {
				layer.offset.x + travel.x * (1 - layer.parallax.x), layer.offset.y + travel.y * (1 - layer.parallax.y)};
			const auto channel = [&](std::size_t i) { return static_cast<Uint8>(std::lround(layer.tint.at(i) * 255)); };
			tint = {channel(0), channel(1), channel(2), channel(3)};
			DrawImageLayer(layer);
			DrawCells(layer);
			DrawObjects(layer);
		}
	}

	TileMapPainter& painter;
	Canvas& canvas;
	World& world;
	const Options& options;
	const TileMap& state;
	const TileMapData& map;
	const TileGrid& grid;
	const SDL_FRect view;
	const std::uint64_t milliseconds; ///< Of game time, so animations pause with the game, and a replay shows the same.
	double overhang = 0; ///< The most pixels by which a tile may reach out of its cell.
	std::unordered_map<std::uint32_t, Look> looks; ///< By the tile's number.
	TilePoint shift; ///< Of the layer that is being drawn.
	SDL_Color tint = Canvas::White;
};

ImagePtr TileMapPainter::FindImage(const TileImage& image)
{
	const ImagePtr& original = canvas.FindImage(image.path);
	if (!original || !image.transparent)
		return original;
	const std::string name = fmt::format("{} without #{:06x}", image.path, *image.transparent);
	// A hotload replaces the original.
	if (std::weak_ptr<Image>& known = originals[name]; known.lock() != original)
	{
		Bitmap bitmap = Bitmap::Decode(files.Read(image.path));
		std::vector<std::uint8_t>& rgba = bitmap.rgba;
		for (std::size_t i = 0; i < rgba.size(); i += 4)
			if (static_cast<std::uint32_t>((rgba[i] << 16) | (rgba[i + 1] << 8) | rgba[i + 2]) == *image.transparent)
				rgba[i + 3] = 0;
		canvas.images.Provide(name) = canvas.MakeImage(bitmap.width, bitmap.height, rgba);
		known = original;
	}
	const ImagePtr& keyed = canvas.images.Provide(name);
	keyed->isSmooth = original->isSmooth;
	return keyed;
}

void TileMapPainter::Draw(World& world, const Options& options)
{
	Frame(*this, world, options).Draw();
}

} // namespace maniple
