#include "serialization/Compression.h"

#include "serialization/Bytes.h"

#include <zstd.h>

namespace maniple
{
namespace
{

constexpr int Level = 3;

/// A frame states its own size. This bounds what a false statement can make us allocate.
constexpr std::uint64_t LargestContent = 0x7FFF'FFFF;

} // namespace

std::string Compress(std::string_view bytes)
{
	if (bytes.size() > LargestContent)
		throw Error("the state is larger than 2 GiB, which a save cannot hold");
	std::string frame(ZSTD_compressBound(bytes.size()), '\0');
	const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), Level);
	if (ZSTD_isError(size))
		throw Error("cannot compress: {}", ZSTD_getErrorName(size));
	frame.resize(size);
	return frame;
}

std::string Decompress(std::string_view frame)
{
	const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
	if (size > LargestContent)
		throw DamagedData("its compressed part has no valid size");
	std::string bytes(size, '\0');
	if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
		throw DamagedData("its compressed part cannot be unpacked");
	return bytes;
}

} // namespace maniple
