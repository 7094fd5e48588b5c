#include "presentation/ui/InterfaceScripts.h"

#include "script/Convert.h"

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
	const std::function<void(Realm&)>& defineApi, InterfaceMods mods) :
	log(std::move(reports)),
	realm(engine, log, random), view(realm), addOns(realm, log, std::move(mods))
{
	defineApi(realm);
	const auto afterLibrary = std::ranges::find_if(
		scripts, [](const auto& script) { return !script.first.starts_with("interface/library/"); });
	const auto run = [&](const auto& script) { realm.Run(script.first, script.second, ScriptScope::Global); };
	std::for_each(scripts.begin(), afterLibrary, run);
	addOns.ConnectLibrary();
	std::for_each(afterLibrary, scripts.end(), run);
	addOns.LoadScripts();
	gui = realm.Run("maniple:gui", "Gui", ScriptScope::Global);
}

void InterfaceScripts::Attempt(const std::function<void()>& action)
{
	try
	{
		action();
	}
	catch (const Error& error)
	{
		const bool isFatal = dynamic_cast<const FatalError*>(&error) != nullptr;
		if (isFatal)
			stalls.NoteStall();
		if (!failure || isFatal)
			failure = error.GetDiagnostic();
		if (!isFatal)
			addOns.Unclip();
	}
}

bool InterfaceScripts::DrawFrame(const json::object& frame, const std::string& events, World* world, double progress)
{
	if (!stalls.BeginFrame())
		return false;
	failure.reset();
	bool captures = false;
	const auto runSteps = [&] {
		addOns.Unclip();
		const ScriptValue steps =
			gui.CallMethod("PlanFrame", {realm.ParseJson(SerializeJson(frame)), realm.ParseJson(events)});
		for (std::uint32_t i = 0; i < steps.Length() && !IsResting() && !addOns.NeedsRestart(); ++i)
		{
			const ScriptValue step = steps.At(i);
			const auto owner = FromScript<InterfaceOwner>(step.Get("owner"));
			const std::string origin = step.Get("origin").ToText();
			Attempt([&] { addOns.Run(owner, origin, [&] { step.Get("run").Call(); }); });
			if (!IsResting())
				Attempt([&] { addOns.RunJobs(owner, origin); });
		}
		captures = !failure && gui.Get("capturesInput").IsTruthy();
	};
	Attempt([&] { world ? view.WithWorld(*world, progress, runSteps) : runSteps(); });
	if (failure && reported.insert(failure->where.ToString()).second)
		log.Report(*failure);
	return captures;
}

} // namespace maniple
