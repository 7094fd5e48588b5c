// What Window.cpp and Stage.cpp give the engine's menus.

interface GameEntry
{
	name: string;
	label?: string;
	about?: string;
	icon?: string;
	modes?: { label: string, settings?: object }[];
}

interface FileEntry
{
	path: string;
	name: string;
	/** Seconds. */
	age: number;
	tick?: number;
	thumbnail?: string;
	problem?: string;
}

interface RunningGame
{
	kind: "local" | "replay";
	name: string;
	description: { label?: string, actions?: ActionTable };
	tick: number;
	tickMs: number;
	paused: boolean;
	speed: number;
	failure: string | null;
	interfaceFailure: string | null;
	/** Of a replay, as is the next. */
	firstTick: number;
	lastTick: number;
}

interface ShellFrame extends Frame
{
	game: RunningGame | null;
	notices: { severity: string, text: string }[];
}

declare const Shell: {
	ListGames(): GameEntry[];
	ListSaves(): FileEntry[];
	ListReplays(): FileEntry[];
	Request(type: string, details?: object): void;
};
