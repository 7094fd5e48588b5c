#pragma once

#include "presentation/AssetCache.h"
#include "presentation/Sdl.h"
#include "script/Realm.h"

#include <SDL_mixer.h>

namespace maniple
{

/// Sounds and music. With no sound device, they are still decoded, and play into nothing.
class Audio
{
public:
	explicit Audio(const Log& log);

	/// Defines the global `Sound`.
	void DefineApi(Realm& realm);

	void SetFiles(const std::optional<FileSystem>& files);

	/// Each from 0 to 1.
	void SetVolumes(double sound, double music);

	/// It loops. An empty path stops it.
	void PlayMusic(const std::string& path);

private:
	struct Device
	{
		explicit Device(const Log& log);
		Device(const Device&) = delete;
		Device& operator=(const Device&) = delete;
		~Device() { Mix_CloseAudio(); }
	};

	using Chunk = std::unique_ptr<Mix_Chunk, Releaser<&Mix_FreeChunk>>;
	using Music = std::unique_ptr<Mix_Music, Releaser<&Mix_FreeMusic>>;

	void Play(const std::string& path, double volume);

	Device device;
	std::vector<Sint16> beepSamples;
	Chunk beep; ///< The placeholder.
	AssetCache<Chunk> sounds;
	AssetCache<Music> tunes;
	std::string playing;
	double soundVolume = 1;
};

} // namespace maniple
