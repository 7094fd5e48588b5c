#include "presentation/ui/SessionController.h"

#include "core/LoadProgress.h"
#include "core/Text.h"
#include "game/content/GameOfMods.h"
#include "game/session/ReplaySession.h"
#include "game/storage/ForeignFiles.h"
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

void SessionController::Open(const SessionMaker& make)
{
	ReportLoading(LoadStage::Rules);
	std::unique_ptr<Session> next = make(context);
	Close();
	session = std::move(next);
}

void SessionController::OpenFirst(const SessionMaker& make)
{
	Open(make);
	addsInterfaceAddOns = dynamic_cast<const ClientSession*>(session.get()) != nullptr;
}

void SessionController::Close()
{
	if (autosavedTick && *autosavedTick != session->GetMatch().GetTick())
		Autosave();
	WritePendingSaves(nullptr);
	autosavedTick.reset();
	saves.reset();
	lobbyGame.reset();
	lists.StopSearchingForHosts();
	interface.reset();
	session.reset();
}

void SessionController::UpdateInterface()
{
	if (!session || !session->HasMatch() || (interface && shownMatch == session->CountMatches()))
		return;
	if (interface)
	{
		autosavedTick.reset();
		saves.reset();
		interface.reset();
	}
	ReportLoading(LoadStage::View);
	shownMatch = session->CountMatches();
	const FileSystem& files = session->GetMatch().GetFiles();
	const Mod& game = FindGame(files);
	std::vector<std::string> addOns;
	for (const Mod& mod : files.GetMods())
		if (&mod > &game)
			addOns.push_back(mod.name);
	context.userFiles.AdoptAddOnStores(game.name, addOns);
	interface = std::make_unique<GameInterface>(services, *session, ChooseInterfaceMods());
}

std::vector<Mod> SessionController::ChooseInterfaceMods() const
{
	const FileSystem& files = session->GetMatch().GetFiles();
	try
	{
		if (const std::optional<ModLibrary> library = addsInterfaceAddOns ? lists.OpenLibrary() : std::nullopt)
			return FileSystem(library->AddInterfaceAddOns(files)).GetMods();
	}
	catch (const Error& error)
	{
		services.log.Warn(error.GetDiagnostic().where,
			error.GetDiagnostic().message + "; your add-ons for the interface are left out of this match");
	}
	return files.GetMods();
}

FileSystem SessionController::OpenGame(const std::string& name) const
{
	const std::optional<ModLibrary> library = lists.OpenLibrary();
	return (library ? library->OpenWithAddOns({name}, services.log) : FileSystem(context.finder.Resolve({name})))
		.Frozen();
}

void SessionController::NoteAddOnsOfSave(const FileSystem& files) const
{
	const std::optional<ModLibrary> library = lists.OpenLibrary();
	const Mod& game = FindGame(files);
	std::vector<std::string> names;
	for (const Mod& mod : files.GetMods())
		if (const InstalledMod* entry = library ? library->Find(mod.name) : nullptr;
			&mod > &game && !(entry && entry->isEnabled))
			names.push_back(mod.name);
	if (!names.empty())
		services.log.Note("switched on for this save: " + maniple::Join(names, ", "));
}

json::value SessionController::DescribeLobbyGame()
{
	const auto* shared = dynamic_cast<const NetworkSession*>(session.get());
	if (const FileSystem* files = shared && !lobbyGame ? shared->FindFiles() : nullptr)
	{
		try
		{
			lobbyGame = lists.DescribeGame(*files);
		}
		catch (const Error& error)
		{
			lobbyGame.emplace();
			services.log.Warn(error.GetDiagnostic().where, error.GetDiagnostic().message);
		}
	}
	return lobbyGame.value_or(nullptr);
}

MatchSaves& SessionController::GetSaves()
{
	if (!saves)
		saves = std::make_shared<MatchSaves>(context.userFiles, FindGame(session->GetMatch().GetFiles()).name);
	return *saves;
}

void SessionController::Save(std::filesystem::path path)
{
	pendingSaves.push_back({std::move(path), session->TakeSnapshot()});
}

void SessionController::Autosave()
{
	autosavedTick = session->GetMatch().GetTick();
	try
	{
		if (session->NeedsSaving())
			Save(GetSaves().NextAutosave());
	}
	catch (const Error& error)
	{
		services.log.Report(error.GetDiagnostic());
	}
}

void SessionController::SaveSlot(const std::string& name)
{
	try
	{
		// Scripts may save in every tick, so each file waits for those before it, and the queue stays short.
		context.userFiles.Poll(true);
		std::filesystem::path path = GetSaves().PathOfSlot(name);
		std::erase_if(pendingSaves, [&](const PendingSave& each) { return each.path == path; });
		Save(std::move(path));
	}
	catch (const Error& error)
	{
		services.log.Report(error.GetDiagnostic());
	}
}

void SessionController::AfterTick()
{
	const Match& match = session->GetMatch();
	for (const auto& [name, slot] : match.GetSlots())
		if (slot->tick == match.GetTick() && session->NeedsSaving())
			SaveSlot(name);
	// A repair may take a network game back by some ticks.
	autosavedTick = std::min(autosavedTick.value_or(UINT32_MAX), match.GetTick() - 1);
	const std::uint64_t ticks = match.GetTick() - *autosavedTick;
	const std::uint64_t interval = AutosaveMs / match.GetFiles().GetTickMs();
	// A client delays its autosave until the host next shares the state of the computer players.
	if (ticks >= interval + (match.HasComputerStates() ? 0 : Match::KeyframeInterval))
		Autosave();
}

void SessionController::QuickLoad()
{
	WritePendingSaves(nullptr);
	context.userFiles.Poll(true);
	const std::filesystem::path path = GetSaves().FindQuickSave();
	// It is still the same match, so its saves keep rotating through the same slots.
	const std::shared_ptr<MatchSaves> same = saves;
	Load(path);
	saves = same;
}

void SessionController::Start(const std::string& mod, const json::object& settings)
{
	const FileSystem files = OpenGame(mod);
	Open([&](const SessionContext&) {
		return MakeRecordedSession(context,
			std::make_unique<Match>(context.MakeLocalSetup(files), files, json::object{{"settings", settings}}));
	});
}

void SessionController::Load(const std::filesystem::path& path)
{
	context.userFiles.Poll(true);
	const Snapshot save = OpenSave(path, context.setup.natives);
	const FileSystem files = OpenReferencedMods(context.finder, save.mods, {}, path, services.log);
	Open([&](const SessionContext&) {
		ReportLoading(LoadStage::Save);
		return MakeRecordedSession(context, std::make_unique<Match>(context.MakeLocalSetup(files), files, save));
	});
	NoteAddOnsOfSave(files);
	services.log.Note(fmt::format("loaded tick {} from {}", save.tick, path.filename().string()));
}

void SessionController::WatchReplay(const std::filesystem::path& path)
{
	OpenedReplay opened = OpenReplay(path, context.setup.natives, context.finder, {}, services.log);
	Open([&](const SessionContext&) {
		return std::make_unique<ReplaySession>(context.setup, opened.files, std::move(opened.replay));
	});
}

void SessionController::Host(const ScriptValue& request)
{
	HostOptions host;
	host.name = request.Get("name").ToText();
	host.password = request.Get("password").ToText();
	host.address.port = FromScript<std::uint16_t>(request.Get("port"), "the port");
	host.announce = true;
	host.upnp = request.Get("upnp").IsTruthy();
	// When a client hosts the save from a lost connection, the seats are those of the save, and it keeps its own.
	if (const ScriptValue seat = request.Get("seat"); seat.IsNumber())
	{
		host.seat = FromScript<std::uint8_t>(seat, "the seat");
		host.dedicated = host.seat == 0;
		host.joiners = 0;
	}
	host.attributes = {{"settings", json::object{{"Seed", std::random_device()()}}}};
	const ScriptValue path = request.Get("path");
	const FileSystem files = path.IsString()
		? OpenReferencedMods(context.finder, host.saved.emplace(OpenSave(path.ToText(), context.setup.natives)).mods,
			  {}, path.ToText(), services.log)
		: OpenGame(request.Get("mod").ToText());
	Open([&](const SessionContext&) { return std::make_unique<HostSession>(context, host, files, network); });
}

void SessionController::Join(const ScriptValue& request)
{
	JoinOptions join;
	join.name = request.Get("name").ToText();
	join.password = request.Get("password").ToText();
	join.address = ParseAddress(request.Get("address").ToText());
	join.observe = request.Get("observe").IsTruthy();
	join.trustsNewKey = request.Get("trustNewKey").IsTruthy();
	Open([&](const SessionContext&) { return std::make_unique<ClientSession>(context, join, network); });
}

void SessionController::HandleRequest(const std::string& type, const ScriptValue& request)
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
		WatchReplay(text("path"));
	else if (type == "host")
		Host(request);
	else if (type == "join")
		Join(request);
	else if (type == "tell" && session)
		session->Tell(ParseJson(request.ToJson(), {}).as_object());
	else if (type == "leave")
	{
		Close();
		addsInterfaceAddOns = true;
	}
	else if (type == "quickLoad" && interface)
		QuickLoad();
	else if (const auto slot = type == "loadSlot" && interface ? GetSaves().FindSlot(text("name")) : std::nullopt)
		Load(*slot);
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
		Open([&](const SessionContext&) {
			return MakeRecordedSession(
				context, replay->TakeOver(context.MakeLocalSetup(replay->GetMatch().GetFiles())));
		});
		services.log.Note(fmt::format("took over at tick {}", session->GetMatch().GetTick()));
	}
}

void SessionController::WritePendingSaves(const Display* display)
{
	for (auto& [path, snapshot] : std::exchange(pendingSaves, {}))
	{
		snapshot.thumbnail = display ? display->Capture(ThumbnailWidth) : "";
		context.userFiles.WriteLater(std::move(path), std::move(snapshot));
	}
}

json::value SessionController::Describe()
{
	if (!session)
		return {};
	json::object game = session->Describe();
	const json::object shown = interface ? interface->Describe() : json::object();
	game.insert(shown.begin(), shown.end());
	if (const json::value* inLobby = game.if_contains("inLobby"); inLobby && *inLobby == true)
		game["entry"] = DescribeLobbyGame();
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

} // namespace maniple
