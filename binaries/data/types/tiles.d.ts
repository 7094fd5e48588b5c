// What `Engine` and `World` say of a map of Tiled's. docs/guides/tile-maps.md describes it.

/** A colour is `#rrggbbaa`, a file is a path within the mods, and an object is its id. */
type TiledProperties = Record<string, any>;

interface TileMapInfo
{
	orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal";
	infinite: boolean;
	/** In tiles. Of an infinite map, this is the rectangle around its tiles. */
	x: number;
	z: number;
	width: number;
	height: number;
	/** Pixels. */
	tileWidth: number;
	tileHeight: number;
	class: string;
	/** A colour; empty for none. */
	background: string;
	properties: TiledProperties;
	/** From the bottom up. `path` has the names of the layer's groups too, as in `Sky/Clouds`. */
	layers: { name: string, path: string, kind: "tiles" | "objects" | "image" | "group", class: string, visible: boolean, properties: TiledProperties }[];
	/** `first` is the number of a set's tile 0. */
	tileSets: { name: string, first: number, count: number, properties: TiledProperties }[];
}

interface TiledShape
{
	id: number;
	name: string;
	class: string;
	shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
	/** Pixels, as Tiled shows them. */
	x: number;
	y: number;
	width: number;
	height: number;
	/** Degrees, clockwise. */
	rotation: number;
	visible: boolean;
	/** With those of its template and its tile. */
	properties: TiledProperties;
	tile?: number;
	flips?: string;
	/** From `x` and `y`. */
	points?: { x: number, y: number }[];
	text?: { text: string, font: string, size: number, colour: string, wrap: boolean, bold: boolean, italic: boolean, halign: string, valign: string };
}

interface MapObject extends TiledShape
{
	layer: string;
	/** Its centre, in tiles. */
	position: { x: number, z: number };
	/** The entity that was made for it, which may be gone by now; 0 if there was none. */
	entity: number;
}

interface TileInfo
{
	tileSet: string;
	/** Within its set. */
	id: number;
	class: string;
	properties: TiledProperties;
	/** Those of Tiled's collision editor. */
	shapes: TiledShape[];
	image: string;
	/** Its rectangle in the image: x, y, width and height. `null` if the tile set does not give the size of its image. */
	source: [number, number, number, number] | null;
}
