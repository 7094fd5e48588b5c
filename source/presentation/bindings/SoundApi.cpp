#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{
namespace
{

constexpr const char* SoundTypes = R"(
/** A place or a direction in the world. What is left out is 0. */
interface SoundPoint { x?: number, y?: number, z?: number }

interface SoundSettings
{
	/** From 0 to 1, which is the default. */
	volume?: number;
	/** From 0.125 to 8. At 2, the sound is an octave higher and twice as fast. */
	pitch?: number;
	loop?: boolean;
	paused?: boolean;
	/** Which of the player's volumes applies. "effects" by default. */
	group?: "effects" | "music" | "voice";
	/** Where it comes from. See `SetListener`. */
	position?: SoundPoint;
	/** Up to this distance from the listener, it has its full volume. 20 by default. */
	near?: number;
	/** From this distance on, it is silent. Ten times `near` by default. */
	far?: number;
}
)";

template<class T>
std::optional<T> ReadSoundField(const ScriptValue& object, const char* key)
{
	return FromScript<std::optional<T>>(object.Get(key), key);
}

SoundPoint ReadSoundPoint(const ScriptValue& point)
{
	if (!point.IsObject())
		throw Error("a place must be an object with x, y or z, not {}", point.Describe());
	const auto read = [&](const char* key) { return ReadSoundField<float>(point, key).value_or(0); };
	return {read("x"), read("y"), read("z")};
}

SoundGroup ParseSoundGroup(const std::string& name)
{
	if (name != "effects" && name != "music" && name != "voice")
		throw Error(R"(there is no group of sounds {}; use "effects", "music" or "voice")", Quote(name));
	return name == "effects" ? SoundGroup::Effects : name == "music" ? SoundGroup::Music : SoundGroup::Voice;
}

/// Changes the settings that `given` has. A number stands for the volume.
void ReadSoundSettings(const ScriptValue& given, SoundSettings& settings)
{
	if (!given.IsObject())
	{
		settings.volume = FromScript<std::optional<float>>(given, "the volume").value_or(settings.volume);
		return;
	}
	const std::vector<std::string> known{
		"volume", "pitch", "loop", "paused", "group", "position", "near", "far", "fade"};
	for (const std::string& key : given.Keys())
		if (std::ranges::count(known, key) == 0)
			throw Error("a sound has no setting {}{}", Quote(key), Suggest(key, known));
	settings.volume = ReadSoundField<float>(given, "volume").value_or(settings.volume);
	settings.pitch = ReadSoundField<float>(given, "pitch").value_or(settings.pitch);
	settings.loops = ReadSoundField<bool>(given, "loop").value_or(settings.loops);
	settings.isPaused = ReadSoundField<bool>(given, "paused").value_or(settings.isPaused);
	if (const std::optional<std::string> group = ReadSoundField<std::string>(given, "group"))
		settings.group = ParseSoundGroup(*group);
	if (const ScriptValue position = given.Get("position"); position.IsTruthy())
		settings.position = ReadSoundPoint(position);
	const std::optional<float> near = ReadSoundField<float>(given, "near");
	settings.near = near.value_or(settings.near);
	settings.far = ReadSoundField<float>(given, "far").value_or(near ? 10 * *near : settings.far);
	if (!near && settings.far <= settings.near)
		settings.near = settings.far / 10;
	if (!(settings.near >= 0 && settings.far > settings.near))
		throw Error("a sound's far must be greater than its near, which must not be negative");
}

} // namespace

void DefineSoundApi(Realm& realm, Audio* audio)
{
	const ScriptValue sound = DefineApiObject(realm, "Sound",
		{"Plays the mods' sounds and music. Each playing has an id, which is ignored once it has ended. Times are in "
		 "seconds.",
			SoundTypes});
	DefineApi(realm, sound, "Play",
		{"(path: string, settings?: number | SoundSettings & { fade?: number }): number",
			"Plays a sound, and returns its id. A number as the settings is the volume, and `fade` is the time in "
			"which it rises from silence. A missing or broken file gives a beep and one warning."},
		[audio](const std::string& path, const ScriptValue& given) {
			SoundSettings settings;
			ReadSoundSettings(given, settings);
			return audio->Play(path, settings, given.IsObject() ? ReadSoundField<float>(given, "fade").value_or(0) : 0);
		});
	DefineApi(realm, sound, "PlayMusic",
		{"(path?: string, fade?: number): number",
			"Plays music in a loop, unless it is playing already, and returns its id. It replaces the last call's music, "
			"with a cross-fade of that length. With no path, stops the music."},
		[audio](const std::optional<std::string>& path, std::optional<float> fade) {
			return audio->PlayMusic(path.value_or(""), fade.value_or(0));
		});
	DefineApi(realm, sound, "Set",
		{"(id: number, settings: SoundSettings): void",
			"Changes the given settings of a playing sound. Only one that began with a `position` can be moved."},
		[audio](SoundId id, const ScriptValue& given) {
			audio->mixer.Change(id, [&](SoundSettings& settings) { ReadSoundSettings(given, settings); });
		});
	DefineApi(realm, sound, "Fade",
		{"(id: number, volume: number, seconds: number): void", "Takes a sound's volume to another, evenly."},
		[audio](SoundId id, float volume, float seconds) { audio->mixer.Fade(id, volume, seconds); });
	DefineApi(realm, sound, "Stop", {"(id: number, fade?: number): void", "Ends a sound, at once or after fading out."},
		[audio](SoundId id, std::optional<float> fade) { audio->mixer.Stop(id, fade.value_or(0)); });
	DefineApi(realm, sound, "IsPlaying",
		{"(id: number): boolean", "Whether a sound has yet to end. One that is paused or fading out counts."},
		[audio](SoundId id) { return audio->mixer.IsPlaying(id); });
	DefineApi(realm, sound, "SetListener",
		{"(position: SoundPoint, right?: SoundPoint): void",
			"Says where sounds with a `position` are heard from. `right` is the direction on the ground of the "
			"screen's right side, `{ x: 1 }` by default."},
		[audio](const ScriptValue& position, const ScriptValue& right) {
			audio->mixer.SetListener(
				ReadSoundPoint(position), right.IsUndefined() ? SoundPoint{1, 0, 0} : ReadSoundPoint(right));
		});
}

} // namespace maniple
