#include "game/content/ModChecker.h"

#include "game/maps/MapSetup.h"
#include "script/ScriptLoader.h"
#include "simulation/World.h"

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

} // namespace

TemplateUse FindUse(const TemplateLibrary& library, const std::string& name)
{
	if (IsLayer(name) || IsAbstractByName(name))
		return TemplateUse::Abstract;
	return library.GetParents().contains(name) ? TemplateUse::Parent : TemplateUse::Concrete;
}

std::vector<Diagnostic> CheckTemplate(World& world, const std::string& name, bool mayBeIncomplete)
{
	std::vector<Diagnostic> found;
	try
	{
		const bool isParent = world.GetData().templates.GetParents().contains(name);
		for (SchemaProblem& problem :
			world.GetComponentManager().GetTemplates().Validate(world.GetData().templates.Resolve(name)))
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

MapSummary SummariseMap(const NativeCatalog& natives, const FileSystem& files, const std::string& path)
{
	MapSummary summary;
	std::set<std::string> seen;
	const Log log{[&](const Diagnostic& each) { summary.warnings.push_back(each); }};
	for (const MapEntity& entity : ReadMap(natives, files, path, log).entities)
		if (seen.insert(entity.templateName).second && !entity.templateName.starts_with("actor|"))
			summary.templates.emplace_back(entity.templateName, entity.where);
	return summary;
}

void CheckMap(World& world, const MapSummary& summary)
{
	for (const Diagnostic& warning : summary.warnings)
		world.GetLog().Report(warning);
	for (const auto& [name, where] : summary.templates)
		try
		{
			world.GetData().templates.Resolve(name);
		}
		catch (const UnknownTemplate& error)
		{
			world.GetLog().Report({Severity::Error, where, error.GetDiagnostic().message, {}});
		}
}

void CheckSyntax(World& world, const std::string& path)
{
	const auto read = [&] { return world.GetData().files.Read(path); };
	if (path.ends_with(".js"))
		CheckScript(world.GetRealm(), world.GetData().files, path);
	else if (path.ends_with(".json"))
		ParseJson(read(), {path});
	else if (IsMapFile(world.GetSetup().natives, path))
		CheckMap(world, SummariseMap(world.GetSetup().natives, world.GetData().files, path));
	else if (path.ends_with(".xml"))
		CheckXml(read(), path);
}

void CheckReload(World& old, World& next, const FileChanges& changes)
{
	for (const ComponentType& type : next.GetComponentManager().GetRegistry().GetTypes())
		if (const ComponentType* before = old.GetComponentManager().GetRegistry().FindType(type.name);
			!before || before->schema != type.schema)
			next.GetComponentManager().GetTemplates().GetSchema(type);
	for (const std::string& name : old.GetComponentManager().GetTemplates().ListBuilt())
		if (next.GetData().templates.Exists(name))
			next.GetComponentManager().GetTemplates().Get(name);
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
	next.GetComponentManager().Hash();
}

} // namespace maniple
