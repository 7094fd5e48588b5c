#include "presentation/audio/Audio.h"

#include <utility>

namespace maniple
{
namespace
{

std::shared_ptr<const SoundFile> MakeBeep()
{
	std::vector<float> samples(Mixer::Rate / 20);
	for (std::size_t i = 0; i < samples.size(); ++i)
		samples[i] = i / 54 % 2 == 0 ? 0.05F : -0.05F;
	return std::make_shared<SoundFile>(std::move(samples), Mixer::Rate);
}

} // namespace

Audio::Audio(const Log& log) :
	beep(MakeBeep()), sounds([](std::string_view bytes) { return std::make_shared<SoundFile>(bytes); }, nullptr, log)
{
	if (!OpenDevice())
	{
		log.Note("there is no sound device, so the game is silent");
		SDL_QuitSubSystem(SDL_INIT_AUDIO);
		SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
		if (!OpenDevice())
			throw Error("cannot start the sound: {}", SDL_GetError());
	}
	SDL_PauseAudioDevice(device, 0);
}

bool Audio::OpenDevice()
{
	SDL_AudioSpec format{.freq = Mixer::Rate, .format = AUDIO_F32SYS, .channels = 2, .samples = 1024};
	format.userdata = &mixer;
	format.callback = [](void* source, Uint8* out, int bytes) {
		static_cast<Mixer*>(source)->Render(
			{reinterpret_cast<float*>(out), static_cast<std::size_t>(bytes) / sizeof(float)});
	};
	if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
		device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
	return device != 0;
}

void Audio::SetFiles(const std::optional<FileSystem>& files)
{
	sounds.SetFiles(files);
	if (!files)
	{
		PlayMusic("");
		mixer.StopIf([](SoundId, const SoundSettings&) { return true; });
		mixer.SetListener({}, {1, 0, 0});
	}
	else if (!musicPath.empty() && sounds.Get(musicPath) != musicFile)
		PlayMusic(std::exchange(musicPath, ""));
}

SoundId Audio::Play(const std::string& path, SoundSettings settings, float fadeSeconds)
{
	const SharedSound& file = sounds.Get(path);
	settings.loops = settings.loops && file;
	return mixer.Play(file ? file : beep, settings, file ? fadeSeconds : 0);
}

SoundId Audio::PlayMusic(const std::string& path, float fadeSeconds)
{
	if (std::exchange(musicPath, path) == path && (!musicFile || mixer.IsPlaying(music)))
		return music;
	mixer.Stop(music, fadeSeconds);
	musicFile = path.empty() ? nullptr : sounds.Get(path);
	return music = musicFile ? mixer.Play(musicFile, {.loops = true, .group = SoundGroup::Music}, fadeSeconds) : 0;
}

void Audio::StopEndlessSounds(SoundId end)
{
	mixer.StopIf([&](SoundId id, const SoundSettings& settings) {
		return id < end && id != music && (settings.loops || settings.isPaused);
	});
}

} // namespace maniple
