// What interface scripts have, beside interface/library. docs/interface.md describes it.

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

declare const Draw: {
	Rect(x: number, y: number, width: number, height: number, colour: string): void;
	Line(x1: number, y1: number, x2: number, y2: number, width: number, colour: string): void;
	Circle(x: number, y: number, radius: number, colour: string): void;
	Image(path: string, x: number, y: number, width: number, height: number, style?: ImageStyle): void;
	Triangles(path: string | null, vertices: Float32Array, colours: Uint32Array, count: number): void;
	SetPixels(name: string, width: number, height: number, rgba: Uint8Array): void;
	SetSmooth(path: string): void;
	Text(text: string, x: number, y: number, style?: TextStyle): void;
	MeasureText(text: string, style?: TextStyle): number;
	Clip(x: number, y: number, width: number, height: number): void;
	Unclip(): void;
	Mark(entity: number, x: number, y: number, width: number, height: number): void;
};

declare const Sound: { Play(path: string, volume?: number): void, PlayMusic(path?: string): void };
declare const Storage: { Get(key: string): any, Set(key: string, value: unknown): void };

declare const Game: {
	description: { actions?: ActionTable };
	GetSeats(): number[];
	GetBindings(): Bindings | null;
	ReadJson(path: string): any;
	TellShell(message: object): void;
	Flare(x: number, z: number): void;
	Send(seat: number, command: unknown): void;
};
