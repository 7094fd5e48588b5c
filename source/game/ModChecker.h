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

/// Throws if a script, a JSON or XML file or a map cannot be read. A map's unknown templates are logged.
void CheckSyntax(World& world, const std::string& path);

/// Throws for a fault in the changed files that loading does not meet, but that would end the match later.
void CheckReload(World& old, World& next, const FileChanges& changes);

} // namespace maniple
