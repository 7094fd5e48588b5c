#include "game/hotload/RestartWatch.h"

#include "files/PlainText.h"

namespace maniple
{

RestartWatch::RestartWatch(const World& world) : mods(world.GetData().files.GetMods())
{
	json::error_code ignored;
	const json::value attributes = ParseJson(world.GetAttributes(), {});
	if (const json::value* name = attributes.find_pointer("/map", ignored); name && name->is_string())
		map = name->get_string();
	if (const json::value* list = attributes.find_pointer("/settings/TriggerScripts", ignored);
		list && list->is_array())
		for (const json::value& path : list->get_array())
			if (path.is_string())
				triggers.insert("maps/" + std::string(path.get_string()));
	known = ReadVersions();
}

bool RestartWatch::IsOfMap(const std::string& path) const
{
	// A random map may use any library or image in its folder.
	constexpr std::string_view RandomMaps = "maps/random/";
	// A level's own file is reloaded, and counts when scripts next start that level.
	return !map.empty() &&
		(triggers.contains(path) || (path.starts_with(map + ".") && !IsRuleFile(path)) ||
			(map.starts_with(RandomMaps) && path.starts_with(RandomMaps)));
}

RestartWatch::Versions RestartWatch::ReadVersions() const
{
	Versions versions;
	const auto add = [&](const FileSource& source, const std::string& path) {
		const std::filesystem::path file = source.GetFolder() / path;
		if (path.find('/') == std::string::npos && IsModArchive(file))
			versions[file.string()] = Digest::Of(std::to_string(std::filesystem::file_size(file)));
		else if (path == "mod.json" || IsOfMap(path))
			if (const std::string text = NormaliseFile(path, source.Read(path)); !text.empty())
				versions[IsOfMap(path) ? path : file.string()] = Digest::Of(text);
	};
	try
	{
		for (const Mod& mod : mods)
			for (const auto& source : mod.sources)
				if (!source->GetFolder().empty())
					for (const std::string& path : source->List())
						add(*source, path);
	}
	catch (const std::runtime_error&)
	{
		// A file was deleted during the listing. That is a change too, so the hotloader will ask again.
		return known;
	}
	return versions;
}

void RestartWatch::Report(const Log& log)
{
	for (const auto& [path, version] : ReadVersions())
		if (std::exchange(known[path], version) != version)
			log.Warn({path},
				triggers.contains(path)
					? "the functions of a trigger script are reloaded, but a change to what it does as the match "
					  "starts, such as the triggers that it registers, needs a restart"
					: "this file is read only as a match starts, so the change needs a restart");
}

} // namespace maniple
