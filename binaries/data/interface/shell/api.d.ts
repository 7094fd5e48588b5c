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
	/** The labels of the add-ons that are on. Their maps and computer players are among the choices of `setup`. */
	addOns?: string[];
}

/** An installed mod, as `maniple mods list --json` gives it. */
interface ModEntry
{
	name: string;
	version: string;
	label: string;
	description: string;
	kind: "game" | "add-on" | "other" | "broken";
	/** The games that an add-on applies to. */
	games: string[];
	enabled: boolean;
	interfaceOnly: boolean;
	/** Whether it is in the player's own folder. */
	removable: boolean;
	path: string;
	dependencies: string[];
	optionalDependencies: string[];
	conflicts: string[];
	/** Why it cannot be used. */
	problem: string | null;
	/** Its clashes with other enabled add-ons. For a game, why it cannot start with its add-ons. */
	warnings: string[];
}

/** What came of a change to the mods. */
interface ModResult
{
	message?: string;
	error?: string;
	/** The mod that an install is about. */
	name?: string;
	/** What an install would lose. It has changed nothing, and needs the player's consent. */
	question?: string;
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
	/** The installed mods. */
	ListMods(): { mods: ModEntry[], error?: string };
	/** Switches add-ons on or off, for the matches to come. */
	SetModsEnabled(names: string[], isEnabled: boolean): ModResult;
	/** The paths of the mods in a folder, which may start with `~/`. */
	ListInstallableMods(folder: string): string[];
	/** Copies a folder or an archive into the player's own mods. */
	InstallMod(path: string, isAgreed: boolean): ModResult;
	/** Sets one of the player's own mods aside. */
	RemoveMod(name: string): ModResult;
	/** The languages that the engine or any mod is translated into. */
	ListLanguages(): { code: string, name: string }[];
	/** A copy of the data, with each `label`, `about` and `description` as that mod translates it. */
	TranslateLabels<T>(mod: string, data: T): T;
	/** Asks for an action such as `start`, `save` or `quit`. It waits for the end of the frame, because most replace what is being drawn. */
	Request(type: string, details?: object): void;
};
