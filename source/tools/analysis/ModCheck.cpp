#include "tools/analysis/ModCheck.h"

#include "components/terrain/PassabilityClass.h"
#include "core/TaskPool.h"
#include "core/Text.h"
#include "files/PlainText.h"
#include "game/content/ModChecker.h"
#include "game/maps/MapSetup.h"
#include "game/translation/ModTranslations.h"
#include "simulation/World.h"
#include "tools/analysis/AddOnChecks.h"
#include "tools/analysis/Analyser.h"
#include "tools/analysis/InterfaceNames.h"
#include "tools/analysis/MapTrials.h"
#include "tools/analysis/TemplateLinks.h"
#include "tools/analysis/UnloadedScripts.h"

#include <future>
#include <thread>

namespace maniple
{
namespace
{

/// An element that is disabled or merged leaves no trace in the resolved template, so a misspelling would go unseen.
void CheckMarkedComponents(World& world, const std::string& path, const std::vector<std::string>& known)
{
	const std::string text = world.GetData().files.Read(path);
	if (text.find("disable") == std::string::npos && text.find("merge") == std::string::npos)
		return;
	for (const XmlElement& element : ParseXml(text, path).children)
		if ((element.FindAttribute("disable") || element.FindAttribute("merge")) &&
			std::ranges::find(known, element.name) == known.end())
			world.GetLog().Warn({path, element.line, element.column},
				fmt::format("<{}> is not a component, so this has no effect{}", element.name,
					Suggest(element.name, known, "<", ">")));
}

void CheckDefaultMap(const NativeCatalog& natives, const FileSystem& files)
{
	const std::string name = FindDefaultMap(files);
	const std::vector<std::string> maps = ListMaps(natives, files);
	if (name.empty() || files.Exists(name) || files.Exists("maps/" + name) ||
		std::ranges::any_of(maps, [&](const std::string& each) { return each == name || "maps/" + each == name; }))
		return;
	const auto mod = std::ranges::find(files.GetMods(), name, &Mod::defaultMap);
	throw Error(
		{(mod->path / "mod.json").string()}, "the defaultMap {} does not exist{}", Quote(name), Suggest(name, maps));
}

/// Whether a `check: allow` comment, on that line or alone on the line above, suppresses a finding.
bool IsAllowed(const FileSystem& files, const SourcePosition& where)
{
	const std::string text = files.TryReadUnpatched(where.file).value_or("");
	for (std::size_t at = 0; (at = text.find("check: allow", at)) != std::string::npos; ++at)
	{
		const std::string_view before(text.data(), at);
		const std::uint32_t line = PositionAfter(before, {}).line;
		const std::string_view lead = Trim(before.substr(before.rfind('\n') + 1));
		const bool standsAlone = lead == "//" || lead == "/*" || lead == "<!--";
		if (line + (standsAlone ? 1 : 0) == where.line)
			return true;
	}
	return false;
}

/// Reads maps on other threads. Large ones are most of the work of a check.
class MapSurveys
{
public:
	MapSurveys(const NativeCatalog& natives, const FileSystem& files)
	{
		for (const std::string& path : files.List("maps/", "", true))
			if (IsMapFile(natives, path))
				results.push_back(
					tasks.emplace_back([&natives, &files, path] { return SummariseMap(natives, files, path); })
						.get_future());
		reading = std::jthread([this] { TaskPool(0).ForEach(tasks.size(), [this](std::size_t i) { tasks[i](); }); });
	}

	std::vector<std::future<MapSummary>> results;

private:
	std::vector<std::packaged_task<MapSummary()>> tasks;
	std::jthread reading;
};

class Checker
{
public:
	Checker(ScriptEngine& engine, const NativeCatalog& natives, const FileSystem& source) :
		files(source), setup{.engine = engine,
						   .natives = natives,
						   .log = Log([this](const Diagnostic& each) { Add(each); }),
						   .keepGoing = true}
	{
	}

	CheckReport Run()
	{
		// A clash matters whichever mod wins it, so these are not filtered as other warnings are.
		for (const Diagnostic& each : CheckAddOns(files))
			if (seen.insert(each.where.ToString() + each.message).second)
				report.diagnostics.push_back(each);
		Attempt([&] {
			MapSurveys maps(setup.natives, files);
			json::array unknownHandlers;
			const auto gameData = std::make_shared<GameData>(files, setup.log);
			gameData->onUnknownHandler = [&](const std::string& type, const std::string& method,
											 const Diagnostic& fault) {
				unknownHandlers.push_back(json::object{{"type", type}, {"method", method}, {"file", fault.where.file},
					{"line", fault.where.line}, {"column", fault.where.column}, {"message", fault.message}});
			};
			World world(setup, gameData);
			// A script that failed to load leaves its components unknown, and every template that uses them would fail
			// too.
			json::array unloaded;
			for (const Diagnostic& diagnostic : report.diagnostics)
				if (diagnostic.severity == Severity::Error)
					unloaded.emplace_back(diagnostic.where.file);
			CheckFiles(world);
			Attempt([&] { CheckAddOnDeclarations(files, setup.log); });
			for (const Mod& mod : files.GetMods())
				if (mod.requested)
					Attempt([&] { CheckTranslations(mod, setup.log); });
			Attempt([&] { PassabilityConfig::Read(files); });
			Attempt([&] { CheckDefaultMap(setup.natives, files); });
			for (const ComponentType& type : world.GetComponentManager().GetRegistry().GetTypes())
				Attempt([&] { world.GetComponentManager().GetTemplates().GetSchema(type); });
			const std::vector<std::string> templates = CheckTemplates(world, unloaded.empty());
			Attempt([&] { Analyse(world, templates, {{"unknownHandlers", unknownHandlers}, {"unloaded", unloaded}}); });
			std::vector<std::string> soundMaps;
			std::string mapSettings;
			for (std::future<MapSummary>& survey : maps.results)
				Attempt([&] {
					const MapSummary summary = survey.get();
					mapSettings += summary.settings;
					const std::size_t errors = report.Count(Severity::Error);
					CheckMap(world, summary);
					if (report.Count(Severity::Error) == errors)
						soundMaps.push_back(summary.path);
				});
			Attempt([&] { CheckLoading(world, mapSettings); });
			if (unloaded.empty())
				Attempt([&] {
					world.Start({{"settings", json::object()}});
					world.GetComponentManager().Save();
					TryMaps(gameData, soundMaps);
				});
		});
		// The analyser's findings have only the scripts' own places. The world has warned of each bad map.
		ModSourceMaps sourceMaps(files, Log());
		for (Diagnostic& diagnostic : report.diagnostics)
			sourceMaps.Follow(diagnostic.where);
		return std::move(report);
	}

private:
	void Add(const Diagnostic& diagnostic)
	{
		// What is only suspect in a dependency is not this modder's to mend.
		const Mod* owner = files.FindOwner(diagnostic.where.file);
		if (diagnostic.severity == Severity::Warning && owner && !owner->requested)
			return;
		if (diagnostic.severity != Severity::Note &&
			seen.insert(diagnostic.where.ToString() + diagnostic.message).second)
			report.diagnostics.push_back(diagnostic);
	}

	void Attempt(const std::function<void()>& action)
	{
		try
		{
			action();
		}
		catch (const Error& error)
		{
			Add(error.GetDiagnostic());
		}
	}

	void CheckFiles(World& world)
	{
		for (const char* folder : {"globalscripts/", "simulation/", "gui/", "maps/"})
			for (const std::string& path : files.List(folder, "", true))
			{
				const bool isData = path.ends_with(".json") || (path.starts_with("maps/") && path.ends_with(".xml"));
				if (IsMapFile(setup.natives, path))
					++report.maps;
				else if (path.ends_with(".js") || (isData && !path.ends_with("/jsconfig.json") && path != AddOnFile))
				{
					++(isData ? report.dataFiles : report.scripts);
					Attempt([&] { CheckSyntax(world, path); });
					if (!isData)
						world.GetData().sourceMaps->Find(path);
				}
			}
	}

	void CheckLoading(World& world, const std::string& mapSettings)
	{
		const Log log([&](const Diagnostic& each) {
			if (!IsAllowed(files, each.where) && !IsAllowed(files, {each.where.file, 2}))
				Add(each);
		});
		CheckUnloadedScripts(world.GetRealm(), files, mapSettings, log);
	}

	void TryMaps(const std::shared_ptr<GameData>& data, const std::vector<std::string>& maps)
	{
		for (const std::string& path : maps)
			if (DeservesTrial(files, path, maps))
				if (const std::optional<Diagnostic> fault = TryMap(setup, data, path);
					fault && std::ranges::none_of(report.diagnostics, [&](const Diagnostic& each) {
						return each.severity == Severity::Error && each.where.file == fault->where.file &&
							each.where.line == fault->where.line;
					}))
					Add(*fault);
	}

	/// Returns the names of the templates that resolve.
	std::vector<std::string> CheckTemplates(World& world, bool scriptsLoaded)
	{
		TemplateLibrary& library = world.GetData().templates;
		const std::vector<std::string> names = library.List();
		const std::vector<std::string> types = world.GetComponentManager().GetRegistry().ListTypeNames();
		report.templates = names.size();
		// Resolve all the templates before checking any, because only then is it known which are parents.
		std::vector<std::string> resolved;
		for (const std::string& name : names)
			Attempt([&] {
				try
				{
					if (const std::string path = fmt::format("{}{}.xml", TemplateFolder, name); scriptsLoaded)
					{
						CheckMarkedComponents(world, path, types);
						for (const std::string& patch : files.ListPatchesOf(path))
							CheckMarkedComponents(world, patch, types);
					}
					library.Resolve(name);
					resolved.push_back(name);
				}
				catch (const UnknownTemplate&)
				{
					return; // `CheckTemplate` reports the missing parent if it matters.
				}
			});
		for (const std::string& name : names)
			for (Diagnostic& diagnostic : CheckTemplate(world, name, false))
			{
				if (const std::string blamed = TemplateLibrary::NameOfPath(diagnostic.where.file);
					!blamed.empty() && blamed != name)
					diagnostic.details += "\n  in the template " + name;
				if (scriptsLoaded || !diagnostic.message.ends_with("no loaded script registers it"))
					Add(diagnostic);
			}
		return resolved;
	}

	/// Static analysis of the scripts. It may be mistaken, so a `check: allow` comment can overrule a finding.
	void Analyse(World& world, const std::vector<std::string>& templates, const json::object& load)
	{
		std::set<std::pair<std::string, std::uint32_t>> failed;
		for (const Diagnostic& each : report.diagnostics)
			if (each.severity == Severity::Error && each.where.file.ends_with(".js"))
				failed.emplace(each.where.file, each.where.line);
		std::vector<Diagnostic> found;
		const Log log{[&](const Diagnostic& each) { found.push_back(each); }};

		Analyser analyser(world);
		const json::value result = analyser.Call("check", load);
		for (const json::value& finding : result.at("findings").as_array())
		{
			const Diagnostic diagnostic{finding.at("severity") == "error" ? Severity::Error : Severity::Warning,
				{std::string(finding.at("file").as_string()), finding.at("line").to_number<std::uint32_t>(),
					finding.at("column").to_number<std::uint32_t>()},
				std::string(finding.at("message").as_string()), {}};
			// An unknown handler is no guess: it stops the mod from loading.
			finding.as_object().contains("isFact") ? Add(diagnostic) : log.Report(diagnostic);
		}
		CheckTemplateReferences(world, analyser.targets, templates, result.at("fields").as_array(), log);
		CheckTemplateNeeds(world, templates, result.at("needs").as_array(), log);

		std::ranges::stable_sort(found, {},
			[](const Diagnostic& each) { return std::tie(each.where.file, each.where.line, each.where.column); });
		for (const Diagnostic& each : found)
			if (!failed.contains({each.where.file, each.where.line}) && !IsAllowed(files, each.where))
				Add(each);
	}

	const FileSystem& files;
	const WorldSetup setup;
	CheckReport report;
	std::set<std::string> seen;
};

} // namespace

std::size_t CheckReport::Count(Severity severity) const
{
	return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

CheckReport CheckMods(ScriptEngine& engine, const NativeCatalog& natives, const FileSystem& files)
{
	return Checker(engine, natives, files).Run();
}

} // namespace maniple
