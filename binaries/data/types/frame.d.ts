// What a handler of `Gui.OnFrame` gets. docs/guides/interface.md describes it.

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
	/** The presses and releases since the previous frame. A mouse button's have `x` and `y`. */
	inputs: { name: string, down: boolean, repeat: boolean, x?: number, y?: number }[];
	/** The names of the inputs that are down now. */
	held: string[];
}
