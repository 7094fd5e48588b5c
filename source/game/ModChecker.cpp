#include "game/ModChecker.h"

#include "components/ground/PassClass.h"
#include "core/Text.h"
#include "game/maps/MapSetup.h"
#include "simulation/EngineApi.h"
#include "simulation/WorldState.h"

namespace maniple
{
namespace
{

/// A mixin or filter makes sense only over another template.
bool IsLayer(std::string_view name)
{
	return name.starts_with("mixins/") || name.starts_with("special/filter/") || name == "special/actor";
}

bool IsAbstractByName(std::string_view name)
{
	return name.substr(name.rfind('/') + 1).starts_with("template_");
}

/// An abstract template is judged through its children, which may complete it or override its values.
std::vector<Diagnostic> CheckTemplate(World& world, const std::string& name, bool mayBeIncomplete)
{
	std::vector<Diagnostic> found;
	try
	{
		const bool isParent = world.GetRules().templates.GetParents().contains(name);
		for (SchemaProblem& problem : world.GetBlueprints().Validate(world.GetRules().templates.Resolve(name)))
		{
			const bool isExcused =
				IsLayer(name) || isParent || (problem.isOmission && (mayBeIncomplete || IsAbstractByName(name)));
			if (!isExcused || problem.isUnknownComponent)
				found.push_back(std::move(problem.diagnostic));
		}
	}
	catch (const UnknownTemplate& error)
	{
		if (!IsLayer(name))
			found.push_back({Severity::Warning, {fmt::format("{}{}.xml", TemplateFolder, name), 1, 1},
				error.GetDiagnostic().message, {}});
	}
	catch (const Error& error)
	{
		found.push_back(error.GetDiagnostic());
	}
	return found;
}

/// An element that is disabled or merged leaves no trace in the resolved template, so a misspelling would go unseen.
void CheckMarkedComponents(World& world, const std::string& path)
{
	const std::vector<std::string> known = world.GetRegistry().ListTypeNames();
	for (const XmlElement& element : ParseXml(world.GetRules().files.Read(path), path).children)
		if ((element.FindAttribute("disable") || element.FindAttribute("merge")) &&
			std::ranges::find(known, element.name) == known.end())
			world.GetLog().Warn({path, element.line, element.column},
				fmt::format("<{}> is not a component, so this has no effect{}", element.name,
					Suggest(element.name, known, "<", ">")));
}

void CheckMap(World& world, const std::string& path)
{
	std::set<std::string> seen;
	for (const MapEntity& entity : ReadMap(world.GetRules().files, path, world.GetLog()).entities)
		try
		{
			if (seen.insert(entity.templateName).second && !entity.templateName.starts_with("actor|"))
				world.GetRules().templates.Resolve(entity.templateName);
		}
		catch (const UnknownTemplate& error)
		{
			world.GetLog().report({Severity::Error, entity.where, error.GetDiagnostic().message, {}});
		}
}

void CheckSyntax(World& world, const std::string& path)
{
	const auto read = [&] { return world.GetRules().files.Read(path); };
	if (path.ends_with(".js"))
		world.GetRealm().CheckSyntax(path, read(), ScriptScope::Function);
	else if (path.ends_with(".json"))
		ParseJson(read(), {path});
	else if (path.starts_with("maps/") && !path.starts_with("maps/random/"))
		CheckMap(world, path);
	else
		CheckXml(read(), path);
}

class Checker
{
public:
	Checker(ScriptEngine& engine, const NativeCatalog& natives, const FileSystem& source) :
		files(source), setup{.engine = engine,
						   .natives = natives,
						   .log = {[this](const Diagnostic& each) { Add(each); }},
						   .keepGoing = true}
	{
	}

	CheckReport Run()
	{
		Attempt([&] {
			World world(setup, std::make_shared<Rules>(files, setup.log));
			// A script that failed to load leaves its components unknown, and every template that uses them would fail
			// too.
			const bool scriptsLoaded = report.Count(Severity::Error) == 0;
			CheckFiles(world);
			Attempt([&] { PassRules::Read(files); });
			for (const ComponentType& type : world.GetRegistry().GetTypes())
				Attempt([&] { world.GetBlueprints().GetSchema(type); });
			CheckTemplates(world, scriptsLoaded);
			if (scriptsLoaded)
				Attempt([&] {
					world.Start({{"settings", json::object()}});
					SaveWorld(world);
				});
		});
		return std::move(report);
	}

private:
	void Add(const Diagnostic& diagnostic)
	{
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
				const bool isMap = path.starts_with("maps/") && (path.ends_with(".xml") || path.ends_with(".map"));
				if (!isMap && !path.ends_with(".js") && !path.ends_with(".json"))
					continue;
				++(isMap ? report.maps : path.ends_with(".js") ? report.scripts : report.dataFiles);
				Attempt([&] { CheckSyntax(world, path); });
			}
	}

	void CheckTemplates(World& world, bool scriptsLoaded)
	{
		TemplateLibrary& library = world.GetRules().templates;
		const std::vector<std::string> names = library.List();
		report.templates = names.size();
		// Only when all are resolved is it known which are parents.
		for (const std::string& name : names)
			Attempt([&] {
				try
				{
					if (scriptsLoaded)
						CheckMarkedComponents(world, fmt::format("{}{}.xml", TemplateFolder, name));
					library.Resolve(name);
				}
				catch (const UnknownTemplate&)
				{
					return; // The second pass says whether that matters.
				}
			});
		for (const std::string& name : names)
			for (Diagnostic& diagnostic : CheckTemplate(world, name, false))
			{
				if (diagnostic.where.file.starts_with(TemplateFolder) &&
					TemplateLibrary::NameOfPath(diagnostic.where.file) != name)
					diagnostic.details += "\n  in the template " + name;
				if (scriptsLoaded || !diagnostic.message.ends_with("no loaded script registers it"))
					Add(diagnostic);
			}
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

void CheckReload(World& old, World& next, const FileChanges& changes)
{
	for (const ComponentType& type : next.GetRegistry().GetTypes())
		if (const ComponentType* before = old.GetRegistry().FindType(type.name);
			!before || before->schema != type.schema)
			next.GetBlueprints().GetSchema(type);
	for (const std::string& name : old.GetBlueprints().ListBuilt())
		if (next.GetRules().templates.Exists(name))
			next.GetBlueprints().Get(name);
	for (const auto& [path, text] : changes)
	{
		if (!text)
			continue;
		CheckSyntax(next, path);
		if (const std::string name = TemplateLibrary::NameOfPath(path); !name.empty())
			for (const Diagnostic& diagnostic : CheckTemplate(next, name, true))
				if (diagnostic.severity == Severity::Error)
					throw Error(diagnostic);
	}
	// A reload hook may have stored what cannot be saved, which would block every later reload.
	HashWorld(next);
}

} // namespace maniple
