// What interface scripts have, beside interface/library. docs/guides/interface.md describes it.

/// <reference path="viewer.d.ts" />

interface TextStyle
{
	size?: number;
	font?: "text" | "bold" | "code";
	colour?: string;
}

interface ImageStyle
{
	frame?: number;
	frames?: number;
	colour?: string;
	angle?: number;
}

interface Frame
{
	width: number;
	height: number;
	seconds: number;
	time: number;
	paused: boolean;
	scale: number;
	mouse: { x: number, y: number, inside: boolean };
	wheel: number;
	text: string;
	inputs: { name: string, down: boolean, repeat: boolean, x?: number, y?: number }[];
	held: string[];
}

type ActionTable = Record<string, { label: string, inputs: string[] }>;
type Bindings = Record<string, string[]>;

/** The window is at least 960 by 720 units. Colours are `#rrggbb` or `#rrggbbaa`. */
declare const Draw: {
	Rect(x: number, y: number, width: number, height: number, colour: string): void;
	Line(x1: number, y1: number, x2: number, y2: number, width: number, colour: string): void;
	Circle(x: number, y: number, radius: number, colour: string): void;
	/** Frames lie side by side. */
	Image(path: string, x: number, y: number, width: number, height: number, style?: ImageStyle): void;
	/** `vertices` are x, y, u and v; `colours` are 0xAABBGGRR. */
	Triangles(path: string | null, vertices: Float32Array, colours: Uint32Array, count: number): void;
	/** Makes an image. */
	SetPixels(name: string, width: number, height: number, rgba: Uint8Array): void;
	/** Has an image scale smoothly. */
	SetSmooth(path: string): void;
	/** `x` and `y` are its top left corner. */
	Text(text: string, x: number, y: number, style?: TextStyle): void;
	/** Its width. */
	MeasureText(text: string, style?: TextStyle): number;
	Clip(x: number, y: number, width: number, height: number): void;
	Unclip(): void;
	/** Where a click in the developer's panels picks that entity. */
	Mark(entity: number, x: number, y: number, width: number, height: number): void;
};

declare const Sound: {
	Play(path: string, volume?: number): void;
	/** It loops. */
	PlayMusic(path?: string): void;
};

/** JSON that the mod keeps between games. */
declare const Storage: {
	Get(key: string): any;
	Set(key: string, value: unknown): void;
};

declare const Game: {
	description: { actions?: ActionTable };
	/** The seats that this machine plays; none for an observer. */
	GetSeats(): number[];
	GetBindings(): Bindings | null;
	/** Any file of the mods. */
	ReadJson(path: string): any;
	/** A `{type}` for the engine's menus: `keys`, `menu` or `leave`. */
	TellShell(message: object): void;
	/** In a network game, gives every machine the event `flare`. */
	Flare(x: number, z: number): void;
	/** An order for the next tick, which `ProcessCommand` gets. */
	Send(seat: number, command: unknown): void;
};
