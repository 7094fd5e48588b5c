#include "presentation/audio/Audio.h"

#include <algorithm>
#include <utility>

namespace maniple
{
namespace
{

constexpr int SampleRate = 44100;

bool OpenDevice()
{
	return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
		Mix_OpenAudioDevice(SampleRate, AUDIO_S16SYS, 2, 1024, nullptr, 0) == 0;
}

int ToMixer(double volume)
{
	return static_cast<int>(std::clamp(volume, 0.0, 1.0) * MIX_MAX_VOLUME);
}

} // namespace

Audio::Device::Device(const Log& log)
{
	if (!OpenDevice())
	{
		log.Note("there is no sound device, so the game is silent");
		SDL_QuitSubSystem(SDL_INIT_AUDIO);
		SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
		if (!OpenDevice())
			throw Error("cannot start the mixer: {}", SDL_GetError());
	}
	Mix_AllocateChannels(32);
}

Audio::Audio(const Log& log) :
	device(log), beepSamples(SampleRate / 10),
	sounds([](std::string_view bytes) { return Chunk(Mix_LoadWAV_RW(ReadFrom(bytes), 1)); }, &SDL_GetError, log),
	tracks([](std::string_view bytes) { return Music(Mix_LoadMUS_RW(ReadFrom(bytes), 1)); }, &SDL_GetError, log)
{
	for (std::size_t i = 0; i < beepSamples.size(); ++i)
		beepSamples[i] = static_cast<Sint16>(i / 100 % 2 == 0 ? 1500 : -1500);
	beep.reset(Mix_QuickLoad_RAW(
		reinterpret_cast<Uint8*>(beepSamples.data()), static_cast<Uint32>(beepSamples.size() * sizeof(Sint16))));
}

void Audio::SetFiles(const std::optional<FileSystem>& files)
{
	sounds.SetFiles(files);
	if (!files)
		PlayMusic("");
	if (tracks.SetFiles(files))
		PlayMusic(std::exchange(playing, ""));
}

void Audio::SetVolumes(double sound, double music)
{
	soundVolume = sound;
	Mix_VolumeMusic(ToMixer(music));
}

void Audio::Play(const std::string& path, double volume)
{
	const Chunk& chunk = sounds.Get(path);
	if (const int channel = Mix_GroupAvailable(-1); channel >= 0)
	{
		Mix_Volume(channel, ToMixer(volume * soundVolume));
		Mix_PlayChannel(channel, chunk ? chunk.get() : beep.get(), 0);
	}
}

void Audio::PlayMusic(const std::string& path)
{
	if (std::exchange(playing, path) == path)
		return;
	Mix_HaltMusic();
	if (Mix_Music* track = path.empty() ? nullptr : tracks.Get(path).get())
		Mix_PlayMusic(track, -1);
}

} // namespace maniple
