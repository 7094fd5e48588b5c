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

void DefineShellApi(Realm& realm, MenuLists* lists, std::vector<ShellRequest>* requests)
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
	DefineApi(realm, shell, "Request",
		{"(type: string, details?: object): void",
			"Asks for an action such as `start`, `save` or `quit`. It waits for the end of the frame, because most "
			"replace what is being drawn."},
		[requests](const std::string& type, const ScriptValue& details) { requests->emplace_back(type, details); });
}

} // namespace maniple
