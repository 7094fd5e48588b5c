#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace maniple
{

/// A sound in any format that libsndfile reads. A short one is decoded once, and a long one as it plays.
class SoundFile
{
public:
	/// Throws for bytes that are no sound, or a sound beyond the limits.
	explicit SoundFile(std::string_view encoded);

	/// A mono sound with samples from -1 to 1.
	SoundFile(std::vector<float> mono, int framesPerSecond);

	/// Frames per second.
	int GetRate() const { return rate; }

private:
	friend class SoundReader;

	std::string bytes; ///< Empty if the sound is in `samples`.
	std::vector<float> samples; ///< Interleaved.
	std::size_t channels = 1;
	int rate = 0;
};

class SoundDecoder;

/// One playing's place in a `SoundFile`.
class SoundReader
{
public:
	explicit SoundReader(std::shared_ptr<const SoundFile> sound);
	SoundReader(SoundReader&&) noexcept;
	~SoundReader();

	/// Fills `out` with frames of 1 or 2 channels, whatever the file has. Returns the number of samples, which is less
	/// than asked for only at the end.
	std::size_t Read(std::span<std::int16_t> out, std::size_t outChannels);
	void Rewind();

	int GetRate() const { return file->rate; }

private:
	std::span<const float> ReadFrames(std::size_t count);

	std::shared_ptr<const SoundFile> file;
	std::unique_ptr<SoundDecoder> decoder; ///< Null for a sound that is decoded already.
	std::vector<float> decoded;
	std::size_t next = 0; ///< Into the file's `samples`.
};

} // namespace maniple
