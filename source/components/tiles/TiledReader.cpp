#include "components/tiles/TiledReader.h"

#include "components/tiles/TiledCells.h"
#include "core/Text.h"
#include "files/Limits.h"
#include "maths/Trigonometry.h"

#include <cmath>
#include <numbers>
#include <set>

namespace maniple
{
namespace
{

class TiledReader
{
public:
	explicit TiledReader(const FileSystem& source) : files(source) {}

	TileMapData Read(const std::string& path)
	{
		const TiledDocument document(files.Read(path), path, "map");
		const TiledNode root = document.GetRoot();
		ReadGrid(root);
		const std::size_t order = root.Choice("renderorder", {"right-down", "left-down", "right-up", "left-up"});
		const bool hasOrder = map.grid.orientation == TileGrid::Orientation::Orthogonal;
		map.drawsLeftward = hasOrder && order % 2 == 1;
		map.drawsUpward = hasOrder && order >= 2;
		map.className = root.Text("class");
		if (const std::optional<std::uint32_t> colour = root.Colour("backgroundcolor"))
			map.background = ColourToText(*colour);
		map.parallaxOrigin = ReadPoint(root, "parallaxoriginx", "parallaxoriginy");
		map.properties = root.ReadProperties();
		for (const TiledNode& set : root.Children("tilesets"))
			AddTileSet(set, static_cast<std::uint32_t>(set.Whole("firstgid", 1, tiles::NumberMask)));
		ReadLayers(root, TileLayer());
		return std::move(map);
	}

private:
	static constexpr std::int64_t MaxPixels = 1 << 15; ///< A side of a tile, or of an image.
	static constexpr std::size_t MaxLayers = 1000;
	static constexpr std::size_t MaxTileSets = 1000;
	static constexpr std::size_t MaxObjects = 100'000;
	static constexpr std::size_t MaxNameBytes = 1000;

	static std::int32_t ReadSize(const TiledNode& node, std::string_view key, std::int64_t min = 0)
	{
		return static_cast<std::int32_t>(
			node.Whole(key, min, MaxPixels, min == 0 ? std::optional<std::int64_t>(0) : std::nullopt));
	}

	static double ReadBounded(const TiledNode& node, std::string_view key, double otherwise = 0)
	{
		constexpr double Limit = 1e9;
		const double number = node.Number(key, otherwise);
		if (std::abs(number) > Limit)
			throw Error(node.Where(), "{} must lie between -{} and {}", Quote(key), Limit, Limit);
		return number;
	}

	static TilePoint ReadPoint(const TiledNode& node, std::string_view x, std::string_view y, TilePoint otherwise = {})
	{
		return {ReadBounded(node, x, otherwise.x), ReadBounded(node, y, otherwise.y)};
	}

	/// Tiled 1.9 writes an object's or a tile's class as `class`, and the other versions as `type`.
	static std::string ReadClass(const TiledNode& node) { return node.Text("class", node.Text("type")); }

	static TileImage ReadImage(const TiledNode& node)
	{
		TileImage image{node.Path("image"), 0, 0, ReadSize(node, "imagewidth"), ReadSize(node, "imageheight")};
		if (const std::optional<std::uint32_t> colour = node.Colour("transparentcolor"))
			image.transparent = *colour >> 8;
		return image;
	}

	/// Counts what the map takes in from elsewhere, since a small map can name one large file many times.
	void Charge(const TiledNode& user, std::size_t bytes)
	{
		if ((takenBytes += bytes) > limits::TextBytes)
			throw Error(user.Where(),
				"the tile sets of this map, and what its objects inherit, come to more than {} MiB; split the map",
				limits::TextBytes >> 20);
	}

	std::string ReadNamedFile(const TiledNode& user, const std::string& path, std::string_view what) const
	{
		if (std::optional<std::string> text = files.TryRead(path))
			return std::move(*text);
		if (path.starts_with("../") || path.starts_with('/') || path.find(":/") != std::string::npos)
			throw Error(
				user.Where(), "the {} {} lies outside the mod; move it in, and name it again in Tiled", what, path);
		throw Error(user.Where(), "no loaded mod has the {} {}{}", what, path,
			Suggest(path, files.List("", std::filesystem::path(path).extension().string(), true)));
	}

	void ReadGrid(const TiledNode& root)
	{
		TileGrid& grid = map.grid;
		grid.orientation = static_cast<TileGrid::Orientation>(
			root.Choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}));
		map.isInfinite = root.Flag("infinite");
		grid.width = static_cast<std::int32_t>(root.Whole("width", 0, tiles::MaxCoordinate));
		grid.height = static_cast<std::int32_t>(root.Whole("height", 0, tiles::MaxCoordinate));
		grid.tileWidth = ReadSize(root, "tilewidth", 1);
		grid.tileHeight = ReadSize(root, "tileheight", 1);
		grid.hexSide = grid.orientation == TileGrid::Orientation::Hexagonal ? ReadSize(root, "hexsidelength") : 0;
		grid.staggersColumns = root.Choice("staggeraxis", {"y", "x"}) == 1;
		grid.staggersEven = root.Choice("staggerindex", {"odd", "even"}) == 1;
	}

	void ReadTiles(const TiledNode& node, TileSet& set)
	{
		for (const TiledNode& tile : node.Children("tiles"))
		{
			const auto id = static_cast<std::uint32_t>(tile.Whole("id", 0, tiles::NumberMask));
			TileDetails& details = set.details[id] = {ReadClass(tile), tile.ReadProperties()};
			for (const TiledNode& frame : tile.Children("animation"))
				details.frames.push_back({static_cast<std::uint32_t>(frame.Whole("tileid", 0, tiles::NumberMask)),
					static_cast<std::uint32_t>(frame.Whole("duration", 0, INT32_MAX))});
			if (const std::optional<TiledNode> shapes = tile.Child("objectgroup"))
				for (const TiledNode& shape : shapes->Children("objects"))
				{
					TileObject object;
					ReadObjectFields(shape, object);
					details.shapes.push_back(object.Describe());
				}
			if (!set.sheet.path.empty())
				continue;
			details.image = ReadImage(tile);
			details.image.x = ReadSize(tile, "x");
			details.image.y = ReadSize(tile, "y");
			if (tile.Has("width"))
			{
				details.image.width = ReadSize(tile, "width");
				details.image.height = ReadSize(tile, "height");
			}
			set.count = std::max(set.count, id + 1);
		}
	}

	void ReadTileSet(const TiledNode& node, TileSet& set)
	{
		set.name = node.Text("name");
		set.properties = node.ReadProperties();
		set.margin = ReadSize(node, "margin");
		set.spacing = ReadSize(node, "spacing");
		if (const std::optional<TiledNode> offset = node.Child("tileoffset"))
			set.offset = ReadPoint(*offset, "x", "y");
		if (const std::size_t alignment = node.Choice("objectalignment",
				{"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom",
					"bottomright"}))
		{
			const std::div_t place = std::div(static_cast<int>(alignment) - 1, 3);
			set.anchor = {place.rem / 2.0, place.quot / 2.0};
		}
		else if (map.grid.orientation == TileGrid::Orientation::Isometric)
			set.anchor = {0.5, 1};
		set.fillsCell = node.Choice("tilerendersize", {"tile", "grid"}) == 1;
		set.keepsAspect = node.Choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
		if (set.sheet = ReadImage(node); !set.sheet.path.empty())
		{
			const auto fit = [&](std::int32_t& side, std::string_view key) {
				const std::int32_t whole = std::exchange(side, ReadSize(node, key, 1));
				return std::int64_t{std::max(whole - set.margin + set.spacing, 0) / (side + set.spacing)};
			};
			const std::int64_t columns = fit(set.sheet.width, "tilewidth");
			const std::int64_t rows = fit(set.sheet.height, "tileheight");
			set.columns = static_cast<std::int32_t>(node.Whole("columns", 0, MaxPixels, columns));
			set.count = static_cast<std::uint32_t>(node.Whole("tilecount", 0, tiles::NumberMask, columns * rows));
			// An old file may leave the sizes to its image, which the simulation does not read. The view finds the
			// columns.
			if (constexpr std::uint32_t AnyCount = 1 << 16; !node.Has("imagewidth") && !node.Has("tilecount"))
				set.count = AnyCount;
			else if (set.columns == 0 || set.count == 0)
				throw Error(node.Where(),
					"this tile set has no tiles, as when Tiled cannot find its image {}; open it in Tiled, and save it",
					set.sheet.path);
		}
		ReadTiles(node, set);
	}

	/// `node` holds the set, or names its file.
	void AddTileSet(const TiledNode& node, std::uint32_t first)
	{
		if (map.tileSets.size() >= MaxTileSets)
			throw Error(node.Where(), "a map has at most {} tile sets", MaxTileSets);
		const std::string source = node.Path("source");
		TileSet set{.source = source, .first = first};
		std::size_t bytes = 0;
		try
		{
			if (source.empty())
				ReadTileSet(node, set);
			else
			{
				const std::string text = ReadNamedFile(node, source, "tile set");
				bytes = text.size();
				ReadTileSet(TiledDocument(text, source, "tileset").GetRoot(), set);
			}
		}
		catch (const Error& error)
		{
			map.warnings.push_back({Severity::Warning, error.GetDiagnostic().where,
				error.GetDiagnostic().message + "; the set's tiles are drawn as placeholders, and have no properties",
				{}});
			set = {.name = set.name, .source = source, .first = first, .isBroken = true};
		}
		Charge(node, bytes);
		map.tileSets.insert(std::ranges::upper_bound(map.tileSets, first, {}, &TileSet::first), std::move(set));
	}

	void WarnIfUnknown(const TiledNode& node, std::uint32_t cell)
	{
		if (hasWarnedOfTile || (cell & tiles::NumberMask) == 0 || std::exchange(lastChecked, cell) == cell ||
			map.HasTile(cell))
			return;
		hasWarnedOfTile = true;
		map.warnings.push_back({Severity::Warning, node.Where(),
			fmt::format("no tile set of this map has the tile {}; it and any like it are drawn as placeholders",
				cell & tiles::NumberMask),
			{}});
	}

	/// `holder` is the layer itself, or one of its chunks.
	void ReadCells(const TiledNode& node, const TiledNode& holder, TileLayer& layer, bool isChunk)
	{
		constexpr std::int64_t Max = tiles::MaxCoordinate;
		const auto left = static_cast<std::int32_t>(isChunk ? holder.Whole("x", -Max, Max) : 0);
		const auto top = static_cast<std::int32_t>(isChunk ? holder.Whole("y", -Max, Max) : 0);
		const auto width = static_cast<std::int32_t>(holder.Whole("width", 0, Max - left, map.grid.width));
		const auto height = static_cast<std::int32_t>(holder.Whole("height", 0, Max - top, map.grid.height));
		const auto span = [](std::int32_t side) {
			return (std::uint64_t{0} + side + tiles::ChunkSide - 1) / tiles::ChunkSide;
		};
		const auto refuse = [&] {
			throw Error(holder.Where(),
				"the layers of a map hold at most {} tiles together, in blocks of {} by {}; split it", tiles::MaxCells,
				tiles::ChunkSide, tiles::ChunkSide);
		};
		// Tiled's chunks may be smaller than ours, so both the cells that are read and the chunks that are kept count.
		if ((cellCount += std::uint64_t{0} + width * std::int64_t{height}) > tiles::MaxCells ||
			span(width) * span(height) > tiles::MaxChunks)
			refuse();
		const std::vector<std::uint32_t> cells =
			DecodeTiledCells(node, holder, static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
		const std::size_t chunksBefore = layer.chunks.size();
		auto cell = cells.begin();
		for (std::int32_t y = top; y < top + height; ++y)
			for (std::int32_t x = left; x < left + width; ++x, ++cell)
				if ((*cell & tiles::NumberMask) != 0)
				{
					WarnIfUnknown(holder, *cell);
					layer.SetCell(x, y, *cell);
				}
		if ((chunkCount += layer.chunks.size() - chunksBefore) > tiles::MaxChunks)
			refuse();
	}

	static json::object ReadText(const TiledNode& node)
	{
		return {{"text", node.Text("text")}, {"font", node.Text("fontfamily")},
			{"size", ReadBounded(node, "pixelsize", 16)}, {"colour", ColourToText(node.Colour("color").value_or(0xFF))},
			{"wrap", node.Flag("wrap")}, {"bold", node.Flag("bold")}, {"italic", node.Flag("italic")},
			{"halign", node.Text("halign", "left")}, {"valign", node.Text("valign", "top")}};
	}

	/// Lays what the node says over the object, which may hold its template's fields already.
	static void ReadObjectFields(const TiledNode& node, TileObject& object)
	{
		object.id = static_cast<std::uint32_t>(node.Whole("id", 0, INT32_MAX, 0));
		object.where = node.Where();
		object.name = node.Text("name", object.name);
		if (std::string className = ReadClass(node); !className.empty())
			object.className = std::move(className);
		object.place = ReadPoint(node, "x", "y");
		object.size = ReadPoint(node, "width", "height", object.size);
		object.rotation = ReadBounded(node, "rotation", object.rotation);
		object.isVisible = node.Flag("visible", object.isVisible);
		object.cell = static_cast<std::uint32_t>(node.Whole("gid", 0, UINT32_MAX, object.cell));
		for (const auto& [name, value] : node.ReadProperties())
			object.properties[name] = value;
		for (const char* shape : {"ellipse", "capsule", "point"})
			if (node.Flag(shape))
				object.shape = shape;
		for (const char* shape : {"polygon", "polyline"})
			if (node.Has(shape))
			{
				object.shape = shape;
				object.points.clear();
				for (const TiledNode& point : node.Children(shape))
					object.points.push_back(ReadPoint(point, "x", "y"));
			}
		if (const std::optional<TiledNode> text = node.Child("text"))
		{
			object.shape = "text";
			object.text = ReadText(*text);
		}
		if (object.cell != 0 || object.shape.empty())
			object.shape = object.cell != 0 ? "tile" : "rectangle";
	}

	/// A template numbers its tile by a tile set of its own, which the map need not list.
	std::uint32_t RenumberTemplateTile(const TiledNode& root, std::uint32_t cell)
	{
		const std::optional<TiledNode> own = root.Child("tileset");
		if (!own || !own->Has("source"))
			throw Error(root.Where(), "this template has a tile, and names no file of a tile set");
		const std::string source = own->Path("source");
		if (std::ranges::count(map.tileSets, source, &TileSet::source) == 0)
		{
			// A broken set has lost its count, so this leaves room for any.
			constexpr std::uint32_t Gap = 1 << 16;
			const TileSet* last = map.tileSets.empty() ? nullptr : &map.tileSets.back();
			AddTileSet(*own,
				std::min(
					last ? last->first + (last->isBroken ? Gap : std::max(last->count, 1U)) : 1, tiles::NumberMask));
		}
		const std::uint32_t id = cell - static_cast<std::uint32_t>(own->Whole("firstgid", 1, tiles::NumberMask));
		const std::uint32_t first = std::ranges::find(map.tileSets, source, &TileSet::source)->first;
		return (cell & ~tiles::NumberMask) | ((first + id) & tiles::NumberMask);
	}

	const TileObject& ReadTemplate(const TiledNode& user)
	{
		const std::string path = user.Path("template");
		auto known = templates.find(path);
		if (known == templates.end())
		{
			const std::string text = ReadNamedFile(user, path, "object template");
			const TiledDocument document(text, path, "template");
			const std::optional<TiledNode> node = document.GetRoot().Child("object");
			if (!node)
				throw Error({path}, "this template holds no object");
			TileObject object;
			ReadObjectFields(*node, object);
			if (object.cell != 0)
				object.cell = RenumberTemplateTile(document.GetRoot(), object.cell);
			known = templates.try_emplace(path, std::move(object), text.size()).first;
		}
		Charge(user, known->second.second);
		return known->second.first;
	}

	void InheritFromTile(const TiledNode& node, TileObject& object)
	{
		WarnIfUnknown(node, object.cell);
		if (const TileSet* set = map.FindTileSet(object.cell); set && object.size.x == 0 && object.size.y == 0)
		{
			const TileImage image = set->GetImage((object.cell & tiles::NumberMask) - set->first);
			object.size = {static_cast<double>(image.width), static_cast<double>(image.height)};
		}
		const TileDetails* tile = map.FindDetails(object.cell);
		if (!tile)
			return;
		Charge(node, SerializeJson(tile->properties).size() + tile->className.size());
		object.properties.insert(tile->properties.begin(), tile->properties.end());
		if (object.className.empty())
			object.className = tile->className;
	}

	/// The centre of a shape that has a size, and else its place. An isometric tile stands on its place.
	TilePoint FindPosition(const TileObject& object, const TileLayer& layer) const
	{
		const TileGrid& grid = map.grid;
		TilePoint reach = grid.ObjectStepToPixel({object.size.x / 2, object.size.y / 2});
		if (object.cell != 0)
		{
			const TileSet* set = map.FindTileSet(object.cell);
			const TilePoint anchor = set ? set->anchor : TileSet().anchor;
			reach = grid.orientation == TileGrid::Orientation::Isometric
				? TilePoint()
				: TilePoint{(0.5 - anchor.x) * object.size.x, (0.5 - anchor.y) * object.size.y};
		}
		if (object.rotation != 0)
		{
			// The C library's sine is not the same on every machine.
			const Fixed angle =
				Fixed::FromDouble(std::fmod(object.rotation, 360) * std::numbers::pi / 180).value_or(Fixed());
			const double sine = Sin(angle).ToDouble();
			const double cosine = Cos(angle).ToDouble();
			reach = {reach.x * cosine - reach.y * sine, reach.x * sine + reach.y * cosine};
		}
		const TilePoint origin = grid.ObjectToPixel(object.place);
		return grid.PixelToTile({origin.x + reach.x + layer.offset.x, origin.y + reach.y + layer.offset.y});
	}

	void ReadObjects(const TiledNode& node, TileLayer& layer)
	{
		layer.sortsObjects = node.Choice("draworder", {"topdown", "index"}) == 0;
		const std::vector<TiledNode> objects = node.Children("objects");
		if ((objectCount += objects.size()) > MaxObjects)
			throw Error(node.Where(), "a map has at most {} objects; split it", MaxObjects);
		for (const TiledNode& each : objects)
		{
			TileObject object = each.Has("template") ? ReadTemplate(each) : TileObject();
			ReadObjectFields(each, object);
			object.id = Claim(objectIds, object.id);
			if (object.cell != 0)
				InheritFromTile(each, object);
			object.position = FindPosition(object, layer);
			layer.objects.push_back(std::move(object));
		}
	}

	/// Saves refer to layers and objects by id. Old files have none, and a bad merge repeats them.
	static std::uint32_t Claim(std::set<std::uint32_t>& taken, std::uint32_t id)
	{
		constexpr std::uint32_t FirstSpare = 1U << 31;
		if (id == 0 || taken.contains(id))
			id = FirstSpare + static_cast<std::uint32_t>(taken.size());
		taken.insert(id);
		return id;
	}

	TileLayer ReadLayerFields(const TiledNode& node, const TileLayer& group)
	{
		TileLayer layer;
		layer.kind =
			static_cast<TileLayer::Kind>(node.Choice("type", {"tilelayer", "objectgroup", "imagelayer", "group"}));
		layer.id = Claim(layerIds, static_cast<std::uint32_t>(node.Whole("id", 0, INT32_MAX, 0)));
		layer.name = node.Text("name");
		layer.path = group.kind == TileLayer::Kind::Group ? group.path + "/" + layer.name : layer.name;
		if (layerIds.size() > MaxLayers || layer.path.size() > MaxNameBytes)
			throw Error(
				node.Where(), "a map has at most {} layers, and their names at most {} bytes", MaxLayers, MaxNameBytes);
		layer.className = node.Text("class");
		layer.properties = node.ReadProperties();
		layer.isVisible = group.isVisible && node.Flag("visible", true);
		const std::uint32_t tint = node.Colour("tintcolor").value_or(UINT32_MAX);
		for (std::size_t i = 0; i < layer.tint.size(); ++i)
			layer.tint[i] = group.tint[i] * ((tint >> (24 - 8 * i)) & 0xFF) / 0xFF;
		layer.tint.back() *= std::clamp(node.Number("opacity", 1), 0.0, 1.0);
		const TilePoint offset = ReadPoint(node, "offsetx", "offsety");
		layer.offset = {group.offset.x + offset.x, group.offset.y + offset.y};
		constexpr double MaxParallax = 1000;
		const TilePoint parallax = ReadPoint(node, "parallaxx", "parallaxy", {1, 1});
		layer.parallax = {std::clamp(group.parallax.x * parallax.x, -MaxParallax, MaxParallax),
			std::clamp(group.parallax.y * parallax.y, -MaxParallax, MaxParallax)};
		return layer;
	}

	void ReadLayers(const TiledNode& parent, const TileLayer& group)
	{
		for (const TiledNode& node : parent.Children("layers"))
		{
			TileLayer layer = ReadLayerFields(node, group);
			if (layer.kind == TileLayer::Kind::Group)
			{
				map.layers.push_back(layer);
				ReadLayers(node, layer);
				continue;
			}
			if (layer.kind == TileLayer::Kind::Objects)
				ReadObjects(node, layer);
			else if (layer.kind == TileLayer::Kind::Image)
			{
				layer.image = ReadImage(node);
				layer.repeatsX = node.Flag("repeatx");
				layer.repeatsY = node.Flag("repeaty");
			}
			else if (!map.isInfinite && !node.Has("chunks"))
				ReadCells(node, node, layer, false);
			else
				ReadChunks(node, layer);
			map.layers.push_back(std::move(layer));
		}
	}

	void ReadChunks(const TiledNode& node, TileLayer& layer)
	{
		for (const TiledNode& chunk : node.Children("chunks"))
			ReadCells(node, chunk, layer, true);
		// An empty layer of an infinite map has a blank `<data>`.
		if (const json::value* data = node.Find("data");
			data && !(data->is_string() && Trim(data->get_string()).empty()))
			ReadCells(node, node, layer, false);
	}

	const FileSystem& files;
	TileMapData map;
	std::map<std::string, std::pair<TileObject, std::size_t>> templates; ///< By path, with the size of the file.
	std::set<std::uint32_t> layerIds;
	std::set<std::uint32_t> objectIds;
	std::uint64_t cellCount = 0;
	std::size_t chunkCount = 0;
	std::size_t objectCount = 0;
	std::uint64_t takenBytes = 0;
	std::uint32_t lastChecked = 0;
	bool hasWarnedOfTile = false;
};

} // namespace

TileMapData ReadTiledMap(const FileSystem& files, const std::string& path)
{
	return TiledReader(files).Read(path);
}

} // namespace maniple
