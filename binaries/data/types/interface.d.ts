// Written by `maniple types`. Do not edit.

/// <reference path="viewer.d.ts" />
/// <reference path="frame.d.ts" />

interface TextStyle
{
	/** 20 by default. */
	size?: number;
	font?: "text" | "bold" | "code";
	colour?: string;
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
}

/** Draws into the window, which is at least 960 by 720 units, whatever its pixels. The origin is at the top left. Colours are `#rrggbb` or `#rrggbbaa`. */
declare const Draw: {
	/** Fills a rectangle. */
	Rect(x: number, y: number, width: number, height: number, colour: string): void;
	/** Draws a straight line between two points. */
	Line(x1: number, y1: number, x2: number, y2: number, width: number, colour: string): void;
	/** Fills a circle around a point. */
	Circle(x: number, y: number, radius: number, colour: string): void;
	/** Draws an image, or one frame of it. A missing or broken file gives a placeholder and one warning. */
	Image(path: string, x: number, y: number, width: number, height: number, style?: ImageStyle): void;
	/** Draws triangles from `count` corners, textured with one image, or plain if `path` is `null`. Each corner has x, y, u and v in `vertices`, and 0xAABBGGRR in `colours`. */
	Triangles(path: string | null, vertices: Float32Array, colours: Uint32Array, count: number): void;
	/** Makes or replaces an image of up to 4096 pixels a side. `name` then serves as its path. */
	SetPixels(name: string, width: number, height: number, rgba: Uint8Array): void;
	/** Has an image scale smoothly, in place of showing its pixels as squares. */
	SetSmooth(path: string): void;
	/** Draws one line of text, with its top left corner at the point. */
	Text(text: string, x: number, y: number, style?: TextStyle): void;
	/** The width that `Text` would give this line. */
	MeasureText(text: string, style?: TextStyle): number;
	/** Limits drawing to a rectangle, until `Unclip` or the end of the frame. An add-on must call `Unclip` before its handler returns. */
	Clip(x: number, y: number, width: number, height: number): void;
	/** Allows drawing in the whole window again. */
	Unclip(): void;
	/** Says where an entity is drawn, so that a click can select it in the developer's panels. */
	Mark(entity: number, x: number, y: number, width: number, height: number): void;
};

/** Plays the mods' sounds and music. */
declare const Sound: {
	/** Plays a sound once, at a volume from 0 to 1. A missing or broken file gives a beep and one warning. */
	Play(path: string, volume?: number): void;
	/** Plays music in a loop, unless it is playing already. With no path, stops the music. */
	PlayMusic(path?: string): void;
};

/** JSON that a game keeps on this machine between matches, up to 16 MiB. */
declare const Storage: {
	/** The value that is stored under the key, or `null`. */
	Get(key: string): any;
	/** Stores a value under the key. */
	Set(key: string, value: unknown): void;
};

/** The `actions` of gui/game.json, by name. */
type ActionTable = Record<string, { label: string, inputs: string[] }>;

/** The inputs of each action, by the action's name. */
type Bindings = Record<string, string[]>;

/** The running match, and this machine's part in it. */
declare const Game: {
	/** The contents of gui/game.json. */
	description: { actions?: ActionTable, places?: Record<string, string> };
	/** The seats that this machine plays; none for an observer. */
	GetSeats(): number[];
	/** Sends a command for the next tick, as one of this machine's seats. The mod's `ProcessCommand` gets it. */
	Send(seat: number, command: unknown): void;
	/** In a network game, gives every machine the event `flare`, with `player`, `x` and `z`. */
	Flare(x: number, z: number): void;
	/** The inputs that the player has chosen for actions, or `null`. `Actions` applies them. */
	GetBindings(): Bindings | null;
	/** Reads any JSON file of the mods. */
	ReadJson(path: string): any;
	/** Sends a `{ type }` to the engine's menus: `keys` has them ignore this frame's keys, `menu` opens them, and `leave` leaves the match. */
	TellShell(message: object): void;
};
