#include "modules/zeroad/content/Content.h"

#include "simulation/LenientGame.h"
#include "simulation/WorldExtensions.h"

namespace maniple
{

extern const char* const LocaleMethodsScript;

const Mod* FindZeroAdMod(const FileSystem& files)
{
	const auto found = std::ranges::find(files.GetMods(), "0ad", &Mod::name);
	return found == files.GetMods().end() ? nullptr : &*found;
}

bool IsZeroAdContent(const FileSystem& files)
{
	return FindZeroAdMod(files) != nullptr || files.Exists("simulation/data/settings/player_defaults.json");
}

void RegisterLeniency(GameNatives& natives)
{
	natives.AddExtension(LenientGame{&IsZeroAdContent});
	natives.AddExtension(RealmAdapter{[](Realm& realm, const FileSystem& files, const Log& log) {
		if (!IsZeroAdContent(files))
			return;
		MakeLenient(realm, log);
		realm.RunInternal("locale", LocaleMethodsScript, {});
	}});
}

} // namespace maniple
