// Written by `maniple types`. Do not edit.

/// <reference path="basics.d.ts" />
/// <reference path="computer.d.ts" />

/** A copy of one component, with some facts about its entity. */
interface Seen
{
	entity: number;
	/** The name of the entity's template. */
	name: string;
	owner: number;
	/** Interpolated between ticks. */
	position: { x: number, z: number, angle: number } | null;
	/** A script component's own fields, as JSON: a Map or Set is an array, and another component is `{entity}`. */
	state: any;
	/** The component's part of the template. */
	template: any;
}

/** What the simulation gave to `Engine.EmitEvent`. */
interface WorldEvent
{
	type: string;
	data: any;
}

/** Heights are at the corners of tiles, in metres. Rows go by rising z. */
interface Ground
{
	tiles: number;
	tileSize: number;
	water: number;
	heights: Float32Array;
	kinds: Uint16Array;
	kindNames: string[];
}

/** A row for each entity. `template`, `animation` and `variant` are indices into `names`. */
interface Survey
{
	count: number;
	entity: Int32Array;
	template: Int32Array;
	owner: Int32Array;
	visibility: Int32Array;
	animation: Int32Array;
	variant: Int32Array;
	x: Float32Array;
	y: Float32Array;
	z: Float32Array;
	angle: Float32Array;
	speed: Float32Array;
	animationAge: Float32Array;
	names: string[];
}

/** `x` and `z` name packed fields, as "Type.field". `box` is x0, z0, x1, z1, in their units. */
interface PackedArea
{
	x: string;
	z: string;
	box: number[];
}

interface PlotRequest extends PackedArea
{
	/** The field whose value picks an entity's colour. */
	colour: string;
	/** 0xAABBGGRR for each value of that field. */
	colours: number[];
	width: number;
	height: number;
	/** The side of a dot in pixels, from 1 to 8. */
	dot?: number;
	/** Waits for the picture that this call starts. */
	wait?: boolean;
}

interface PlotPicture
{
	/** RGBA, in rows by rising z. */
	pixels: Uint8Array;
	width: number;
	height: number;
	box: number[];
}

type PackedSurvey<Name extends string> = Record<Name | "entity", Int32Array | Uint32Array | Float32Array>;

/** Copies of the simulation's state, for interface scripts and computer players. It cannot be read while scripts load. */
declare const World: {
	/** The number of the last tick that ran in this level. */
	GetTick(): number;
	/** The length of a tick, in milliseconds. */
	GetTickMs(): number;
	/** The match's `InitAttributes.settings`. */
	GetSettings(): Record<string, any>;
	/** A template, with all that it inherits. */
	GetTemplate(name: string): any;
	/** A copy of each component with that interface, by rising entity. */
	Select(interfaceName: string): Seen[];
	/** A copy of one entity's component, or `null`. */
	Get(entity: number, interfaceName: string): Seen | null;
	/** Calls a method of the mod's system component for `IID_GuiInterface`, with JSON both ways. Whatever the method changes is undone. */
	Ask(method: string, ...rest: unknown[]): any;
	/** Typed arrays with a row for each entity in the box that is not hidden from the player; -1 sees all. It is far quicker than `Select`. */
	Survey(player: number, x0?: number, z0?: number, x1?: number, z1?: number): Survey;
	/** The map's heights and kinds of ground, or `null` if there is no map. */
	GetGround(): Ground | null;
	/** The grid of a player's sight, in rows by rising z: 0 is unexplored, 1 explored and 2 visible. */
	GetSight(player: number): Uint8Array;
	/** The pathfinder's grid for a class of mover, in rows by rising z: 1 where blocked. Gates that open for `player` count as open. */
	GetPassability(className: string, player?: number): Uint8Array;
	/** The names that `GetPassability` takes. */
	ListPassabilityClasses(): string[];
	/** The grid of territory, in rows by rising z. The low five bits of a square are its owner. */
	GetTerritory(): Uint8Array;
	/** For each unit that follows a route: its owner, the number of points, and then the x and z of each point, starting where it stands. */
	GetRoutes(): Float32Array;
	/** Five numbers for each enabled range query: x, z, its minimum and maximum range, and how many entities match. */
	GetRanges(): Float32Array;
	/** A picture with a dot for each packed entity. It is drawn on another thread, so the result is `null` while there is no new picture. */
	PlotPacked(request: PlotRequest): PlotPicture | null;
	/** The ids of the packed entities in the box, and an array for each field that `reads` names. */
	SurveyPacked<Name extends string = never>(request: PackedArea & { reads?: Record<Name, string> }): PackedSurvey<Name>;
	/** The size, properties, layers and tile sets of the map, if it is one of Tiled's. */
	GetTileMap(): TileMapInfo | null;
	/** Where a position lies in the picture of the tile map. */
	TileToPixel(x: number, z: number): { x: number, y: number };
	/** The reverse of `TileToPixel`. On a staggered or hexagonal map, it gives the centre of the cell. */
	PixelToTile(x: number, y: number): { x: number, z: number };
	/** The number of the tile in the cell that holds the point; 0 for none, and off the map. */
	GetTile(layer: string, x: number, z: number): number;
	/** How that tile is flipped: some of `x`, `y`, `d` (along the diagonal) and `r` (a hexagon's third of a turn). */
	GetTileFlips(layer: string, x: number, z: number): string;
	/** A custom property of that tile, or `undefined`. */
	GetTileProperty(layer: string, x: number, z: number, name: string): any;
	/** What its tile set says of a tile: its class, properties, shapes and image. */
	GetTileInfo(tile: number): TileInfo | null;
	/** The number of the first tile of that class. */
	FindTile(className: string): number;
	/** The objects of one layer or group of the tile map, or of all, as it was saved. */
	GetMapObjects(layer?: string): MapObject[];
	/** The object of the tile map that an entity was made for. It works in `Init`. */
	GetMapObject(entity: number): MapObject | null;
	/** The name of the map, as `--map` takes it; empty with none. */
	GetLevel(): string;
	/** The slots of this match that `Engine.SaveGame` has filled; the latest comes last. */
	ListSavedGames(): string[];
};
