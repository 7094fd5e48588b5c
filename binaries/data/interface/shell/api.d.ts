// Written by `maniple types`. Do not edit.

/** A mod's name and icon, with the contents of its gui/game.json. */
interface GameEntry
{
	name: string;
	label?: string;
	about?: string;
	icon?: string;
	modes?: { label: string, settings?: Settings, setup?: boolean }[];
	setup?: Setup;
}

/** A save or a replay. */
interface FileEntry
{
	path: string;
	name: string;
	/** Seconds. */
	age: number;
	tick?: number;
	thumbnail?: string;
	/** Why it cannot be loaded. */
	problem?: string;
	/** The mods that have changed since it was saved. */
	changed?: string;
}

/** What the engine's own menus can list and ask for. */
declare const Shell: {
	/** The program's title. */
	GetTitle(): string;
	/** The installed mods that have a gui/game.json. */
	ListGames(): GameEntry[];
	/** The actions of the engine's own menus. */
	ListActions(): ActionTable;
	/** The installed mods that have a gui/addon.json, with what it declares. */
	ListAddOnSettings(): AddOnEntry[];
	/** The player's saves, newest first. */
	ListSaves(): FileEntry[];
	/** The player's replays, newest first. */
	ListReplays(): FileEntry[];
	/** The hosts on the local network that have answered so far. */
	ListHosts(): { address: string, name: string, state: string, password: boolean }[];
	/** Asks for an action such as `start`, `save` or `quit`. It waits for the end of the frame, because most replace what is being drawn. */
	Request(type: string, details?: object): void;
};
