#include "game/translation/Translator.h"

#include "core/Product.h"
#include "game/translation/Languages.h"

#include <set>
#include <utility>

namespace maniple
{

Translator::Translator(const std::filesystem::path& interfaceFolder, const ModFinder& mods, Log reports) :
	finder(mods), log(std::move(reports)), engineMods{OpenEngineInterface(interfaceFolder)}
{
	if (const std::string game(GetProduct().game); !game.empty())
		std::ranges::move(OpenInstalled(game), std::back_inserter(engineMods));
}

std::vector<Mod> Translator::OpenInstalled(const std::optional<std::string>& name) const
{
	std::vector<Mod> opened;
	for (Mod& mod : finder.List())
		try
		{
			if (name && mod.name != *name)
				continue;
			// The archives in a mod's folder stay shut, because they can be huge.
			if (IsModArchive(mod.path))
				mod.sources = OpenSources(mod.path);
			if (!maniple::ListLanguages(mod).empty())
				opened.push_back(std::move(mod));
		}
		catch (const Error&)
		{
			continue;
		}
	return opened;
}

void Translator::SetLanguage(const std::string& code)
{
	const std::string next = code.empty() ? FindSystemLanguage() : code;
	if (std::exchange(language, next) == next)
		return;
	isRightToLeft = maniple::IsRightToLeft(language);
	ofEngine.Load(engineMods, language, log);
	ofGame.Load(gameMods, language, log);
	ForgetInstalled();
	++revision;
}

void Translator::SetGame(std::vector<Mod> mods)
{
	gameMods = std::move(mods);
	if (ofGame.Load(gameMods, language, log))
		++revision;
}

const std::string* Translator::Find(Order order, const MessageKey& key)
{
	++lookups;
	const bool isGameFirst = order == Order::GameFirst;
	const std::string* found = (isGameFirst ? ofGame : ofEngine).Find(key);
	return found ? found : (isGameFirst ? ofEngine : ofGame).Find(key);
}

void Translator::TranslateLabels(const std::string& mod, json::value& description)
{
	const bool isRunning = std::ranges::count(gameMods, mod, &Mod::name) > 0;
	if (!isRunning && !ofInstalled)
	{
		ofInstalled.emplace();
		// A broken file is reported when its mod is played.
		for (const Mod& each : OpenInstalled(std::nullopt))
			(*ofInstalled)[each.name].Load({each}, language, Log());
	}
	const ModTranslations& translations = isRunning ? ofGame : (*ofInstalled)[mod];
	ForEachLabel(description, [&](json::string& label) {
		if (const std::string* found = translations.Find({"", std::string(label)}))
			label = *found;
	});
}

json::array Translator::ListLanguages() const
{
	std::set<std::string> codes{"en"};
	for (const std::vector<Mod>& mods : {engineMods, gameMods, OpenInstalled(std::nullopt)})
		for (const Mod& mod : mods)
			for (std::string& code : maniple::ListLanguages(mod))
				codes.insert(std::move(code));
	json::array languages;
	for (const std::string& code : codes)
		if (const std::string name = NameLanguage(code); !name.empty())
			languages.push_back({{"code", code}, {"name", name}});
	return languages;
}

} // namespace maniple
