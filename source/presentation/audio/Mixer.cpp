#include "presentation/audio/Mixer.h"

#include "presentation/Sdl.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <algorithm>
#include <cmath>

namespace maniple
{

/// OpenAL on its loopback device, which mixes on request and opens no sound card.
class Mixer::Context
{
public:
	Context()
	{
		// As it starts, OpenAL would connect to each sound server that it knows.
		SDL_setenv("ALSOFT_DRIVERS", "null", 1);
		device.reset(alcLoopbackOpenDeviceSOFT(nullptr));
		// The limiter turns a din down, which the device would clip.
		const std::array<ALCint, 11> format{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
			ALC_FLOAT_SOFT, ALC_FREQUENCY, Rate, ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
		handle = device ? alcCreateContext(device.get(), format.data()) : nullptr;
		if (!handle)
			throw Error("cannot start OpenAL Soft, which mixes the sound");
		alcMakeContextCurrent(handle);
		alDistanceModel(AL_LINEAR_DISTANCE_CLAMPED);
	}
	Context(const Context&) = delete;
	Context& operator=(const Context&) = delete;
	~Context()
	{
		alcMakeContextCurrent(nullptr);
		alcDestroyContext(handle);
	}

	std::unique_ptr<ALCdevice, SdlDeleter<&alcCloseDevice>> device;

private:
	ALCcontext* handle = nullptr;
};

/// One sound as it plays: an OpenAL source, and the queue of buffers that feeds it.
class Mixer::Playing
{
public:
	Playing(SoundId given, SoundReader opened, const SoundSettings& chosen, float fadeSeconds) :
		id(given), settings(chosen), reader(std::move(opened)), channels(chosen.position ? 1 : 2)
	{
		alGenSources(1, &source);
		alGenBuffers(static_cast<ALsizei>(buffers.size()), buffers.data());
		unqueued.assign(buffers.begin(), buffers.end());
		alSourcei(source, AL_DIRECT_CHANNELS_SOFT, !settings.position);
		FadeTo(settings.volume, fadeSeconds);
	}
	Playing(const Playing&) = delete;
	Playing& operator=(const Playing&) = delete;
	~Playing()
	{
		alDeleteSources(1, &source);
		alDeleteBuffers(static_cast<ALsizei>(buffers.size()), buffers.data());
	}

	void FadeTo(float volume, float seconds)
	{
		if (isStopping)
			return;
		settings.volume = volume;
		fadeLeft = seconds;
	}

	void Stop(float seconds)
	{
		fadeLeft = isStopping ? std::min(fadeLeft, seconds) : seconds;
		settings.volume = 0;
		isStopping = true;
	}

	/// Whether only the last block is left, in which OpenAL takes it down to silence with no click.
	bool IsSilenced() const { return isStopping && (fadeLeft <= 0 || settings.isPaused); }

	/// Readies the source for a block of that length.
	void Prepare(float seconds, float groupVolume)
	{
		if (!settings.isPaused)
		{
			level = fadeLeft > seconds ? std::lerp(level, settings.volume, seconds / fadeLeft) : settings.volume;
			fadeLeft -= seconds;
		}
		alSourcef(source, AL_GAIN, std::clamp(level, 0.F, 1.F) * groupVolume);
		alSourcef(source, AL_PITCH, std::clamp(settings.pitch, 1 / MaxPitch, MaxPitch));
		if (settings.position)
		{
			alSourcefv(source, AL_POSITION, settings.position->data());
			alSourcef(source, AL_REFERENCE_DISTANCE, settings.near);
			alSourcef(source, AL_MAX_DISTANCE, settings.far);
			// A sound just beside the listener would otherwise be in one ear alone.
			alSourcef(source, AL_SOURCE_RADIUS, settings.near);
		}
		Refill();
		if (settings.isPaused)
			alSourcePause(source);
		else if (Get(AL_SOURCE_STATE) != AL_PLAYING)
			alSourcePlay(source);
	}

	bool HasEnded() const { return IsSilenced() || Get(AL_SOURCE_STATE) == AL_STOPPED; }

	const SoundId id;
	SoundSettings settings;

private:
	ALint Get(ALenum property) const
	{
		ALint value = 0;
		alGetSourcei(source, property, &value);
		return value;
	}

	void Refill()
	{
		for (ALint played = Get(AL_BUFFERS_PROCESSED); played > 0; --played)
			alSourceUnqueueBuffers(source, 1, &unqueued.emplace_back());
		for (; !unqueued.empty(); unqueued.pop_back())
		{
			// 25 ms each, so the queue outlasts a block at the highest pitch.
			samples.resize(static_cast<std::size_t>(reader.GetRate() / 40) * channels);
			std::size_t filled = reader.Read(samples, channels);
			for (std::size_t read = 1; settings.loops && filled < samples.size() && read > 0; filled += read)
			{
				reader.Rewind();
				read = reader.Read(std::span(samples).subspan(filled), channels);
			}
			if (filled == 0)
				return;
			alBufferData(unqueued.back(), channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
				static_cast<ALsizei>(filled * sizeof(std::int16_t)), reader.GetRate());
			alSourceQueueBuffers(source, 1, &unqueued.back());
		}
	}

	SoundReader reader;
	const std::size_t channels; ///< OpenAL places only mono sounds.
	ALuint source = 0;
	std::array<ALuint, 4> buffers{};
	std::vector<ALuint> unqueued;
	std::vector<std::int16_t> samples;
	float level = 0; ///< The volume now, on its way to that of the settings.
	float fadeLeft = 0; ///< Seconds.
	bool isStopping = false;
};

Mixer::Mixer() : context(std::make_unique<Context>()) {}
Mixer::~Mixer() = default;

Mixer::Playing* Mixer::Find(SoundId id)
{
	const auto found = std::ranges::find(playing, id, &Playing::id);
	return found == playing.end() ? nullptr : &*found;
}

float Mixer::GetLoudness(const SoundSettings& settings) const
{
	if (!settings.position)
		return settings.volume;
	const auto [x, y, z] = *settings.position;
	const float distance = std::hypot(x - listener[0], y - listener[1], z - listener[2]);
	return settings.volume * std::fmin(std::fmax((settings.far - distance) / (settings.far - settings.near), 0.F), 1.F);
}

bool Mixer::MakeRoomFor(const SoundSettings& settings)
{
	// A loop, music or speech that is cut off is missed far more than one clash in a battle.
	const auto importance = [&](const SoundSettings& each) {
		return std::pair(each.loops || each.group != SoundGroup::Effects, GetLoudness(each));
	};
	if (playing.size() < MaxPlaying)
		return true;
	const auto least = std::ranges::min_element(playing, {},
		[&](const Playing& each) { return each.IsSilenced() ? std::pair(false, -1.F) : importance(each.settings); });
	if (!least->IsSilenced() && importance(least->settings) >= importance(settings))
		return false;
	playing.erase(least);
	return true;
}

SoundId Mixer::Play(std::shared_ptr<const SoundFile> file, const SoundSettings& settings, float fadeSeconds)
{
	const std::scoped_lock lock(mutex);
	if (MakeRoomFor(settings))
		playing.emplace_back(nextId, SoundReader(std::move(file)), settings, fadeSeconds);
	return nextId++;
}

void Mixer::Change(SoundId id, const std::function<void(SoundSettings&)>& change)
{
	// `change` may run a script, so it gets a copy, and runs with no lock.
	std::unique_lock lock(mutex);
	if (!Find(id))
		return;
	const SoundSettings before = Find(id)->settings;
	SoundSettings after = before;
	lock.unlock();
	change(after);
	if (after.position.has_value() != before.position.has_value())
		throw Error("this sound began with no position; give it one when it is played");
	lock.lock();
	if (Playing* sound = Find(id))
	{
		const float volume = std::exchange(after.volume, sound->settings.volume);
		sound->settings = after;
		if (volume != before.volume)
			sound->FadeTo(volume, 0);
	}
}

void Mixer::Fade(SoundId id, float volume, float seconds)
{
	const std::scoped_lock lock(mutex);
	if (Playing* sound = Find(id))
		sound->FadeTo(volume, seconds);
}

void Mixer::Stop(SoundId id, float fadeSeconds)
{
	StopIf([id](SoundId each, const SoundSettings&) { return each == id; }, fadeSeconds);
}

void Mixer::StopIf(const std::function<bool(SoundId, const SoundSettings&)>& test, float fadeSeconds)
{
	const std::scoped_lock lock(mutex);
	for (Playing& sound : playing)
		if (test(sound.id, sound.settings))
			sound.Stop(fadeSeconds);
}

bool Mixer::IsPlaying(SoundId id) const
{
	const std::scoped_lock lock(mutex);
	return std::ranges::any_of(playing, [id](const Playing& sound) { return sound.id == id && !sound.IsSilenced(); });
}

SoundId Mixer::GetNextId() const
{
	const std::scoped_lock lock(mutex);
	return nextId;
}

void Mixer::SetGroupVolume(SoundGroup group, float volume)
{
	const std::scoped_lock lock(mutex);
	groupVolumes.at(static_cast<std::size_t>(group)) = std::clamp(volume, 0.F, 1.F);
}

void Mixer::SetListener(const SoundPoint& position, const SoundPoint& right)
{
	const std::scoped_lock lock(mutex);
	listener = position;
	alListenerfv(AL_POSITION, position.data());
	// OpenAL takes the directions ahead and up, whose cross product is to the right.
	const float angle = std::atan2(right[2], right[0]);
	const std::array<float, 6> orientation{std::sin(angle), 0, -std::cos(angle), 0, 1, 0};
	alListenerfv(AL_ORIENTATION, orientation.data());
}

void Mixer::Render(std::span<float> out)
{
	constexpr std::size_t BlockFrames = 256;
	while (out.size() >= 2)
	{
		const std::scoped_lock lock(mutex);
		const std::size_t frames = std::min(out.size() / 2, BlockFrames);
		for (Playing& sound : playing)
			sound.Prepare(
				static_cast<float>(frames) / Rate, groupVolumes.at(static_cast<std::size_t>(sound.settings.group)));
		alcRenderSamplesSOFT(context->device.get(), out.data(), static_cast<ALCsizei>(frames));
		playing.remove_if([](const Playing& sound) { return sound.HasEnded(); });
		out = out.subspan(2 * frames);
	}
}

} // namespace maniple
