#include "presentation/audio/SoundFile.h"

#include "core/Error.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sndfile.h>

namespace maniple
{

/// libsndfile, on bytes in memory that must outlive it.
class SoundDecoder
{
public:
	explicit SoundDecoder(std::string_view encoded) : bytes(encoded)
	{
		SF_VIRTUAL_IO io{&GetLength, &Seek, &ReadBytes, nullptr, &Tell};
		handle = sf_open_virtual(&io, SFM_READ, &info, this);
		if (!handle)
			throw Error("it is no whole WAV, Ogg, FLAC or MP3 file");
	}
	SoundDecoder(const SoundDecoder&) = delete;
	SoundDecoder& operator=(const SoundDecoder&) = delete;
	~SoundDecoder() { sf_close(handle); }

	/// Replaces `samples` with up to that many frames.
	void Read(std::vector<float>& samples, std::size_t frames)
	{
		const auto channels = static_cast<std::size_t>(info.channels);
		samples.resize(frames * channels);
		const sf_count_t read = sf_readf_float(handle, samples.data(), static_cast<sf_count_t>(frames));
		samples.resize(static_cast<std::size_t>(std::max<sf_count_t>(read, 0)) * channels);
	}

	void Rewind() { sf_seek(handle, 0, SF_SEEK_SET); }

	SF_INFO info{};

private:
	static SoundDecoder& Of(void* self) { return *static_cast<SoundDecoder*>(self); }
	static sf_count_t GetLength(void* self) { return std::ssize(Of(self).bytes); }
	static sf_count_t Tell(void* self) { return Of(self).place; }

	static sf_count_t Seek(sf_count_t offset, int whence, void* self)
	{
		const sf_count_t from = whence == SF_SEEK_CUR ? Tell(self) : whence == SF_SEEK_END ? GetLength(self) : 0;
		return Of(self).place = from + std::clamp(offset, -from, GetLength(self) - from);
	}

	static sf_count_t ReadBytes(void* out, sf_count_t count, void* self)
	{
		const std::size_t copied = Of(self).bytes.copy(
			static_cast<char*>(out), static_cast<std::size_t>(count), static_cast<std::size_t>(Tell(self)));
		Of(self).place += static_cast<sf_count_t>(copied);
		return static_cast<sf_count_t>(copied);
	}

	std::string_view bytes;
	sf_count_t place = 0;
	SNDFILE* handle = nullptr;
};

SoundFile::SoundFile(std::string_view encoded)
{
	constexpr int MaxChannels = 8;
	constexpr int MinRate = 1000;
	constexpr int MaxRate = 192'000;
	// About five seconds of stereo. It bounds what a small file can unpack to.
	constexpr std::size_t MaxDecodedSamples = 1 << 19;

	SoundDecoder decoder(encoded);
	rate = decoder.info.samplerate;
	if (decoder.info.channels > MaxChannels)
		throw Error("it has {} channels, and the limit is {}", decoder.info.channels, MaxChannels);
	if (rate < MinRate || rate > MaxRate)
		throw Error("it has {} samples a second, and must have {} to {}", rate, MinRate, MaxRate);
	channels = static_cast<std::size_t>(decoder.info.channels);
	const bool isShort = static_cast<std::uint64_t>(decoder.info.frames) <= MaxDecodedSamples / channels;
	decoder.Read(samples, isShort ? static_cast<std::size_t>(decoder.info.frames) : 1);
	if (samples.empty())
		throw Error("it holds no sound");
	if (!isShort)
		bytes = encoded;
}

SoundFile::SoundFile(std::vector<float> mono, int framesPerSecond) : samples(std::move(mono)), rate(framesPerSecond) {}

SoundReader::SoundReader(std::shared_ptr<const SoundFile> sound) :
	file(std::move(sound)), decoder(file->bytes.empty() ? nullptr : std::make_unique<SoundDecoder>(file->bytes))
{
}

SoundReader::SoundReader(SoundReader&&) noexcept = default;
SoundReader::~SoundReader() = default;

std::span<const float> SoundReader::ReadFrames(std::size_t count)
{
	if (decoder)
	{
		decoder->Read(decoded, count);
		return decoded;
	}
	const std::span<const float> rest = std::span(file->samples).subspan(next);
	const std::size_t taken = std::min(rest.size(), count * file->channels);
	next += taken;
	return rest.first(taken);
}

std::size_t SoundReader::Read(std::span<std::int16_t> out, std::size_t outChannels)
{
	// Unlike clamp, fmin and fmax also replace NaN.
	const auto toInteger = [](float sample) {
		return static_cast<std::int16_t>(std::fmin(std::fmax(sample, -1.F), 1.F) * INT16_MAX);
	};
	const std::size_t channels = file->channels;
	std::size_t written = 0;
	for (std::span<const float> in = ReadFrames(out.size() / outChannels); !in.empty(); in = in.subspan(channels))
	{
		const std::span<const float> frame = in.first(channels);
		const float mean = std::accumulate(frame.begin(), frame.end(), 0.F) / static_cast<float>(channels);
		for (std::size_t channel = 0; channel < outChannels; ++channel)
			out[written++] = toInteger(channels == outChannels ? frame[channel] : mean);
	}
	return written;
}

void SoundReader::Rewind()
{
	next = 0;
	if (decoder)
		decoder->Rewind();
}

} // namespace maniple
