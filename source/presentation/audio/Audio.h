#pragma once

#include "presentation/AssetCache.h"
#include "presentation/Sdl.h"

#include <SDL_mixer.h>

namespace maniple
{

/// Sounds and music. With no sound device, files are still decoded, so that broken ones are reported.
class Audio
{
public:
	explicit Audio(const Log& log);

	/// Switches to other files, and restarts the music if its file has changed. With none, the music stops.
	void SetFiles(const std::optional<FileSystem>& files);

	/// Volumes run from 0 to 1.
	void SetVolumes(double sound, double music);

	/// Plays a sound once, unless all channels are busy.
	void Play(const std::string& path, double volume);

	/// Plays music in a loop. An empty path stops the music.
	void PlayMusic(const std::string& path);

private:
	/// Keeps the mixer open for as long as any sound lives.
	struct Device
	{
		explicit Device(const Log& log);
		Device(const Device&) = delete;
		Device& operator=(const Device&) = delete;
		~Device() { Mix_CloseAudio(); }
	};

	using Chunk = std::unique_ptr<Mix_Chunk, SdlDeleter<&Mix_FreeChunk>>;
	using Music = std::unique_ptr<Mix_Music, SdlDeleter<&Mix_FreeMusic>>;

	Device device;
	std::vector<Sint16> beepSamples;
	Chunk beep; ///< Played in place of a missing or broken sound.
	AssetCache<Chunk> sounds;
	AssetCache<Music> tracks;
	std::string playing; ///< The path of the music.
	double soundVolume = 1;
};

} // namespace maniple
