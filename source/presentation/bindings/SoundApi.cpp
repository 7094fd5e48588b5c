#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{

void DefineSoundApi(Realm& realm, Audio* audio)
{
	const ScriptValue sound = DefineApiObject(realm, "Sound", {"Plays the mods' sounds and music."});
	DefineApi(realm, sound, "Play",
		{"(path: string, volume?: number): void",
			"Plays a sound once, at a volume from 0 to 1. A missing or broken file gives a beep and one warning."},
		[audio](const std::string& path, std::optional<double> volume) { audio->Play(path, volume.value_or(1)); });
	DefineApi(realm, sound, "PlayMusic",
		{"(path?: string): void",
			"Plays music in a loop, unless it is playing already. With no path, stops the music."},
		[audio](const std::optional<std::string>& path) { audio->PlayMusic(path.value_or("")); });
}

} // namespace maniple
