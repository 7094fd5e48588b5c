#include "game/hotload/DeletedTemplates.h"

#include "core/Text.h"
#include "files/PatchNames.h"
#include "files/PlainText.h"

namespace maniple
{
namespace
{

/// Where `text` has `name` between two of the characters `delimiters`; `npos` if nowhere.
std::size_t FindDelimited(
	std::string_view text, std::string_view name, std::string_view delimiters, std::size_t from = 0)
{
	const auto isDelimiter = [&](std::size_t at) {
		return at < text.size() && delimiters.find(text[at]) != std::string_view::npos;
	};
	std::size_t at = text.find(name, from);
	while (at != std::string_view::npos && !(isDelimiter(at - 1) && isDelimiter(at + name.size())))
		at = text.find(name, at + 1);
	return at;
}

struct NameUses
{
	std::optional<SourcePosition> first;
	bool isRenamed = false;
};

/// Looks for a template's name in the strings of scripts and JSON files, and among the words of other templates.
NameUses FindNameUses(const FileSystem& files, const std::string& name)
{
	NameUses mentions;
	for (const std::string_view folder : RuleFolders)
		for (const std::string& path : files.List(folder, "", true))
		{
			if (!IsRuleFile(path) || !IsTextFile(path))
				continue;
			const std::string text = files.Read(path);
			const std::string_view delimiters = path.ends_with(".xml") ? "\"'|<> \t\n" : "\"'`|";
			for (std::size_t at = 0; (at = FindDelimited(text, name, delimiters, at)) != std::string::npos; ++at)
			{
				const std::string_view before(text.data(), at);
				const std::string_view after = std::string_view(text).substr(at + name.size());
				// An element or a key may be spelt like a template.
				if (before.ends_with('<') || after.starts_with("\":"))
					continue;
				if (before.substr(before.rfind('\n') + 1).find("RenameTemplate") != std::string_view::npos)
					mentions.isRenamed = true;
				else if (!mentions.first)
					mentions.first = {path, PositionAfter(before, {}).line};
			}
		}
	return mentions;
}

EntityId FindEntityOf(const EntityStore& entities, const std::string& name)
{
	EntityId entity = entities.Next(SystemEntity);
	const CompiledTemplate* passed = nullptr;
	for (; entity != InvalidEntity && !IsLocal(entity); entity = entities.Next(entity))
		if (const CompiledTemplate* compiled = entities.Find(entity); std::exchange(passed, compiled) != compiled &&
			FindDelimited("|" + compiled->name + "|", name, "|") != std::string::npos)
			return entity;
	return InvalidEntity;
}

} // namespace

void RequireDeletedTemplatesUnused(World& world, const FileChanges& changes)
{
	for (const auto& [path, text] : changes)
	{
		const std::string name = TemplateLibrary::NameOfPath(path);
		if (name.empty() || ParsePatchId(path) || (text && !text->empty()))
			continue;
		const NameUses mentions = FindNameUses(world.GetData().files.With(changes), name);
		const EntityId entity = FindEntityOf(world.GetEntities(), name);
		if (mentions.isRenamed || (entity == InvalidEntity && !mentions.first))
			continue;
		throw Error({path}, "the template {} is {}, but {}; put the file back, or restart to play without it",
			Quote(name), text ? "empty" : "deleted",
			entity != InvalidEntity ? world.GetEntities().Describe(entity) + " is made from it"
									: mentions.first->ToString() + " still names it");
	}
}

} // namespace maniple
