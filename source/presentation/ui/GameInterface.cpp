#include "presentation/ui/GameInterface.h"

#include "core/Text.h"
#include "files/ModSourceMaps.h"
#include "game/view/KeyClashes.h"
#include "presentation/menus/GameDescription.h"
#include "presentation/window/Input.h"
#include "script/ScriptLoader.h"

namespace maniple
{
namespace
{

/// Reads gui/game.json without the patches that break it, and makes each of those the fault of its add-on.
json::value ReadSoundDescription(InterfacePlan& plan)
{
	FileChanges leftOut;
	for (const AddOnInterface& addOn : plan.addOns)
		for (const std::string& id : addOn.gamePatches)
			leftOut.emplace(id, std::nullopt);
	json::value description = ReadGameDescription(plan.files.With(leftOut));
	for (AddOnInterface& addOn : plan.addOns)
		for (const std::string& id : addOn.gamePatches)
			try
			{
				leftOut.erase(id);
				description = ReadGameDescription(plan.files.With(leftOut));
			}
			catch (const Error& error)
			{
				leftOut.emplace(id, std::nullopt);
				addOn.fault = error.GetDiagnostic();
				addOn.fault->where.file = id;
			}
	return description;
}

/// Warns of each input of an add-on's action that another action has too, or that does not exist.
void WarnOfBadInputs(
	const InterfacePlan& plan, const json::value& description, const GameApiContext& game, const Log& log)
{
	const auto findChosen = [&](std::optional<InterfaceOwner> owner) {
		if (owner && *owner != GameOwner)
			return game.userFiles.Recall("shell", AddOnSettingsKey("bindings", plan.GetAddOn(*owner).mod->name));
		return game.userFiles.Recall("shell", owner ? "bindings " + game.name : "bindings");
	};
	for (const Diagnostic& clash : FindKeyClashes(plan, description, findChosen))
		log.Report(clash);
	for (const AddOnInterface& addOn : plan.addOns)
		for (const auto& [name, action] : addOn.declared.actions)
			for (const json::value& input : action.at("inputs").as_array())
				if (const std::string problem = ExplainInputName(std::string(input.as_string())); !problem.empty())
					log.Warn(addOn.declared.actionPositions.at(name), problem);
}

} // namespace

GameInterface::GameInterface(const InterfaceServices& shared, Session& shown, std::vector<Mod> mods) :
	services(shared), session(shown), files(std::move(mods)), watcher(files.ListFolders()),
	description(json::object()), apiContext{shown, files, shared.userFiles, GetName()}
{
	services.SetFiles(files);
	sceneContext.SetFiles(files);
	Attempt([&] { Load(); });
}

GameInterface::~GameInterface()
{
	services.SetFiles(std::nullopt);
}

void GameInterface::Attempt(const std::function<void()>& action)
{
	try
	{
		action();
	}
	catch (const Error& error)
	{
		loadFailure = error.GetDiagnostic();
		services.log.Report(*loadFailure);
	}
}

void GameInterface::ReloadIfChanged()
{
	// Long enough for the files of one edit to be saved. A file such as a log may never be quiet.
	constexpr double SettleSeconds = 0.1;
	constexpr double MaxSettleSeconds = 0.5;
	// The simulation has taken an ordinary edit well before this.
	constexpr double PatientSeconds = 1;
	if (watcher.Wait(std::chrono::milliseconds(0)))
	{
		sinceLastChange = {};
		sinceFirstChange = sinceFirstChange.value_or(Stopwatch());
	}
	if (sinceFirstChange)
	{
		if (sinceLastChange.Seconds() < SettleSeconds && sinceFirstChange->Seconds() < MaxSettleSeconds)
			return;
		sinceFirstChange.reset();
		Rescan();
	}
	// Texts that the scripts translated as they loaded are in their variables, which only a reload renews.
	const std::uint32_t revision = services.translator.GetRevision();
	if (std::exchange(translationRevision, revision) != revision && translatesInLoad)
		isLoadDue = true;
	if (!isLoadDue)
		return;
	const std::string untaken = lag.FindUntaken(session.GetMatch().GetFiles());
	if (untaken.empty())
	{
		isLoadDue = hasToldOfWait = false;
		Load();
	}
	else if (sinceLastChange.Seconds() > PatientSeconds && !std::exchange(hasToldOfWait, true))
		services.log.Note(
			fmt::format("the interface is not reloaded until the simulation has taken the change to {}", untaken));
}

void GameInterface::Rescan()
{
	// If this throws, its error is shown until the next load, so the next scan must ask for one.
	const bool hadScanFailed = std::exchange(hasScanFailed, true);
	isLoadDue = false;
	files = FileSystem(files.GetMods());
	services.SetFiles(files);
	sceneContext.SetFiles(files);
	lag.Scan();
	isLoadDue = hadScanFailed || ReadSources() != lastRead || DigestFailedAddOns() != failedAddOnsDigest;
	hasScanFailed = false;
}

ScriptFiles GameInterface::ReadSources() const
{
	const std::vector<std::string> own = files.List("gui/", ".js", false);
	ScriptFiles read = ReadInterfaceFolder(services.interfaceFolder, "library");
	for (const std::vector<std::string>& paths : {own, ListImports(services.engine, files, own)})
		for (const std::string& path : paths)
			read.emplace_back(path, files.Read(path));
	read.emplace_back(GameDescriptionFile, files.TryReadUnpatched(GameDescriptionFile).value_or(""));
	for (const std::string& id : files.ListPatchesOf(GameDescriptionFile))
		read.emplace_back(id, files.Read(id));
	for (const InterfacePlan plan(files); const AddOnInterface& addOn : plan.addOns)
		read.emplace_back(addOn.mod->name + ":", ReadOwnFile(*addOn.mod, AddOnFile).value_or(""));
	return read;
}

std::string GameInterface::DigestFailedAddOns() const
{
	std::string listing;
	for (const Mod& mod : files.GetMods())
		if (scripts && scripts->GetAddOns().GetFailures().contains(mod.name))
			for (const std::string& path : files.List("", "", true))
				if (IsTextFile(path) && files.FindOwner(path) == &mod)
					listing += path + Digest::Of(files.TryReadUnpatched(path).value_or("")).ToHex();
	return listing;
}

void GameInterface::Load()
{
	const bool isFirst = lastRead.empty();
	lastRead = ReadSources();
	InterfacePlan plan(files);
	const json::value next = ReadSoundDescription(plan);
	Start({std::move(plan), {}, &services.userFiles}, next);
	runningSources = lastRead;
	loadFailure.reset();
	failedAddOns = 0;
	failedAddOnsDigest.clear();
	WarnOfBadInputs(scripts->GetAddOns().GetPlan(), description, apiContext, services.log);
	if (!isFirst)
		services.log.Note("reloaded the interface");
}

void GameInterface::Start(InterfaceMods mods, const json::value& nextDescription)
{
	ScriptFiles engines = ReadInterfaceFolder(services.interfaceFolder, "library");
	if (mods.plan.scripts.empty())
		std::ranges::move(ReadInterfaceFolder(services.interfaceFolder, "plain"), std::back_inserter(engines));
	const auto sourceMaps = std::make_shared<ModSourceMaps>(mods.plan.files, services.log);
	const std::uint64_t lookups = services.translator.CountLookups();
	const SoundId firstSound = services.audio.mixer.GetNextId();
	scripts = std::make_unique<InterfaceScripts>(
		services.engine, services.log, engines,
		[&](Realm& realm) {
			realm.FollowSourceMaps(sourceMaps);
			services.DefineSharedApi(realm, "mod-" + GetName());
			DefineGameApi(realm, &apiContext, nextDescription);
			DefineTileDrawApi(realm, &services.canvas, &services.textRenderer, &apiContext);
			DefineSceneApi(realm, &sceneContext);
		},
		std::move(mods));
	description = nextDescription;
	services.audio.StopEndlessSounds(firstSound);
	translatesInLoad = services.translator.CountLookups() != lookups;
	translationRevision = services.translator.GetRevision();
}

void GameInterface::Restart()
{
	InterfaceMods mods{scripts->GetAddOns().GetPlan(), scripts->GetAddOns().GetFailures(), &services.userFiles};
	// The disk may by now have scripts that are broken, or that wait for the simulation.
	FileChanges texts;
	for (const auto& [path, text] : runningSources)
		if (path.ends_with(".js"))
			texts.emplace(path, text);
	mods.plan.files = mods.plan.files.With(texts);
	scripts.reset();
	services.engine.CollectGarbage();
	Start(std::move(mods), json::value(description));
}

void GameInterface::DrawFrame(const json::object& frame, double progress)
{
	apiContext.shellMessages.clear();
	apiContext.progress = progress;
	Attempt([&] { ReloadIfChanged(); });
	AddEvents(session.TakeEvents());
	// Scripts that rest get their events when they run again, unless those have piled up.
	constexpr std::size_t MaxKeptEvents = 10'000;
	const bool keepsEvents = scripts && scripts->IsResting() && events.size() <= MaxKeptEvents;
	const std::string unread = keepsEvents ? "[]" : EventsToJson(std::exchange(events, {}));
	if (World& world = session.GetMatch().GetWorld(); scripts)
		sceneContext.WithWorld(world, progress, [&] { scripts->DrawFrame(frame, unread, &world, progress); });
	services.canvas.SetSettings({});
	services.canvas.Flush();
	hasEverFailed = hasEverFailed || GetFailure();
	Attempt([&] {
		while (scripts && scripts->GetAddOns().NeedsRestart())
			Restart();
		if (const std::size_t failed = scripts ? scripts->GetAddOns().GetFailures().size() : 0;
			std::exchange(failedAddOns, failed) != failed)
			failedAddOnsDigest = DigestFailedAddOns();
	});
}

const std::optional<Diagnostic>& GameInterface::GetFailure() const
{
	return loadFailure || !scripts ? loadFailure : scripts->GetFailure();
}

json::object GameInterface::Describe() const
{
	json::array addOns;
	if (scripts)
		for (const AddOnInterface& addOn : scripts->GetAddOns().GetPlan().addOns)
		{
			json::object entry = DescribeAddOn(*addOn.mod, addOn.declared);
			const AddOnFailures& failures = scripts->GetAddOns().GetFailures();
			if (const auto failed = failures.find(addOn.mod->name); failed != failures.end())
				entry["failure"] = failed->second.where.ToString() + ": " + failed->second.message;
			addOns.push_back(std::move(entry));
		}
	const std::optional<Diagnostic>& failure = GetFailure();
	return {{"name", GetName()}, {"description", description}, {"shellMessages", apiContext.shellMessages},
		{"addOns", std::move(addOns)},
		{"interfaceFailure", failure ? json::value(failure->ToString()) : json::value()}};
}

} // namespace maniple
