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
	kind: "local" | "replay" | "network";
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

	/** Of a network game, as are the rest. */
	inLobby?: boolean;
	isHost: boolean;
	seat: number;
	chat: string[];
	progress: number | null;
	ending: string | null;
	status: { game?: string, port: number, seats?: SeatEntry[], observers: number, isSave: boolean, waits: boolean, absent: number };
}

interface SeatEntry
{
	player: number;
	name: string;
	state: "open" | "computer" | "here" | "dropped";
	team: number;
	ready: boolean;
	latency: number;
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
	ListHosts(): { address: string, name: string, state: string, password: boolean }[];
	Request(type: string, details?: object): void;
};
