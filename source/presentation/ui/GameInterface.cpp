#include "presentation/ui/GameInterface.h"

#include "script/Convert.h"

namespace maniple
{
namespace
{

constexpr std::string_view DescriptionFile = "gui/game.json";

bool IsLabelled(const json::value& entry)
{
	const json::value* label = entry.is_object() ? entry.get_object().if_contains("label") : nullptr;
	return label && label->is_string();
}

} // namespace

void Devices::DefineApi(Realm& realm, const std::string& owner) const
{
	canvas.DefineApi(realm);
	audio.DefineApi(realm);
	const ScriptValue api = realm.NewObject();
	realm.Global().Define("Storage", api, ScriptValue::Access::ReadOnly);
	DefineFunction(realm, api, "Get", [this, &realm, owner](const std::string& key) {
		return realm.ParseJson(SerializeJson(userFiles.Recall(owner, key)));
	});
	DefineFunction(realm, api, "Set", [this, owner](const std::string& key, const ScriptValue& value) {
		userFiles.Store(owner, key, ParseJson(value.ToJson(), {}));
	});
}

json::value ReadGameDescription(const FileSystem& files)
{
	const SourcePosition where{std::string(DescriptionFile)};
	json::value description = ParseJson(files.TryRead(DescriptionFile).value_or("{}"), where);
	if (!description.is_object())
		throw Error(where, "this must be a JSON object");
	// The engine's own menus show these, and must not fail on them.
	const json::value* actions = description.get_object().if_contains("actions");
	const json::value* modes = description.get_object().if_contains("modes");
	const auto isAction = [](const json::key_value_pair& entry) {
		const json::value* inputs =
			IsLabelled(entry.value()) ? entry.value().get_object().if_contains("inputs") : nullptr;
		return inputs && inputs->is_array() && std::ranges::all_of(inputs->get_array(), &json::value::is_string);
	};
	if (actions && !(actions->is_object() && std::ranges::all_of(actions->get_object(), isAction)))
		throw Error(where, R"(write each of "actions" as "fire": {{"label": "Fire", "inputs": ["Space"]}})");
	if (modes && !(modes->is_array() && std::ranges::all_of(modes->get_array(), &IsLabelled)))
		throw Error(where, R"(write "modes" as [{{"label": "One player", "settings": {{}}}}])");
	return description;
}

GameInterface::GameInterface(const Devices& shared, Session& shown) :
	devices(shared), session(shown), files(shown.GetMatch().GetFiles().GetMods()), watcher(files.ListFolders()),
	description(json::object())
{
	Load();
}

GameInterface::~GameInterface()
{
	devices.canvas.images.SetFiles(std::nullopt);
	devices.audio.SetFiles(std::nullopt);
}

void GameInterface::Poll()
{
	constexpr double Quiet = 0.04;
	if (watcher.Wait(std::chrono::milliseconds(0)) && !sinceChange)
		sinceChange.emplace();
	if (!sinceChange || sinceChange->Seconds() < Quiet)
		return;
	sinceChange.reset();
	Load();
}

void GameInterface::Load()
{
	try
	{
		files = FileSystem(files.GetMods());
		devices.canvas.images.SetFiles(files);
		devices.audio.SetFiles(files);
		ScriptFiles own;
		for (const std::string& path : files.List("gui/", ".js", false))
			own.emplace_back(path, files.Read(path));
		ScriptFiles all = ReadInterfaceFolder(devices.interfaceFolder, "library");
		std::ranges::copy(
			own.empty() ? ReadInterfaceFolder(devices.interfaceFolder, "plain") : own, std::back_inserter(all));
		ScriptFiles read = all;
		read.emplace_back(DescriptionFile, files.TryRead(DescriptionFile).value_or(""));
		const bool isFirst = tried.empty();
		if (std::exchange(tried, read) == read)
			return;
		const json::value next = ReadGameDescription(files);
		scripts = std::make_unique<InterfaceScripts>(
			devices.engine, devices.log, all, [&](Realm& realm) { DefineApi(realm, next); });
		description = next;
		loadFailure.reset();
		if (!isFirst)
			devices.log.Note("reloaded the interface");
	}
	catch (const Error& error)
	{
		loadFailure = error.GetDiagnostic();
		devices.log.Report(*loadFailure);
	}
}

void GameInterface::DefineApi(Realm& realm, const json::value& settings)
{
	devices.DefineApi(realm, "mod-" + GetName());
	const ScriptValue api = realm.NewObject();
	realm.Global().Define("Game", api, ScriptValue::Access::ReadOnly);
	api.Define("description", realm.ParseJson(SerializeJson(settings)));
	DefineFunction(realm, api, "GetSeats", [this] { return session.GetSeats(); });
	DefineFunction(realm, api, "GetBindings", [this, &realm] {
		return realm.ParseJson(SerializeJson(devices.userFiles.Recall("shell", "bindings " + GetName())));
	});
	DefineFunction(realm, api, "ReadJson",
		[this, &realm](const std::string& path) { return realm.ParseJson(files.Read(path), path); });
	DefineFunction(realm, api, "TellShell",
		[this](const ScriptValue& message) { told.push_back(ParseJson(message.ToJson(), {})); });
	DefineFunction(realm, api, "Flare", [this](double x, double z) {
		session.Tell({{"type", "flare"}, {"x", x}, {"z", z}});
	});
	DefineFunction(realm, api, "Send", [this](PlayerId seat, const ScriptValue& command) {
		const std::vector<PlayerId> seats = session.GetSeats();
		if (std::ranges::find(seats, seat) == seats.end())
			throw Error("this machine does not play seat {}; see Game.GetSeats()", seat);
		session.Send({seat, command.ToJson()});
	});
}

void GameInterface::DrawFrame(const json::object& frame, double progress)
{
	told.clear();
	Poll();
	AddEvents(session.TakeEvents());
	const std::string unread = EventsToJson(std::exchange(events, {}));
	if (scripts)
		scripts->DrawFrame(frame, unread, &session.GetMatch().GetWorld(), progress);
	devices.canvas.Unclip();
}

json::object GameInterface::Describe() const
{
	const std::optional<Diagnostic>& failure = loadFailure || !scripts ? loadFailure : scripts->GetFailure();
	return {{"name", GetName()}, {"description", description}, {"told", told},
		{"interfaceFailure", failure ? json::value(failure->ToString()) : json::value()}};
}

} // namespace maniple
