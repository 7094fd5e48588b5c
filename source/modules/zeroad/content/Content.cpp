#include "modules/zeroad/content/Content.h"

#include "simulation/LenientGame.h"
#include "simulation/WorldExtensions.h"

namespace maniple
{

extern const char* const LocaleMethodsScript;

bool IsZeroAdContent(const FileSystem& files)
{
	return std::ranges::count(files.GetMods(), "0ad", &Mod::name) > 0 ||
		files.Exists("simulation/data/settings/player_defaults.json");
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
