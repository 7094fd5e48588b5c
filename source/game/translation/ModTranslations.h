#pragma once

#include "core/Log.h"
#include "files/Json.h"
#include "files/Mod.h"
#include "game/translation/PoFile.h"

namespace maniple
{

/// Holds a file LANGUAGE.po for each language. As with mod.json, each mod has its own, and none replaces another's.
constexpr std::string_view TranslationFolder = "translations/";

/// The engine's own interface scripts and their translations, in the form of a mod.
Mod OpenEngineInterface(const std::filesystem::path& folder);

/// The languages that a mod has a file for.
std::vector<std::string> ListLanguages(const Mod& mod);

/// Warns of each fault in a mod's translations. A file that cannot be read at all is an error.
void CheckTranslations(const Mod& mod, const Log& log);

/// Calls `visit` for each text that the engine's menus show of a mod.json, a gui/game.json or a gui/addon.json.
void ForEachLabel(json::value& description, const std::function<void(json::string&)>& visit);

/// What some mods have for one language.
class ModTranslations
{
public:
	/// Reads the files of `mods` that suit the language. A file that has changed since the last call and has faults
	/// gives one warning. Returns whether anything has changed.
	bool Load(const std::vector<Mod>& mods, const std::string& language, const Log& log);

	/// Null if no mod translates it. A later mod wins.
	const std::string* Find(const MessageKey& key) const;

	bool IsEmpty() const { return files.empty(); }

private:
	struct File
	{
		std::string path;
		std::string bytes;
		std::optional<PoFile> parsed; ///< Nothing if it is broken.
	};

	std::vector<std::shared_ptr<const File>> files; ///< In the order in which they are asked.
};

} // namespace maniple
