#pragma once

#include "presentation/AssetCache.h"
#include "presentation/Sdl.h"
#include "presentation/audio/Mixer.h"

namespace maniple
{

/// Plays the mods' sounds and music on the sound device. With none, they still play in silence, so that scripts see
/// them end and broken files are reported.
class Audio
{
public:
	explicit Audio(const Log& log);
	Audio(const Audio&) = delete;
	Audio& operator=(const Audio&) = delete;
	~Audio() { SDL_CloseAudioDevice(device); }

	/// Switches to other files, and restarts the music if its file has changed. With none, all sounds stop.
	void SetFiles(const std::optional<FileSystem>& files);

	/// A missing or broken file gives one short beep.
	SoundId Play(const std::string& path, SoundSettings settings, float fadeSeconds);

	/// Plays music in a loop, in place of that of the last call. An empty path stops the music, and gives 0.
	SoundId PlayMusic(const std::string& path, float fadeSeconds = 0);

	/// For when the scripts that could have stopped them are gone: stops the looping and the paused sounds with an id
	/// below `end`, apart from that of `PlayMusic`.
	void StopEndlessSounds(SoundId end);

	Mixer mixer;

private:
	using SharedSound = std::shared_ptr<const SoundFile>;

	bool OpenDevice();

	const SharedSound beep;
	AssetCache<SharedSound> sounds;
	std::string musicPath;
	SharedSound musicFile;
	SoundId music = 0;
	SDL_AudioDeviceID device = 0;
};

} // namespace maniple
