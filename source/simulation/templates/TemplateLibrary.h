#pragma once

#include "core/Log.h"
#include "files/FileSystem.h"
#include "simulation/templates/ParamNode.h"

#include <set>

namespace maniple
{

constexpr std::string_view TemplateFolder = "simulation/templates/";

/// The name asked for is no template, as opposed to a broken one.
class UnknownTemplate : public Error
{
public:
	using Error::Error;
};

/// Resolves template names through their parents, mixins, filters and patches. Results live as long as the library.
class TemplateLibrary
{
public:
	TemplateLibrary(const FileSystem& source, const Log& warnings);
	TemplateLibrary(const TemplateLibrary&) = delete;
	TemplateLibrary& operator=(const TemplateLibrary&) = delete;

	/// The `Entity` node, not yet checked against any schema.
	const ParamNode& Resolve(const std::string& name);

	/// As `Resolve` and `ToScript`, but it does not keep a tree that nothing else has asked for. Scripts may read every
	/// template of a game, and the trees are several times larger than their copies.
	ScriptValue ResolveForScript(const std::string& name, Realm& realm);

	/// Whether the part after the last `|` is a file at exactly that path.
	bool Exists(std::string_view name) const;

	/// The name of every template file, sorted.
	std::vector<std::string> List() const;

	/// The names of the files that `Resolve` has read as another template's parent.
	const std::set<std::string>& GetParents() const { return parents; }

	/// The name of a template file, or of the template that a patch's id is for; empty for any other path.
	static std::string NameOfPath(std::string_view path);

private:
	struct TemplateFile
	{
		XmlElement root;
		std::vector<std::pair<const std::string*, XmlElement>> patches; ///< Each with its id, in order.
	};

	ParamNode Build(const std::string& name);
	TemplateFile Parse(const std::string& path) const;
	void Apply(ParamNode& top, std::string_view name, std::vector<Origin>& trail);
	void ApplyFile(ParamNode& top, std::string_view name, std::vector<Origin>& trail);
	void ApplyActor(ParamNode& top, std::string_view actor, std::vector<Origin>& trail);
	std::string FindFile(std::string_view name, const std::vector<Origin>& trail) const;

	const FileSystem& files;
	Log log;
	std::set<std::string> warned; ///< A parent is applied once for each child, but should warn once.
	std::set<std::string> parents;
	std::size_t layersApplied = 0; ///< To the template that is being resolved.
	std::map<std::string, TemplateFile> parsed; ///< By path.
	std::map<std::string, ParamNode, std::less<>> resolved;
};

} // namespace maniple
