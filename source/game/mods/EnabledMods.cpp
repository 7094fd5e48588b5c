#include "game/mods/EnabledMods.h"

#include "core/Platform.h"
#include "core/Product.h"
#include "core/Text.h"
#include "files/Disk.h"
#include "files/Json.h"
#include "files/PlainText.h"

#include <algorithm>

namespace maniple
{

std::filesystem::path EnabledModsFile()
{
	return platform::UserConfigFolder() / GetProduct().name / "mods.json";
}

std::set<std::string> ReadEnabledMods()
{
	const std::filesystem::path path = EnabledModsFile();
	if (std::error_code ignored; !std::filesystem::exists(path, ignored))
		return {};
	const std::string text = NormaliseFile(path.string(), ReadFile(path));
	if (Trim(text).empty())
		return {};
	const json::value root = ParseJson(text, {path.string()});
	const json::value* list = root.is_object() ? root.get_object().if_contains("enabled") : nullptr;
	if (!list || !list->is_array() || !std::ranges::all_of(list->get_array(), &json::value::is_string))
		throw Error({path.string(), 1}, R"(write this file as {{"enabled": ["one-mod", "another"]}}, or delete it)");
	std::set<std::string> names;
	for (const json::value& name : list->get_array())
		names.emplace(name.get_string());
	return names;
}

void WriteEnabledMods(const std::set<std::string>& names)
{
	std::vector<std::string> lines;
	lines.reserve(names.size());
	for (const std::string& name : names)
		lines.push_back("\n\t\t" + Quote(name));
	std::error_code reportedOnWrite;
	std::filesystem::create_directories(EnabledModsFile().parent_path(), reportedOnWrite);
	WriteFileAtomically(EnabledModsFile(), fmt::format("{{\n\t\"enabled\": [{}\n\t]\n}}\n", Join(lines, ",")));
}

} // namespace maniple
