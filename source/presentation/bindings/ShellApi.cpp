#include "core/Product.h"
#include "game/view/KeyClashes.h"
#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{
namespace
{

constexpr const char* ShellTypes = R"(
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
)";

} // namespace

void DefineShellApi(
	Realm& realm, MenuLists* lists, ModsMenu* mods, Translator* translator, std::vector<ShellRequest>* requests)
{
	const ScriptValue shell =
		DefineApiObject(realm, "Shell", {"What the engine's own menus can list and ask for.", ShellTypes});
	DefineApi(realm, shell, "GetTitle", {"(): string", "The program's title."},
		[] { return std::string(GetProduct().title); });
	DefineApi(realm, shell, "ListGames", {"(): GameEntry[]", "The installed mods that have a gui/game.json."},
		[&realm, lists] { return JsonToScript(realm, lists->ListGames()); });
	DefineApi(realm, shell, "ListActions", {"(): ActionTable", "The actions of the engine's own menus."},
		[&realm] { return JsonToScript(realm, GetEngineActions()); });
	DefineApi(realm, shell, "ListAddOnSettings",
		{"(): AddOnEntry[]", "The installed mods that have a gui/addon.json, with what it declares."},
		[&realm, lists] { return JsonToScript(realm, lists->ListAddOnSettings()); });
	DefineApi(realm, shell, "ListSaves", {"(): FileEntry[]", "The player's saves, newest first."},
		[&realm, lists] { return JsonToScript(realm, lists->ListSaves()); });
	DefineApi(realm, shell, "ListReplays", {"(): FileEntry[]", "The player's replays, newest first."},
		[&realm, lists] { return JsonToScript(realm, lists->ListReplays()); });
	DefineApi(realm, shell, "ListHosts",
		{"(): { address: string, name: string, state: string, password: boolean }[]",
			"The hosts on the local network that have answered so far."},
		[&realm, lists] { return JsonToScript(realm, lists->ListHosts()); });
	DefineApi(realm, shell, "ListMods", {"(): { mods: ModEntry[], error?: string }", "The installed mods."},
		[&realm, mods, translator] {
			translator->ForgetInstalled();
			return JsonToScript(realm, mods->List());
		});
	DefineApi(realm, shell, "SetModsEnabled",
		{"(names: string[], isEnabled: boolean): ModResult", "Switches add-ons on or off, for the matches to come."},
		[&realm, mods](const std::vector<std::string>& names, bool isEnabled) {
			return JsonToScript(realm, mods->SetEnabled(names, isEnabled));
		});
	DefineApi(realm, shell, "ListInstallableMods",
		{"(folder: string): string[]", "The paths of the mods in a folder, which may start with `~/`."},
		[&realm](const std::string& folder) { return JsonToScript(realm, ModsMenu::ListInstallable(folder)); });
	DefineApi(realm, shell, "InstallMod",
		{"(path: string, isAgreed: boolean): ModResult", "Copies a folder or an archive into the player's own mods."},
		[&realm, mods](
			const std::string& path, bool isAgreed) { return JsonToScript(realm, mods->Install(path, isAgreed)); });
	DefineApi(realm, shell, "RemoveMod", {"(name: string): ModResult", "Sets one of the player's own mods aside."},
		[&realm, mods](const std::string& name) { return JsonToScript(realm, mods->Remove(name)); });
	DefineApi(realm, shell, "ListLanguages",
		{"(): { code: string, name: string }[]", "The languages that the engine or any mod is translated into."},
		[&realm, translator] { return JsonToScript(realm, translator->ListLanguages()); });
	DefineApi(realm, shell, "TranslateLabels",
		{"<T>(mod: string, data: T): T",
			"A copy of the data, with each `label`, `about` and `description` as that mod translates it."},
		[&realm, translator](const std::string& mod, const ScriptValue& given) {
			json::value data = ParseJson(given.ToJson(), {});
			translator->TranslateLabels(mod, data);
			return JsonToScript(realm, data);
		});
	DefineApi(realm, shell, "Request",
		{"(type: string, details?: object): void",
			"Asks for an action such as `start`, `save` or `quit`. It waits for the end of the frame, because most "
			"replace what is being drawn."},
		[requests](const std::string& type, const ScriptValue& details) { requests->emplace_back(type, details); });
}

} // namespace maniple
