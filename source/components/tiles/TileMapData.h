#pragma once

#include "components/tiles/TileGrid.h"
#include "files/Json.h"

#include <array>
#include <map>

/// A map of the editor Tiled, in one form for both of its file formats. All paths are paths within the mods.
namespace maniple
{

/// A cell holds a tile's number within the map, or 0 for none, and these flags. They are Tiled's own.
namespace tiles
{

constexpr std::uint32_t FlipX = 0x8000'0000;
constexpr std::uint32_t FlipY = 0x4000'0000;
constexpr std::uint32_t FlipDiagonal = 0x2000'0000; ///< On a hexagonal grid, a turn by 60 degrees.
constexpr std::uint32_t Turn120 = 0x1000'0000; ///< Only on a hexagonal grid.
constexpr std::uint32_t NumberMask = 0x0FFF'FFFF;

constexpr std::int32_t ChunkSide = 16;
constexpr std::int32_t MaxCoordinate = 32'000; ///< So that an entity's position can reach every cell.
constexpr std::size_t MaxCells = 16 << 20; ///< In all layers together.
constexpr std::size_t MaxChunks = MaxCells / ChunkSide / ChunkSide;

} // namespace tiles

/// A rectangle of an image, in pixels. With a width of 0 it is the whole image.
struct TileImage
{
	std::string path;
	std::int32_t x = 0;
	std::int32_t y = 0;
	std::int32_t width = 0;
	std::int32_t height = 0;
	std::optional<std::uint32_t> transparent; ///< The colour 0xRRGGBB that is not drawn.
};

struct TileFrame
{
	std::uint32_t id = 0; ///< Within the tile set.
	std::uint32_t milliseconds = 0;
};

/// What a tile set says of one of its tiles.
struct TileDetails
{
	std::string className;
	json::object properties;
	json::array shapes; ///< Those of Tiled's collision editor, as scripts see them.
	std::vector<TileFrame> frames;
	TileImage image; ///< Only in a set that is a collection of images.
};

struct TileSet
{
	std::string name;
	std::string source; ///< Empty if the map holds it.
	std::uint32_t first = 1; ///< The map's number for its tile 0.
	std::uint32_t count = 0; ///< One more than its highest id.
	bool isBroken = false; ///< It could not be read, so only the fields above hold.
	TileImage sheet; ///< Its size is that of one tile. It has no path in a collection of images.
	std::int32_t columns = 0;
	std::int32_t margin = 0;
	std::int32_t spacing = 0;
	TilePoint offset; ///< Pixels by which its tiles are drawn aside.
	TilePoint anchor{0, 1}; ///< The point of a tile, from 0 to 1, that lies at an object's place.
	bool fillsCell = false; ///< Its tiles are drawn at the size of the map's cells.
	bool keepsAspect = false;
	json::object properties;
	std::map<std::uint32_t, TileDetails> details; ///< By id.

	const TileDetails* FindDetails(std::uint32_t id) const;

	/// Its path is empty if the set has no such tile.
	TileImage GetImage(std::uint32_t id) const;
};

struct TileObject
{
	std::uint32_t id = 0;
	std::string name;
	std::string className;
	std::string shape; ///< "rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text" or "tile".
	TilePoint place; ///< As Tiled shows it.
	TilePoint size;
	double rotation = 0; ///< Degrees, clockwise.
	std::uint32_t cell = 0; ///< Of a tile object.
	bool isVisible = true;
	std::vector<TilePoint> points;
	json::object text; ///< `text`, and its style.
	json::object properties; ///< With those of its template and its tile.
	TilePoint position; ///< Its centre, in tiles.
	SourcePosition where;

	/// As scripts see it.
	json::object Describe() const;
};

/// A layer, with all that its groups do to it worked in.
struct TileLayer
{
	enum class Kind
	{
		Tiles,
		Objects,
		Image,
		Group
	};

	using Chunk = std::array<std::uint32_t, std::size_t{tiles::ChunkSide} * tiles::ChunkSide>;

	Kind kind = Kind::Tiles;
	std::uint32_t id = 0;
	std::string name;
	std::string path; ///< "Group/Name".
	std::string className;
	json::object properties;
	bool isVisible = true;
	std::array<double, 4> tint{1, 1, 1, 1}; ///< Red, green, blue and opacity.
	TilePoint offset; ///< Pixels.
	TilePoint parallax{1, 1};

	std::map<std::pair<std::int32_t, std::int32_t>, Chunk> chunks; ///< By row and then column. Empty ones are left out.

	std::vector<TileObject> objects;
	bool sortsObjects = true; ///< They are drawn from the top down, and not in their order.

	TileImage image;
	bool repeatsX = false;
	bool repeatsY = false;

	/// Whether this is that layer, or lies in that group.
	bool IsWithin(const TileLayer& other) const
	{
		return this == &other || (other.kind == Kind::Group && path.starts_with(other.path + "/"));
	}

	bool HasChunkAt(std::int32_t x, std::int32_t y) const;
	std::uint32_t GetCell(std::int32_t x, std::int32_t y) const;
	void SetCell(std::int32_t x, std::int32_t y, std::uint32_t cell);
};

struct TileMapData
{
	TileGrid grid;
	bool isInfinite = false;
	bool drawsLeftward = false;
	bool drawsUpward = false;
	std::string className;
	std::string background; ///< "#rrggbbaa"; empty for none.
	TilePoint parallaxOrigin;
	json::object properties;
	std::vector<TileSet> tileSets; ///< By rising `first`.
	std::vector<TileLayer> layers; ///< From the bottom up. A group comes before its members.
	std::vector<Diagnostic> warnings;

	/// The set whose numbers a cell's tile lies among, even if it has no such tile. Null if there is none.
	const TileSet* FindTileSet(std::uint32_t cell) const;
	const TileDetails* FindDetails(std::uint32_t cell) const;

	/// Whether a set has the tile, or is broken and so may have had it.
	bool HasTile(std::uint32_t cell) const;

	/// By its path, or else by its name. Throws if there is none.
	std::size_t FindLayer(std::string_view name) const;

	/// Whether a script may set that cell.
	bool Contains(std::int32_t x, std::int32_t y) const;
	std::size_t CountChunks() const;
};

/// A cell's flags as scripts see them: some of the letters "xydr".
std::string DescribeFlips(std::uint32_t cell);
std::uint32_t ParseFlips(std::string_view letters);

} // namespace maniple
