// What Window.cpp and Stage.cpp give the engine's menus.

interface GameEntry
{
	name: string;
	label?: string;
	about?: string;
	icon?: string;
	modes?: { label: string, settings?: Settings, setup?: boolean }[];
	setup?: Setup;
}

type Settings = Record<string, any>;

interface Choice
{
	label: string;
	/** With none, the setting is left out. */
	value?: unknown;
	about?: string;
}

/** Its first choice is the default. It shows only while the settings in `when` have those values. */
interface SetupOption
{
	key: string;
	label: string;
	choices: Choice[];
	when?: Settings;
}

interface Setup
{
	seats?: { least: number, most: number };
	computers?: Choice[];
	options?: SetupOption[];
	seatOptions?: SetupOption[];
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
	/** The mods that are no longer as they were. */
	changed?: string;
}

interface RunningGame
{
	kind: "local" | "replay" | "network";
	name: string;
	description: { label?: string, actions?: ActionTable, shell?: { inputs?: Bindings, replayBar?: object, status?: object } };
	/** What the game gave Game.TellShell in this frame. */
	told?: { type: string }[];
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
	/** How the last match ended; empty if it was not decided. */
	result: string;
	/** What came of asking the router to open the host's port. */
	router?: string;
	/** Of a client, as are the next five. A mod that the host offers, while the player has not answered. */
	download?: { name: string, bytes: number } | null;
	isReconnecting?: boolean;
	/** The save that was kept when the connection ended; empty if there is none. */
	rescue?: string;
	hasKeyChanged?: boolean;
	address?: string;
	observes?: boolean;
	status: {
		game?: string, port: number, seats?: SeatEntry[], settings?: Settings, observers: string[], isSave: boolean, waits: boolean, absent: number
	};
}

interface SeatEntry
{
	player: number;
	name: string;
	state: "open" | "computer" | "here" | "dropped";
	team: number;
	ready: boolean;
	latency: number;
	computer?: string;
	options?: Settings;
}

interface ShellFrame extends Frame
{
	game: RunningGame | null;
	notices: { severity: string, text: string }[];
}

declare const Shell: {
	GetTitle(): string;
	ListGames(): GameEntry[];
	ListSaves(): FileEntry[];
	ListReplays(): FileEntry[];
	ListHosts(): { address: string, name: string, state: string, password: boolean }[];
	Request(type: string, details?: object): void;
};
