// What a handler of `Gui.OnFrame` gets. docs/guides/interface.md describes it.

/** Something that the player does to a text. A paste is an `insert`. */
interface TextEdit
{
	type: "insert" | "left" | "right" | "wordLeft" | "wordRight" | "home" | "end" | "erase" | "eraseWord" | "delete" | "deleteWord" |
		"selectAll" | "copy" | "cut";
	/** Of an `insert`. */
	text?: string;
	/** Whether Shift was down. */
	selects?: boolean;
}

interface Frame
{
	/** The window's width in units, which is at least 960. */
	width: number;
	/** The window's height in units, which is at least 720. */
	height: number;
	/** Seconds since the previous frame. */
	seconds: number;
	/** Seconds since the window opened. */
	time: number;
	paused: boolean;
	/** Pixels per unit. */
	scale: number;
	mouse: { x: number, y: number, inside: boolean };
	/** How far the mouse wheel has turned since the previous frame. */
	wheel: number;
	/** What was typed since the previous frame. */
	text: string;
	/** The typing and the editing keys since the previous frame, in order. */
	edits: TextEdit[];
	/** What an input method has not finished yet, and how many of its code points lie before its caret. */
	composition: { text: string, caret: number };
	/** Each controller's axes, such as "Pad1 leftx". A stick runs from -1 to 1, and a trigger from 0. At rest they are 0. */
	axes: Record<string, number>;
	/** The presses and releases since the previous frame. A mouse button's have `x` and `y`. */
	inputs: { name: string, down: boolean, repeat: boolean, x?: number, y?: number }[];
	/** The names of the inputs that are down now. */
	held: string[];
}
