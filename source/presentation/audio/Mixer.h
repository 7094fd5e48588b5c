#pragma once

#include "presentation/audio/SoundFile.h"

#include <array>
#include <functional>
#include <list>
#include <mutex>
#include <optional>

namespace maniple
{

/// The player has a volume for each.
enum class SoundGroup
{
	Effects,
	Music,
	Voice
};

/// Names one playing of a sound. None is used twice.
using SoundId = std::uint32_t;

/// A place or a direction in the world, as x, y and z. Y is up.
using SoundPoint = std::array<float, 3>;

struct SoundSettings
{
	float volume = 1; ///< From 0 to 1.
	float pitch = 1; ///< Also the speed.
	bool loops = false;
	bool isPaused = false;
	SoundGroup group = SoundGroup::Effects;
	std::optional<SoundPoint> position; ///< Without one, the sound is heard as it was recorded.
	float near = 20; ///< Up to this distance from the listener, it has its full volume.
	float far = 200; ///< From this distance on, it is silent.
};

/// Mixes the sounds that are playing into stereo samples, with OpenAL Soft. It has no device and no clock: time passes
/// in `Render`. Any thread may call it. An id of a sound that has ended is ignored.
class Mixer
{
public:
	static constexpr int Rate = 48'000;
	static constexpr std::size_t MaxPlaying = 64;
	static constexpr float MaxPitch = 8; ///< The least is its inverse.

	Mixer();
	~Mixer();

	/// If too many are playing, the quietest effect ends, which may be this one.
	SoundId Play(std::shared_ptr<const SoundFile> file, const SoundSettings& settings, float fadeSeconds = 0);

	/// Lets `change` alter a sound's settings. A new volume ends a fade. Throws if it gives a position to a sound that
	/// began without one.
	void Change(SoundId id, const std::function<void(SoundSettings&)>& change);

	void Fade(SoundId id, float volume, float seconds);
	void Stop(SoundId id, float fadeSeconds = 0);

	/// Stops each sound for which `test` is true.
	void StopIf(const std::function<bool(SoundId, const SoundSettings&)>& test, float fadeSeconds = 0);

	/// True also while it is paused or fading out.
	bool IsPlaying(SoundId id) const;

	/// Every sound so far has a lower id.
	SoundId GetNextId() const;

	void SetGroupVolume(SoundGroup group, float volume);

	/// `right` is the direction of the listener's right ear. Only its x and z count.
	void SetListener(const SoundPoint& position, const SoundPoint& right);

	/// Gives the next samples, left and right in turn.
	void Render(std::span<float> out);

private:
	class Context;
	class Playing;

	Playing* Find(SoundId id);

	/// From 0 to 1, without the player's volumes.
	float GetLoudness(const SoundSettings& settings) const;
	bool MakeRoomFor(const SoundSettings& settings);

	mutable std::mutex mutex;
	std::unique_ptr<Context> context;
	std::list<Playing> playing;
	std::array<float, 3> groupVolumes{1, 1, 1};
	SoundPoint listener{};
	SoundId nextId = 1;
};

} // namespace maniple
