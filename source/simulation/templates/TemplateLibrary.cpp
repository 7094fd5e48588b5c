#include "simulation/templates/TemplateLibrary.h"

#include "core/Text.h"
#include "files/PatchNames.h"
#include "simulation/templates/Layer.h"

#include <algorithm>

namespace maniple
{
namespace
{

constexpr std::string_view Suffix = ".xml";
constexpr std::size_t DeepestInheritance = 100;
constexpr std::size_t MaxLayers = 1000;

/// What `actor|PATH` lays over special/actor.
XmlElement MakeActorLayer(std::string_view actor)
{
	const auto group = [](const char* name, std::vector<XmlElement> children) {
		return XmlElement{name, "", {}, std::move(children)};
	};
	const XmlElement texture =
		group("Texture", {{"MainTexture", "128x128/ellipse.png"}, {"MainTextureMask", "128x128/ellipse_mask.png"}});
	return group("Entity",
		{group("VisualActor", {{"Actor", std::string(actor)}, {"ActorOnly"}}),
			group("Footprint", {{"Circle", "", {{"radius", "2.0"}}}, {"Height", "1.0"}}),
			group("Selectable", {{"EditorOnly"}, group("Overlay", {texture})})});
}

} // namespace

TemplateLibrary::TemplateLibrary(const FileSystem& source, const Log& warnings) :
	files(source), log([this, warnings](const Diagnostic& diagnostic) {
		if (warned.insert(diagnostic.ToString()).second)
			warnings.Report(diagnostic);
	})
{
}

const ParamNode& TemplateLibrary::Resolve(const std::string& name)
{
	if (const auto found = resolved.find(name); found != resolved.end())
		return found->second;
	return resolved.emplace(name, Build(name)).first->second;
}

ScriptValue TemplateLibrary::ResolveForScript(const std::string& name, Realm& realm)
{
	const auto found = resolved.find(name);
	return found != resolved.end() ? found->second.ToScript(realm) : Build(name).ToScript(realm);
}

ParamNode TemplateLibrary::Build(const std::string& name)
{
	ParamNode top;
	std::vector<Origin> trail;
	layersApplied = 0;
	Apply(top, name, trail);
	if (top.children.empty())
		throw UnknownTemplate(
			"the template {0} comes to nothing, because its root is merged or disabled; lay it over another, as in "
			"{0}|NAME",
			name);
	return std::move(top.children.front());
}

void TemplateLibrary::Apply(ParamNode& top, std::string_view name, std::vector<Origin>& trail)
{
	std::vector<std::string_view> layers;
	for (std::size_t bar = 0; !name.starts_with("actor|") && (bar = name.find('|')) != std::string_view::npos;)
	{
		layers.push_back(name.substr(0, bar));
		name.remove_prefix(bar + 1);
	}
	if (name.starts_with("actor|"))
		ApplyActor(top, name.substr(name.find('|') + 1), trail);
	else
		ApplyFile(top, name, trail);
	for (; !layers.empty(); layers.pop_back())
		ApplyFile(top, layers.back(), trail);
}

void TemplateLibrary::ApplyActor(ParamNode& top, std::string_view actor, std::vector<Origin>& trail)
{
	ApplyFile(top, "special/actor", trail);
	const auto& [label, layer] =
		*parsed.try_emplace(fmt::format("actor|{}", actor), TemplateFile{MakeActorLayer(actor)}).first;
	ApplyLayer(top, layer.root, label, log);
}

TemplateLibrary::TemplateFile TemplateLibrary::Parse(const std::string& path) const
{
	const auto parse = [&](const std::string& name, const char* kind) {
		XmlElement root = ParseXml(files.Read(name), name);
		if (root.name != "Entity")
			throw Error({name, root.line, root.column}, "the root of a {} must be <Entity>, not <{}>", kind, root.name);
		return root;
	};
	TemplateFile file{parse(path, "template")};
	for (const std::string& id : files.ListPatchesOf(path))
	{
		const XmlElement& patch = file.patches.emplace_back(&id, parse(id, "patch")).second;
		const std::string* inherited = file.root.FindAttribute("parent");
		if (const std::string* parent = patch.FindAttribute("parent"); parent && !(inherited && *inherited == *parent))
			throw Error({id, patch.line, patch.column},
				"a patch cannot change the parent of {}; remove the attribute, or replace the whole template",
				NameOfPath(path));
		WidenFilters(file.root, patch);
	}
	return file;
}

void TemplateLibrary::ApplyFile(ParamNode& top, std::string_view name, std::vector<Origin>& trail)
{
	const std::string found = FindFile(name, trail);
	auto file = parsed.find(found);
	if (file == parsed.end())
		file = parsed.emplace(found, Parse(found)).first;
	const std::string& path = file->first;
	const XmlElement& root = file->second.root;
	const Origin origin{&path, &root};
	if (!trail.empty())
		parents.insert(NameOfPath(path));

	if (auto step = std::ranges::find(trail, &path, &Origin::file); step != trail.end())
	{
		std::string cycle;
		for (; step != trail.end(); ++step)
			cycle += NameOfPath(*step->file) + " -> ";
		throw Error(trail.back().ToPosition(), "the parents form a cycle: {}{}; remove one parent attribute", cycle,
			NameOfPath(path));
	}
	if (trail.size() >= DeepestInheritance)
		throw Error(origin.ToPosition(), "this template lies more than {} parents deep", DeepestInheritance);
	if (++layersApplied > MaxLayers)
		throw Error(origin.ToPosition(),
			"this template is made of more than {} parents and mixins; look for one that is named twice", MaxLayers);
	if (const std::string* parent = root.FindAttribute("parent"); parent && !parent->empty())
	{
		trail.push_back(origin);
		Apply(top, *parent, trail);
		trail.pop_back();
	}
	ApplyLayer(top, root, path, log);
	for (const auto& [id, patch] : file->second.patches)
		ApplyLayer(top, patch, *id, log);
}

std::string TemplateLibrary::FindFile(std::string_view name, const std::vector<Origin>& trail) const
{
	for (const char* folder : {"special/filter/", "mixins/", ""})
		if (std::string path = fmt::format("{}{}{}{}", TemplateFolder, folder, name, Suffix); files.Exists(path))
			return path;
	std::vector<std::string> names = List();
	for (const std::string& each : List())
		if (each.starts_with("mixins/") || each.starts_with("special/filter/"))
			names.push_back(each.substr(each.rfind('/') + 1));
	std::string hint = name.ends_with(Suffix) ? "; leave out the .xml" : Suggest(name, names);
	if (hint.empty())
		hint = fmt::format("; no loaded mod has {}{}{}", TemplateFolder, name, Suffix);
	if (trail.empty())
		throw UnknownTemplate("there is no template {}{}", Quote(name), hint);
	throw Error(trail.back().ToPosition(), "the parent {} does not exist{}", Quote(name), hint);
}

bool TemplateLibrary::Exists(std::string_view name) const
{
	return files.Exists(fmt::format("{}{}{}", TemplateFolder, name.substr(name.rfind('|') + 1), Suffix));
}

std::vector<std::string> TemplateLibrary::List() const
{
	std::vector<std::string> names = files.List(TemplateFolder, Suffix, true);
	std::ranges::transform(names, names.begin(), &NameOfPath);
	return names;
}

std::string TemplateLibrary::NameOfPath(std::string_view path)
{
	if (const std::optional<PatchName> patch = ParsePatchId(path))
		return NameOfPath(patch->GetTarget());
	if (!path.starts_with(TemplateFolder) || !path.ends_with(Suffix))
		return {};
	return std::string(path.substr(TemplateFolder.size(), path.size() - TemplateFolder.size() - Suffix.size()));
}

} // namespace maniple
