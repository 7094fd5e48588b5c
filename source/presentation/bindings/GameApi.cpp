#include "game/storage/MatchSaves.h"
#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{
namespace
{

constexpr const char* GameTypes = R"(
/** The `actions` of gui/game.json, by name. */
type ActionTable = Record<string, { label: string, inputs: string[] }>;

/** The inputs of each action, by the action's name. */
type Bindings = Record<string, string[]>;
)";

constexpr const char* GameFields = R"(
/** The contents of gui/game.json. */
description: { actions?: ActionTable, places?: Record<string, string> };
)";

void DefineSavedGames(Realm& realm, const ScriptValue& api, GameApiContext* game)
{
	DefineApi(realm, api, "ListSaves",
		{"(): { name: string, age: number }[]",
			"The names that `Engine.SaveGame` has written on this machine, in any match of this game. The newest comes "
			"first, and `age` is in seconds. It reads the disk, so do not call it in each frame."},
		[&realm, game] {
			json::array saves;
			for (const auto& [name, file] : MatchSaves(game->userFiles, game->name).ListSlots())
				saves.push_back(json::object{{"name", name}, {"age", file.age}});
			return JsonToScript(realm, saves);
		});
	DefineApi(realm, api, "Load",
		{"(name: string): boolean",
			"Leaves the match for the newest save of that name, as the menu's Load does. It gives false, and does nothing, "
			"if there is none, and in a network game or a replay."},
		[game](const std::string& name) {
			if (game->session.Describe()["kind"] != "local")
				return false;
			game->userFiles.Poll(true);
			if (!MatchSaves(game->userFiles, game->name).FindSlot(name))
				return false;
			game->shellMessages.push_back(json::object{{"type", "load"}, {"name", name}});
			return true;
		});
}

} // namespace

void DefineGameApi(Realm& realm, GameApiContext* game, const json::value& description)
{
	const ScriptValue api =
		DefineApiObject(realm, "Game", {"The running match, and this machine's part in it.", GameTypes, GameFields});
	api.Define("description", JsonToScript(realm, description));
	DefineApi(realm, api, "GetSeats", {"(): number[]", "The seats that this machine plays; none for an observer."},
		[game] { return game->session.GetSeats(); });
	DefineApi(realm, api, "Send",
		{"(seat: number, command: unknown): void",
			"Sends a command for the next tick, as one of this machine's seats. The mod's `ProcessCommand` gets it."},
		[game](PlayerId seat, const ScriptValue& command) {
			const std::vector<PlayerId> seats = game->session.GetSeats();
			if (std::ranges::find(seats, seat) == seats.end())
				throw Error("this machine does not play seat {}; see Game.GetSeats()", seat);
			game->session.Send({seat, command.ToJson()});
		});
	DefineApi(realm, api, "Flare",
		{"(x: number, z: number): void",
			"In a network game, gives every machine the event `flare`, with `player`, `x` and `z`."},
		[game](double x, double z) {
			game->session.Tell({{"type", "flare"}, {"x", x}, {"z", z}});
		});
	DefineApi(realm, api, "GetBindings",
		{"(): Bindings | null",
			"The inputs that the player has chosen for actions, or `null`. `Actions` applies them."},
		[&realm, game] { return JsonToScript(realm, game->userFiles.Recall("shell", "bindings " + game->name)); });
	DefineApi(realm, api, "ReadJson", {"(path: string): any", "Reads any JSON file of the mods."},
		[&realm, game](const std::string& path) {
			// The disk may have rules that the simulation has not taken.
			const FileSystem& files = IsRuleFile(path) ? game->session.GetMatch().GetFiles() : game->files;
			return realm.ParseJson(files.Read(path), path);
		});
	DefineSavedGames(realm, api, game);
	DefineApi(realm, api, "TellShell",
		{"(message: object): void",
			"Sends a `{ type }` to the engine's menus: `keys` has them ignore this frame's keys, `menu` opens them, and "
			"`leave` leaves the match."},
		[game](const ScriptValue& message) { game->shellMessages.push_back(ParseJson(message.ToJson(), {})); });
}

} // namespace maniple
