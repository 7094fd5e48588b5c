#pragma once

#include "simulation/World.h"

/// The checks of single files, which a reload and `maniple check` share.
namespace maniple
{

/// How likely a template is to be spawned. All but the last kind are judged through their children, which may complete
/// them or override their values.
enum class TemplateUse
{
	Abstract, ///< A mixin, a filter, or one named `template_*`.
	Parent,
	Concrete
};

/// Only once all are resolved is it known which are parents.
TemplateUse FindUse(const TemplateLibrary& library, const std::string& name);

/// All that is wrong with one template, by its schemas.
std::vector<Diagnostic> CheckTemplate(World& world, const std::string& name, bool mayBeIncomplete);

/// What is left to check of a map, once it has been read.
struct MapSurvey
{
	std::vector<Diagnostic> warnings;
	std::vector<std::pair<std::string, SourcePosition>> templates; ///< Each with its first use.
};

/// Throws if the map cannot be read. Any thread may call it.
MapSurvey SurveyMap(const NativeCatalog& natives, const FileSystem& files, const std::string& path);

/// Logs its warnings and its unknown templates.
void CheckMap(World& world, const MapSurvey& survey);

/// Throws if a script, a JSON or XML file or a map cannot be read. A map's unknown templates are logged.
void CheckSyntax(World& world, const std::string& path);

/// Throws for a fault in the changed files that loading does not meet, but that would end the match later.
void CheckReload(World& old, World& next, const FileChanges& changes);

} // namespace maniple
