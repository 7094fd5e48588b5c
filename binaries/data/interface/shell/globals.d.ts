// The data that the engine's menus get in each frame. api.d.ts, which is generated, declares the `Shell` global.

type Settings = Record<string, any>;

interface Choice
{
	label: string;
	/** With no value, the setting is left out. */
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

interface RunningGame
{
	kind: "local" | "replay" | "network";
	name: string;
	description: { label?: string, actions?: ActionTable, shell?: { inputs?: Bindings, replayBar?: object, status?: object } };
	/** What the game gave Game.TellShell in this frame. */
	shellMessages?: { type: string, name?: unknown }[];
	tick: number;
	tickMs: number;
	paused: boolean;
	speed: number;
	failure: string | null;
	interfaceFailure: string | null;
	/** The add-ons that have an interface, in load order. */
	addOns?: AddOnEntry[];

	// Only a replay has these two.
	firstTick: number;
	lastTick: number;

	// Only a network game has the fields from here on.
	inLobby?: boolean;
	/** In the lobby: the game, with the host's add-ons. */
	entry?: GameEntry | null;
	isHost: boolean;
	seat: number;
	chat: string[];
	progress: number | null;
	ending: string | null;
	/** How the last match ended; empty if it was not decided. */
	result: string;
	/** What came of asking the router to open the host's port. */
	router?: string;
	/** Clients only. A mod that the host offers, while the player has not answered. */
	download?: { name: string, bytes: number } | null;
	/** Clients only. */
	isReconnecting?: boolean;
	/** Clients only. The save that was kept when the connection ended; empty if there is none. */
	rescue?: string;
	/** Clients only. Whether the host's key differs from the one that was seen before. */
	hasKeyChanged?: boolean;
	/** Clients only. The host's address. */
	address?: string;
	/** Clients only. Whether this machine joined as an observer. */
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
	/** The paths of the files that were dropped on the window. */
	dropped: string[];
	notices: { severity: string, text: string }[];
}
