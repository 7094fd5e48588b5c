#include "presentation/Stage.h"

#include "core/Product.h"
#include "core/Text.h"
#include "game/session/ReplaySession.h"
#include "network/client/ClientSession.h"
#include "network/server/HostSession.h"
#include "network/transport/Address.h"
#include "script/Convert.h"

#include <random>

namespace maniple
{
namespace
{

constexpr std::uint64_t AutosaveMs = 60'000; ///< Of game time.
constexpr int ThumbnailWidth = 240;

} // namespace

void Stage::Open(const SessionMaker& make)
{
	std::unique_ptr<Session> next = make(context);
	Close();
	session = std::move(next);
}

void Stage::Close()
{
	if (autosavedTick && *autosavedTick != session->GetMatch().GetTick())
		Autosave();
	WriteSaves(nullptr);
	autosavedTick.reset();
	saves.reset();
	discovery.reset();
	interface.reset();
	session.reset();
}

void Stage::Show()
{
	if (!session || !session->HasMatch() || (interface && shownMatch == session->CountMatches()))
		return;
	if (interface)
	{
		autosavedTick.reset();
		saves.reset();
		interface.reset();
	}
	shownMatch = session->CountMatches();
	interface = std::make_unique<GameInterface>(devices, *session);
}

MatchSaves& Stage::GetSaves()
{
	if (!saves)
		saves = std::make_shared<MatchSaves>(context.userFiles, session->GetMatch().GetFiles().GetMods().back().name);
	return *saves;
}

void Stage::Save(std::filesystem::path path)
{
	wantedSaves.push_back({std::move(path), session->TakeSnapshot()});
}

void Stage::Autosave()
{
	autosavedTick = session->GetMatch().GetTick();
	try
	{
		if (session->NeedsSaving())
			Save(GetSaves().NextAutosave());
	}
	catch (const Error& error)
	{
		devices.log.Report(error.GetDiagnostic());
	}
}

void Stage::AfterTick()
{
	const Match& match = session->GetMatch();
	// A repair may take a network game back by some ticks.
	autosavedTick = std::min(autosavedTick.value_or(UINT32_MAX), match.GetTick() - 1);
	const std::uint64_t ticks = match.GetTick() - *autosavedTick;
	const std::uint64_t interval = AutosaveMs / match.GetFiles().GetTickMs();
	// A client waits for the tick at which the host shares its computer players.
	if (ticks >= interval + (match.HasComputerStates() ? 0 : Match::KeyframeInterval))
		Autosave();
}

void Stage::QuickLoad()
{
	WriteSaves(nullptr);
	context.userFiles.Poll(true);
	const std::filesystem::path path = GetSaves().FindQuickSave();
	// It is still the same match, whose saves go on taking turns.
	const std::shared_ptr<MatchSaves> same = saves;
	Load(path);
	saves = same;
}

void Stage::Start(const std::string& mod, const json::object& settings)
{
	const FileSystem files = FileSystem(context.finder.Resolve({mod})).Frozen();
	Open([&](const SessionContext&) {
		return MakeRecordedSession(
			context, std::make_unique<Match>(context.setup, files, json::object{{"settings", settings}}));
	});
}

void Stage::Load(const std::filesystem::path& path)
{
	context.userFiles.Poll(true);
	const Snapshot save = ReadSave(path);
	const FileSystem files = OpenReferencedMods(context.finder, save.mods, {}, path, devices.log);
	Open([&](const SessionContext&) {
		return MakeRecordedSession(context, std::make_unique<Match>(context.setup, files, save));
	});
	devices.log.Note(fmt::format("loaded tick {} from {}", save.tick, path.filename().string()));
}

void Stage::Watch(const std::filesystem::path& path)
{
	Replay replay = ReadReplay(path);
	const FileSystem files = OpenReferencedMods(context.finder, replay.start.mods, {}, path, devices.log);
	Open([&](const SessionContext&) {
		return std::make_unique<ReplaySession>(context.setup, files, std::move(replay));
	});
}

void Stage::Host(const ScriptValue& request)
{
	HostOptions host;
	host.name = request.Get("name").ToText();
	host.password = request.Get("password").ToText();
	host.address.port = FromScript<std::uint16_t>(request.Get("port"), "the port");
	host.announce = true;
	host.upnp = request.Get("upnp").IsTruthy();
	// A rescue has the seats of its save, and this machine keeps its own.
	if (const ScriptValue seat = request.Get("seat"); seat.IsNumber())
	{
		host.seat = FromScript<std::uint8_t>(seat, "the seat");
		host.dedicated = host.seat == 0;
		host.joiners = 0;
	}
	host.attributes = {{"settings", json::object{{"Seed", std::random_device()()}}}};
	const ScriptValue path = request.Get("path");
	const FileSystem files = path.IsString()
		? OpenReferencedMods(
			  context.finder, host.saved.emplace(ReadSave(path.ToText())).mods, {}, path.ToText(), devices.log)
		: FileSystem(context.finder.Resolve({request.Get("mod").ToText()})).Frozen();
	Open([&](const SessionContext&) { return std::make_unique<HostSession>(context, host, files, network); });
}

void Stage::Join(const ScriptValue& request)
{
	JoinOptions join;
	join.name = request.Get("name").ToText();
	join.password = request.Get("password").ToText();
	join.address = ParseAddress(request.Get("address").ToText());
	join.observe = request.Get("observe").IsTruthy();
	join.trustsNewKey = request.Get("trustNewKey").IsTruthy();
	Open([&](const SessionContext&) { return std::make_unique<ClientSession>(context, join, network); });
}

void Stage::Handle(const std::string& type, const ScriptValue& request)
{
	const auto text = [&](const char* key) { return FromScript<std::string>(request.Get(key), key); };
	const auto number = [&](const char* key) { return FromScript<std::uint32_t>(request.Get(key), key); };
	auto* replay = dynamic_cast<ReplaySession*>(session.get());
	if (type == "start")
	{
		json::object settings = ParseJson(request.Get("settings").ToJson(), {}).as_object();
		settings.emplace("Seed", std::random_device()());
		Start(text("mod"), settings);
	}
	else if (type == "load")
		Load(text("path"));
	else if (type == "watch")
		Watch(text("path"));
	else if (type == "host")
		Host(request);
	else if (type == "join")
		Join(request);
	else if (type == "tell" && session)
		session->Tell(ParseJson(request.ToJson(), {}).as_object());
	else if (type == "leave")
		Close();
	else if (type == "quickLoad" && interface)
		QuickLoad();
	else if (type == "quickSave" && interface)
		Save(GetSaves().NextQuickSave());
	else if (type == "save" && interface)
		Save(GetSaves().NewSave(text("name")));
	else if (type == "pause" && session)
		session->SetPaused(request.Get("paused").IsTruthy());
	else if (type == "speed" && session)
		session->SetSpeed(number("percent"));
	else if (type == "seek" && replay)
		replay->Seek(number("tick"));
	else if (type == "takeOver" && replay)
	{
		Open([&](const SessionContext&) { return MakeRecordedSession(context, replay->TakeOver()); });
		devices.log.Note(fmt::format("took over at tick {}", session->GetMatch().GetTick()));
	}
}

void Stage::WriteSaves(const Display* display)
{
	for (auto& [path, snapshot] : std::exchange(wantedSaves, {}))
	{
		snapshot.thumbnail = display ? display->Capture(ThumbnailWidth) : "";
		context.userFiles.WriteLater(std::move(path), std::move(snapshot));
	}
}

json::value Stage::Describe() const
{
	if (!session)
		return {};
	json::object game = session->Describe();
	const json::object shown = interface ? interface->Describe() : json::object();
	game.insert(shown.begin(), shown.end());
	game["paused"] = session->IsPaused();
	game["speed"] = session->GetSpeed();
	game["failure"] = session->GetFailure() ? json::value(session->GetFailure()->ToString()) : json::value();
	if (interface)
	{
		game["tick"] = session->GetMatch().GetTick();
		game["tickMs"] = session->GetMatch().GetWorld().GetData().GetTickMs();
	}
	return game;
}

json::array Stage::ListGames() const
{
	json::array games;
	// A standalone game is always listed, with what it inherits, and the games that it is built on are not.
	const std::string own(GetProduct().game);
	std::vector<Mod> ownMods;
	try
	{
		if (!own.empty())
			ownMods = context.finder.Resolve({own});
	}
	catch (const Error& error)
	{
		devices.log.Report(error.GetDiagnostic());
	}
	for (Mod& mod : context.finder.List())
	{
		if (mod.name != own && std::ranges::count(ownMods, mod.name, &Mod::name) > 0)
			continue;
		try
		{
			mod.sources = OpenSources(mod.path);
			const FileSystem files(mod.name == own && !ownMods.empty() ? ownMods : std::vector{mod});
			json::object game = ReadGameDescription(files).as_object();
			if (mod.name == own)
				game["label"] = GetProduct().title;
			if (game.empty())
				continue;
			game["name"] = mod.name;
			if (const std::optional<std::string> icon = files.TryRead("art/icon.png"))
			{
				devices.canvas.images.Provide("icon:" + mod.name, *icon);
				game["icon"] = "icon:" + mod.name;
			}
			games.push_back(std::move(game));
		}
		catch (const Error& error)
		{
			devices.log.Warn({mod.path.string()}, fmt::format("this mod is left out of the menu: {}", error.what()));
		}
	}
	return games;
}

json::array Stage::ListSaves() const
{
	constexpr std::size_t MaxThumbnails = 200;
	context.userFiles.Poll(true);
	json::array list;
	std::map<std::string, std::string> changes; // By a save's list of mods, which many saves share.
	for (const auto& [path, age] : context.userFiles.List("saves", ".save"))
	{
		json::object entry{{"path", path.string()}, {"name", path.stem().string()}, {"age", age}};
		try
		{
			const Snapshot save = ReadSave(path, SaveParts::Summary);
			entry["tick"] = save.tick;
			if (const std::string name = "save:" + path.string();
				!save.thumbnail.empty() && list.size() < MaxThumbnails)
			{
				devices.canvas.images.Provide(name, save.thumbnail);
				entry["thumbnail"] = name;
			}
			const std::string mods = SerializeJson(ModReferencesToJson(save.mods));
			if (!changes.contains(mods))
				changes.emplace(mods,
					maniple::Join(
						ListChangedMods(save.mods,
							ListModReferences(OpenReferencedMods(context.finder, save.mods, {}, path, devices.log))),
						", "));
			entry["changed"] = changes.at(mods);
		}
		catch (const Error& error)
		{
			entry["problem"] = error.GetDiagnostic().message;
		}
		list.push_back(std::move(entry));
	}
	return list;
}

void Stage::DefineLists(Realm& realm, const ScriptValue& api)
{
	const auto pass = [&realm](const json::value& value) { return realm.ParseJson(SerializeJson(value)); };
	DefineFunction(realm, api, "ListGames", [this, pass] { return pass(ListGames()); });
	DefineFunction(realm, api, "ListSaves", [this, pass] { return pass(ListSaves()); });
	DefineFunction(realm, api, "ListHosts", [this, pass] {
		const char* lan = std::getenv("MANIPLE_LAN");
		return pass((discovery ? *discovery : discovery.emplace(true, lan ? lan : "0.0.0.0")).List());
	});
	DefineFunction(realm, api, "ListReplays", [this, pass] {
		json::array replays;
		for (const auto& [path, age] : context.userFiles.List("replays", ".replay"))
			replays.push_back({{"path", path.string()}, {"name", path.stem().string()}, {"age", age}});
		return pass(replays);
	});
}

} // namespace maniple
