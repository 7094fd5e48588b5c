// Written by `maniple types`. Do not edit.

/// <reference path="viewer.d.ts" />
/// <reference path="frame.d.ts" />

interface TextStyle
{
	/** 20 by default. */
	size?: number;
	/** "text", "bold", "code", the path of a font file, or a name from `DefineFont`. */
	font?: string;
	colour?: string;
	/** That of the text's first letter by default. */
	direction?: "ltr" | "rtl";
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
	/** The point that `angle` turns around, from 0 to 1 across the rectangle. Its middle by default. */
	pivot?: { x: number, y: number };
	/** The part of the image to draw, in its pixels. `frames` then divides this part. */
	source?: { x: number, y: number, width: number, height: number };
	/** Swaps left and right. */
	flipX?: boolean;
	/** Swaps top and bottom. */
	flipY?: boolean;
	/** As `WithLayer`, for this image alone. */
	layer?: number;
}

interface Camera2D
{
	/** With `y`, the point of the world that is in the middle of the view. */
	x: number;
	y: number;
	/** Units of the window for each unit of the world. 1 by default. */
	zoom?: number;
	/** Radians. The camera turns clockwise, so the world seems to turn the other way. */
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
	/** Draws many parts of one image, faster than `Image` can. Each has nine numbers in `sprites`: x, y, width and height, the same four for its source in pixels, and its angle. It may have 0xAABBGGRR in `colours`. */
	Sprites(path: string, sprites: Float32Array, count: number, colours?: Uint32Array): void;
	/** Draws triangles from `count` corners, textured with one image, or plain if `path` is `null`. Each corner has x, y, u and v in `vertices`, and 0xAABBGGRR in `colours`. */
	Triangles(path: string | null, vertices: Float32Array, colours: Uint32Array, count: number): void;
	/** Makes or replaces an image of up to 4096 pixels a side. `name` then serves as its path. */
	SetPixels(name: string, width: number, height: number, rgba: Uint8Array): void;
	/** Frees an image of `SetPixels` or `Into`. */
	FreeImage(name: string): void;
	/** Has an image scale smoothly, or with `false` show its pixels as squares. Only those of `SetPixels` start smooth. */
	SetSmooth(path: string, smooth?: boolean): void;
	/** Calls `draw`, in which places and sizes are the world's, as the camera sees it. With `null` they are the window's again. */
	WithCamera(camera: Camera2D | null, draw: () => void): void;
	/** The point of the world that a camera shows at a point of the window, such as the mouse. */
	ToWorld(camera: Camera2D, x: number, y: number): { x: number, y: number };
	/** Where in the window a camera shows a point of the world. */
	ToWindow(camera: Camera2D, x: number, y: number): { x: number, y: number };
	/** The least rectangle that holds all that is in view, with the present camera and render target. */
	GetVisibleArea(): { x: number, y: number, width: number, height: number };
	/** Calls `draw`, whose drawing covers all lower layers, whenever in the frame those are drawn. The usual layer is 0. */
	WithLayer(layer: number, draw: () => void): void;
	/** Calls `draw`, whose drawing covers what is there as usual, brightens it, darkens it, or replaces it with its alpha. */
	WithBlend(mode: "alpha" | "add" | "multiply" | "replace", draw: () => void): void;
	/** Calls `draw`, whose pixels get their colour from a GLSL file. A missing or broken file gives a placeholder and one warning. */
	WithShader(path: string | null, uniforms: Record<string, number | boolean | string | ArrayLike<number | string>>, draw: () => void): void;
	/** Calls `draw`, whose drawing goes into an image of up to 4096 pixels a side. `name` then serves as its path. The image is first filled with `background`, or with `null` keeps what it had. */
	Into(name: string, width: number, height: number, background: string | null, draw: () => void): void;
	/** Draws one line of text, with its top left corner at the point. */
	Text(text: string, x: number, y: number, style?: TextStyle): void;
	/** The width that `Text` would give this line. */
	MeasureText(text: string, style?: TextStyle): number;
	/** Breaks a text into lines of at most that width, by the rules of its language. Give each line's `direction` to `Text`. */
	WrapText(text: string, width: number, style?: TextStyle): { text: string, width: number, direction: "ltr" | "rtl" }[];
	/** Where `Text` would put each character of a line, in the order of reading. A letter with its accents is one character, and so is an emoji. */
	LocateCharacters(text: string, style?: TextStyle): { index: number, x: number, width: number, isRightToLeft: boolean, startsWord: boolean }[];
	/** Gives a name to a list of font files and of the engine's fonts. Each character comes from the first that has it. Define `text` or `bold` to change the font of the widgets. */
	DefineFont(name: string, fonts: string[]): void;
	/** Limits drawing to a rectangle of the window, whatever the camera, until `Unclip` or the end of the frame. An add-on must call `Unclip` before its handler returns. */
	Clip(x: number, y: number, width: number, height: number): void;
	/** Allows drawing in the whole window again. */
	Unclip(): void;
	/** Says where an entity is drawn, so that a click can select it in the developer's panels. */
	Mark(entity: number, x: number, y: number, width: number, height: number): void;
	/** Draws the match's tile map, or the layers and groups that are named, with a unit to each of its pixels. A tile object that is an entity follows that entity, or is left out if `entities` is false. */
	TileMap(options?: { layers?: string[], entities?: boolean }): void;
};

/** A place or a direction in the world. What is left out is 0. */
interface SoundPoint { x?: number, y?: number, z?: number }

interface SoundSettings
{
	/** From 0 to 1, which is the default. */
	volume?: number;
	/** From 0.125 to 8. At 2, the sound is an octave higher and twice as fast. */
	pitch?: number;
	loop?: boolean;
	paused?: boolean;
	/** Which of the player's volumes applies. "effects" by default. */
	group?: "effects" | "music" | "voice";
	/** Where it comes from. See `SetListener`. */
	position?: SoundPoint;
	/** Up to this distance from the listener, it has its full volume. 20 by default. */
	near?: number;
	/** From this distance on, it is silent. Ten times `near` by default. */
	far?: number;
}

/** Plays the mods' sounds and music. Each playing has an id, which is ignored once it has ended. Times are in seconds. */
declare const Sound: {
	/** Plays a sound, and returns its id. A number as the settings is the volume, and `fade` is the time in which it rises from silence. A missing or broken file gives a beep and one warning. */
	Play(path: string, settings?: number | SoundSettings & { fade?: number }): number;
	/** Plays music in a loop, unless it is playing already, and returns its id. It replaces the last call's music, with a cross-fade of that length. With no path, stops the music. */
	PlayMusic(path?: string, fade?: number): number;
	/** Changes the given settings of a playing sound. Only one that began with a `position` can be moved. */
	Set(id: number, settings: SoundSettings): void;
	/** Takes a sound's volume to another, evenly. */
	Fade(id: number, volume: number, seconds: number): void;
	/** Ends a sound, at once or after fading out. */
	Stop(id: number, fade?: number): void;
	/** Whether a sound has yet to end. One that is paused or fading out counts. */
	IsPlaying(id: number): boolean;
	/** Says where sounds with a `position` are heard from. `right` is the direction on the ground of the screen's right side, `{ x: 1 }` by default. */
	SetListener(position: SoundPoint, right?: SoundPoint): void;
};

/** The keyboard's layout, and what a text field of your own needs. `Actions` and `Controls.Field` use it. */
declare const Keyboard: {
	/** What the player's layout has on a key, such as `Z` for `W` on a French keyboard, in the player's language. */
	GetLabel(input: string): string;
	/** Says that a text field has the keyboard in this frame. The input method shows its choices by that place, and a paste becomes one of the next frame's `edits`. */
	SetCaret(x: number, y: number, height: number): void;
	/** Puts text on the clipboard. It works only in a frame whose `edits` have a `copy` or a `cut`. */
	Copy(text: string): void;
};

/** What to put in place of each `{name}` in a text. */
type TextValues = Record<string, unknown>;

/** The text in the player's language, or as it is if it has no translation. */
declare function gettext(text: string, values?: TextValues): string;

/** As `gettext`, for a text that has other meanings in other contexts. */
declare function pgettext(context: string, text: string, values?: TextValues): string;

/** As `gettext`, in the plural form that suits the count, which also fills `{count}`. */
declare function ngettext(singular: string, plural: string, count: number, values?: TextValues): string;

/** As `ngettext`, with a context. */
declare function npgettext(context: string, singular: string, plural: string, count: number, values?: TextValues): string;

/** Gives the text back as it is, and has `maniple strings` list it. It is for text that goes to `gettext` later. */
declare function gettext_noop(text: string, context?: string): string;

/** The player's language, which `gettext` translates into. */
declare const Locale: {
	/** Its code, such as `de` or `pt_BR`. */
	GetLanguage(): string;
	/** Whether it is written from right to left, and there is a translation into it. */
	IsRightToLeft(): boolean;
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
	/** The names that `Engine.SaveGame` has written on this machine, in any match of this game. The newest comes first, and `age` is in seconds. It reads the disk, so do not call it in each frame. */
	ListSaves(): { name: string, age: number }[];
	/** Leaves the match for the newest save of that name, as the menu's Load does. It gives false, and does nothing, if there is none, and in a network game or a replay. */
	Load(name: string): boolean;
	/** Sends a `{ type }` to the engine's menus: `keys` has them ignore this frame's keys, `menu` opens them, and `leave` leaves the match. */
	TellShell(message: object): void;
};

interface Point3D { x: number, y: number, z: number }

/** Without `y`, it is on the ground. Angles are radians, and 0 faces +z. */
interface ScenePlace { x: number, z: number, y?: number, angle?: number, scale?: number }

/** It looks at `x`, `y`, `z` from `distance` away. At a `yaw` of 0, x runs to the right and z down the screen. */
interface SceneCamera { x: number, z: number, y: number | null, distance: number, yaw: number, pitch: number, fieldOfView: number, mirrored: boolean }

interface GroundLook { image?: string, colour?: string, size?: number, angle?: number }

interface SceneSettings
{
	sun?: { angle?: number, elevation?: number, colour?: string, ambient?: string, shadowSize?: number };
	sky?: false | { zenith?: string, horizon?: string, below?: string, image?: string };
	ground?: false | GroundLook & { kinds?: Record<string, GroundLook>, shader?: string };
	water?: false | { colour?: string, clarity?: number, waves?: number, shader?: string };
	/** The metres at which half of a colour is haze. */
	haze?: number;
	/** From player 1 on. */
	playerColours?: string[];
	neutralColour?: string;
}

interface SceneDecal { x: number, z: number, width: number, depth?: number, angle?: number, image?: string, colour?: string, round?: boolean, thickness?: number }

/** `x`, `z`, `kind`, `velocityX`, `velocityZ` and `target` name packed fields, as "Type.field". */
interface SceneCrowd
{
	x: string;
	z: string;
	/** The fields' units in a metre. */
	perMetre?: number;
	/** The field whose value picks one of `kinds`. */
	kind?: string;
	kinds: { model: string, colour?: string, angle?: number }[];
	/** The distance covered in a tick. */
	velocityX?: string;
	velocityZ?: string;
	/** The entity that it faces and attacks when it stands. */
	target?: string;
	/** Metres from the camera, past which it is a dot. */
	modelRange?: number;
	mostModels?: number;
}

type CameraAction = "left" | "right" | "forward" | "back" | "turnLeft" | "turnRight" | "zoomIn" | "zoomOut" | "drag";

interface CameraControls
{
	nearest?: number;
	farthest?: number;
	speed?: number;
	/** Whether the mouse moves it at the window's edges. */
	edges?: boolean;
	/** x0, z0, x1, z1 of where it may look; the map by default. */
	box?: number[];
	/** Actions of gui/game.json to use in place of the usual keys. */
	actions?: Partial<Record<CameraAction, string>>;
}

/** The world in three dimensions. Lengths are metres, and points of the window are in its units. */
declare const Scene3D: {
	/** Moves the camera by the keys and the mouse, as in a strategy game. Call it in each frame. */
	ControlCamera(controls?: CameraControls): void;
	/** Sets the sun, the sky, the ground, the water and the players' colours. What is left out stays as it is. */
	Configure(settings: SceneSettings): void;
	/** Draws the world, with all that has been added in this frame. With a `player`, it has that player's fog of war. */
	Draw(options?: { player?: number, area?: { x: number, y: number, width: number, height: number } }): void;
	/** Gives entities an outline, a ring on the ground or a tint, in the next `Draw`. */
	Highlight(entities: Iterable<number>, style: { outline?: string, ring?: string, radius?: number, tint?: string }): void;
	/** Adds a model that is no entity, to the next `Draw`. `time` is the seconds into its animation. */
	AddModel(path: string, options: ScenePlace & { owner?: number, tint?: string, animation?: string, time?: number }): void;
	/** Drapes an image or a plain shape over the ground, in the next `Draw`. With a `thickness`, only its edge is drawn. */
	AddDecal(decal: SceneDecal): void;
	/** Adds packed entities to the next `Draw`: the nearest as models, and the rest as dots. */
	AddCrowd(crowd: SceneCrowd): void;
	/** Starts the `burst` of the particles of an actor file, with this frame's `Draw`. */
	Emit(path: string, place: ScenePlace): void;
	/** Changes the values that are given. A `y` of `null` follows the ground, as it does at first. */
	SetCamera(camera: Partial<SceneCamera>): void;
	/** The camera. It stays as it is when the scripts reload. */
	GetCamera(): SceneCamera;
	/** The height of the ground as it is drawn. */
	GetHeight(x: number, z: number): number;
	/** Metres a side; 0 with no map. */
	GetMapSize(): number;
	/** Where a point is in the window, or `null` if it is behind the camera. */
	Project(x: number, y: number, z: number): { x: number, y: number } | null;
	/** The point of the ground or the water under a point of the window, or `null`. */
	PickGround(x: number, y: number): Point3D | null;
	/** The entity that the last `Draw` showed at a point of the window, or 0. */
	Pick(x: number, y: number): number;
	/** The entities whose middle the last `Draw` showed between two corners, by rising id. */
	PickBox(x0: number, y0: number, x1: number, y1: number, owner?: number): number[];
};
