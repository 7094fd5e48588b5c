#include "presentation/ui/GameInterface.h"

#include "files/ModSourceMaps.h"
#include "presentation/menus/GameDescription.h"
#include "script/ScriptLoader.h"

namespace maniple
{

GameInterface::GameInterface(const InterfaceServices& shared, Session& shown) :
	services(shared), session(shown), files(shown.GetMatch().GetFiles().GetMods()), watcher(files.ListFolders()),
	description(json::object()), apiContext{shown, files, shared.userFiles, GetName()}
{
	Load();
}

GameInterface::~GameInterface()
{
	services.canvas.images.SetFiles(std::nullopt);
	services.audio.SetFiles(std::nullopt);
}

void GameInterface::ReloadIfChanged()
{
	constexpr double SettleSeconds = 0.04;
	if (watcher.Wait(std::chrono::milliseconds(0)) && !sinceChange)
		sinceChange.emplace();
	if (!sinceChange || sinceChange->Seconds() < SettleSeconds)
		return;
	sinceChange.reset();
	Load();
}

void GameInterface::Load()
{
	try
	{
		files = FileSystem(files.GetMods());
		services.canvas.images.SetFiles(files);
		services.audio.SetFiles(files);
		ScriptFiles own;
		for (const std::string& path : files.List("gui/", ".js", false))
			own.emplace_back(path, files.Read(path));
		ScriptFiles all = ReadInterfaceFolder(services.interfaceFolder, "library");
		std::ranges::copy(
			own.empty() ? ReadInterfaceFolder(services.interfaceFolder, "plain") : own, std::back_inserter(all));
		ScriptFiles read = all;
		read.emplace_back(GameDescriptionFile, files.TryRead(GameDescriptionFile).value_or(""));
		for (const std::string& path : ListImports(services.engine, files, files.List("gui/", ".js", false)))
			read.emplace_back(path, files.Read(path));
		const bool isFirst = lastRead.empty();
		if (std::exchange(lastRead, read) == read)
			return;
		const json::value next = ReadGameDescription(files);
		scripts = std::make_unique<InterfaceScripts>(
			services.engine, services.log, all,
			[&](Realm& realm) {
				realm.FollowSourceMaps(std::make_shared<ModSourceMaps>(files, services.log));
				services.DefineSharedApi(realm, "mod-" + GetName());
				DefineGameApi(realm, &apiContext, next);
			},
			files);
		description = next;
		loadFailure.reset();
		if (!isFirst)
			services.log.Note("reloaded the interface");
	}
	catch (const Error& error)
	{
		loadFailure = error.GetDiagnostic();
		services.log.Report(*loadFailure);
	}
}

void GameInterface::DrawFrame(const json::object& frame, double progress)
{
	apiContext.shellMessages.clear();
	ReloadIfChanged();
	AddEvents(session.TakeEvents());
	const std::string unread = EventsToJson(std::exchange(events, {}));
	if (scripts)
		scripts->DrawFrame(frame, unread, &session.GetMatch().GetWorld(), progress);
	services.canvas.Unclip();
}

json::object GameInterface::Describe() const
{
	const std::optional<Diagnostic>& failure = loadFailure || !scripts ? loadFailure : scripts->GetFailure();
	return {{"name", GetName()}, {"description", description}, {"shellMessages", apiContext.shellMessages},
		{"interfaceFailure", failure ? json::value(failure->ToString()) : json::value()}};
}

} // namespace maniple
