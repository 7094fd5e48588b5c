#include "presentation/ui/InterfaceScripts.h"

#include "script/ScriptLoader.h"

namespace maniple
{

ScriptFiles ReadInterfaceFolder(const std::filesystem::path& root, const std::string& folder)
{
	const std::shared_ptr<const FileSource> source = OpenFolder(root / folder);
	ScriptFiles scripts;
	for (const std::string& path : source->List())
		if (path.ends_with(".js"))
			scripts.emplace_back(fmt::format("interface/{}/{}", folder, path), source->Read(path));
	std::ranges::sort(scripts);
	return scripts;
}

InterfaceScripts::InterfaceScripts(ScriptEngine& engine, Log reports, const ScriptFiles& scripts,
	const std::function<void(Realm&)>& defineApi, const FileSystem& files) :
	log(std::move(reports)),
	realm(engine, log, random), view(realm)
{
	defineApi(realm);
	for (const auto& [path, text] : scripts)
		RunScriptText(realm, files, path, text, ScriptScope::Global);
	gui = realm.Run("maniple:gui", "Gui", ScriptScope::Global);
}

bool InterfaceScripts::DrawFrame(const json::object& frame, const std::string& events, World* world, double progress)
{
	if (stopped)
		return false;
	bool captures = false;
	const auto run = [&] {
		captures =
			gui.CallMethod("RunFrame", {realm.ParseJson(SerializeJson(frame)), realm.ParseJson(events)}).IsTruthy();
		realm.RunJobs();
	};
	try
	{
		failure.reset();
		if (world)
			view.WithWorld(*world, progress, run);
		else
			run();
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		stopped = dynamic_cast<const FatalError*>(&error) != nullptr;
		if (reported.insert(failure->where.ToString()).second)
			log.Report(*failure);
	}
	return captures;
}

} // namespace maniple
