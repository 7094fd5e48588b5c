#include "game/translation/ModTranslations.h"

#include "core/Text.h"
#include "game/translation/Languages.h"
#include "game/view/AddOnDeclarations.h"

#include <set>
#include <utility>

namespace maniple
{
namespace
{

std::string PathOfTranslation(const std::string& language)
{
	return fmt::format("{}{}.po", TranslationFolder, language);
}

} // namespace

Mod OpenEngineInterface(const std::filesystem::path& folder)
{
	return {.name = "menus", .path = folder, .requested = true, .sources = {OpenFolder(folder)}};
}

std::vector<std::string> ListLanguages(const Mod& mod)
{
	std::set<std::string> languages;
	for (const std::shared_ptr<const FileSource>& source : mod.sources)
		for (const std::string& path : source->List())
			if (path.starts_with(TranslationFolder) && path.ends_with(".po"))
				languages.insert(path.substr(TranslationFolder.size(), path.size() - TranslationFolder.size() - 3));
	return {languages.begin(), languages.end()};
}

void CheckTranslations(const Mod& mod, const Log& log)
{
	for (const std::string& language : ListLanguages(mod))
		try
		{
			const std::string path = PathOfTranslation(language);
			if (NameLanguage(language).empty())
				log.Warn({path}, "this file is never used; name it by a language's code, such as de.po or pt_BR.po");
			const PoFile file(ReadOwnFile(mod, path).value_or(""), path);
			for (const Diagnostic& fault : file.GetFaults())
				log.Report(fault);
		}
		catch (const Error& error)
		{
			log.Report(error.GetDiagnostic());
		}
}

void ForEachLabel(json::value& description, const std::function<void(json::string&)>& visit)
{
	if (json::array* elements = description.if_array())
		for (json::value& element : *elements)
			ForEachLabel(element, visit);
	else if (json::object* members = description.if_object())
		for (json::key_value_pair& member : *members)
		{
			const std::string_view key = member.key();
			const bool isLabelled = member.value().is_object() && member.value().get_object().contains("label");
			if (member.value().is_string() && (key == "label" || key == "about" || key == "description"))
				visit(member.value().get_string());
			// These hold what the simulation gets, unless an action or an option happens to have such a name.
			else if (key != "value" && (isLabelled || (key != "settings" && key != "when")))
				ForEachLabel(member.value(), visit);
		}
}

bool ModTranslations::Load(const std::vector<Mod>& mods, const std::string& language, const Log& log)
{
	const auto warn = [&](const Diagnostic& fault, const std::string& outcome) {
		log.Warn(fault.where, fmt::format("{}; {}", fault.message, outcome));
	};
	const auto read = [&](const Mod& mod, const std::string& path) -> std::shared_ptr<const File> {
		const auto file = std::make_shared<File>(File{(mod.path / path).string()});
		try
		{
			file->bytes = ReadOwnFile(mod, path).value_or("");
			for (const std::shared_ptr<const File>& old : files)
				if (old->path == file->path && old->bytes == file->bytes)
					return old;
			const std::vector<Diagnostic>& faults = file->parsed.emplace(file->bytes, file->path).GetFaults();
			if (!faults.empty())
				warn(faults.front(),
					faults.size() > 1 ? "it is left out, as are others that `check` lists" : "it is left out");
		}
		catch (const Error& error)
		{
			warn(error.GetDiagnostic(), "the file is left out, so its texts stay untranslated");
		}
		return file;
	};
	std::vector<std::shared_ptr<const File>> next;
	for (auto mod = mods.rbegin(); mod != mods.rend(); ++mod)
		for (const std::string& code : RankLanguages(language, ListLanguages(*mod)))
			// English is what most texts are written in, so that of another region is no better than none.
			if (!code.starts_with("en_") || code == language)
				next.push_back(read(*mod, PathOfTranslation(code)));
	return std::exchange(files, next) != next;
}

const std::string* ModTranslations::Find(const MessageKey& key) const
{
	for (const std::shared_ptr<const File>& file : files)
		if (const std::string* found = file->parsed ? file->parsed->Find(key) : nullptr)
			return found;
	return nullptr;
}

} // namespace maniple
