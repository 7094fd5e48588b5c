#pragma once

#include "files/ModFinder.h"
#include "game/translation/ModTranslations.h"

namespace maniple
{

/// The player's language, and the translations of the engine's menus and of the running game.
class Translator
{
public:
	/// Whose translation counts where both have one.
	enum class Order
	{
		EngineFirst,
		GameFirst
	};

	/// `mods` must outlive it.
	Translator(const std::filesystem::path& interfaceFolder, const ModFinder& mods, Log reports);

	/// An empty code stands for the system's language.
	void SetLanguage(const std::string& code);
	const std::string& GetLanguage() const { return language; }

	/// Whether the language is written from right to left, and anything is translated into it.
	bool IsRightToLeft() const { return isRightToLeft && !(ofEngine.IsEmpty() && ofGame.IsEmpty()); }

	/// Sets the mods of the running game, and reads their translations again.
	void SetGame(std::vector<Mod> mods);

	/// Null if it has no translation.
	const std::string* Find(Order order, const MessageKey& key);

	/// Translates what `ForEachLabel` finds, by the running game or else by the installed mod of that name.
	void TranslateLabels(const std::string& mod, json::value& description);

	/// Has `TranslateLabels` read the installed mods again.
	void ForgetInstalled() { ofInstalled.reset(); }

	/// The `code` and `name` of each language that the engine, the running game or an installed mod has.
	json::array ListLanguages() const;

	/// It changes whenever a translation may have.
	std::uint32_t GetRevision() const { return revision; }

	/// How often `Find` has been called.
	std::uint64_t CountLookups() const { return lookups; }

private:
	/// A mod that cannot be opened is left out. That is reported when it is listed or played.
	std::vector<Mod> OpenInstalled(const std::optional<std::string>& name) const;

	const ModFinder& finder;
	const Log log;
	std::vector<Mod> engineMods; ///< With a standalone game's own, which may have more languages for the menus.
	std::vector<Mod> gameMods;
	std::string language;
	bool isRightToLeft = false;
	ModTranslations ofEngine;
	ModTranslations ofGame;
	std::optional<std::map<std::string, ModTranslations>> ofInstalled; ///< By name, read when first needed.
	std::uint32_t revision = 0;
	std::uint64_t lookups = 0;
};

} // namespace maniple
