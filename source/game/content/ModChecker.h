#pragma once

#include "simulation/World.h"

/// The checks of single files, which a reload and `maniple check` share.
namespace maniple
{

/// How a template is used. An `Abstract` or `Parent` one is checked only through its children, which may complete it or
/// override its values.
enum class TemplateUse
{
	Abstract, ///< A mixin, a filter, or one named `template_*`.
	Parent,
	Concrete
};

/// Resolve all of the library's templates first, or it does not know which are parents.
TemplateUse FindUse(const TemplateLibrary& library, const std::string& name);

/// Validates one template against its components' schemas. With `mayBeIncomplete`, a missing element is no fault.
std::vector<Diagnostic> CheckTemplate(World& world, const std::string& name, bool mayBeIncomplete);

/// The parts of a map that `CheckMap` needs. It is small, so that many maps can be read at once.
struct MapSummary
{
	std::string path;
	std::string settings; ///< As JSON.
	std::vector<Diagnostic> warnings;
	std::vector<std::pair<std::string, SourcePosition>> templates; ///< Each with the place of its first use.
};

/// Throws if the map cannot be read. Any thread may call it.
MapSummary SummariseMap(const NativeCatalog& natives, const FileSystem& files, const std::string& path);

/// Logs the map's warnings, and an error for each template that it names and the mods lack.
void CheckMap(World& world, const MapSummary& summary);

/// Throws if a script, a JSON or XML file or a map cannot be read. A map's unknown templates are logged.
void CheckSyntax(World& world, const std::string& path);

/// Throws for a fault in the changed files that loading `next` did not hit, but that would end the match later.
void CheckReload(World& old, World& next, const FileChanges& changes);

} // namespace maniple
