#include "serialization/Compression.h"

#include "serialization/Bytes.h"

#include <algorithm>
#include <memory>
#include <zstd.h>

namespace maniple
{
namespace
{

constexpr int Level = 3;
constexpr int LevelWithBase = 7;

/// How far back a match may lie, as a power of two. 32-bit builds of zstd go no higher.
constexpr int MinWindowLog = 20;
constexpr int MaxWindowLog = 30;

constexpr std::uint64_t Growth = 16;
constexpr std::uint64_t MaxContentBytes = 0x7FFF'FFFF;

} // namespace

std::string Compress(std::string_view bytes, std::string_view base)
{
	if (bytes.size() > MaxContentBytes)
		throw Error("the state is larger than 2 GiB, which a save cannot hold");
	const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
	if (!context)
		throw std::bad_alloc();
	ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, base.empty() ? Level : LevelWithBase);
	if (!base.empty())
	{
		ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog,
			std::clamp(static_cast<int>(std::bit_width(base.size())) + 1, MinWindowLog, MaxWindowLog));
		ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
		ZSTD_CCtx_refPrefix(context.get(), base.data(), base.size());
	}
	std::string frame(ZSTD_compressBound(bytes.size()), '\0');
	const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
	if (ZSTD_isError(size))
		throw Error("cannot compress: {}", ZSTD_getErrorName(size));
	frame.resize(size);
	return frame;
}

std::string Decompress(std::string_view frame, std::string_view base, std::size_t maxSize)
{
	const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
	if (size > MaxContentBytes || size > maxSize)
		throw DamagedData("its compressed part has no valid size");
	const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
	if (!context)
		throw std::bad_alloc();
	if (!base.empty())
	{
		ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, MaxWindowLog);
		ZSTD_DCtx_refPrefix(context.get(), base.data(), base.size());
	}
	// The stated size may be false, so room grows only as it is filled.
	std::string bytes;
	ZSTD_inBuffer in{frame.data(), frame.size(), 0};
	ZSTD_outBuffer out{};
	std::size_t wanted = 0;
	do
	{
		bytes.resize(std::min<std::uint64_t>(size, std::max({bytes.size(), frame.size(), base.size()}) * Growth));
		out = {bytes.data(), bytes.size(), out.pos};
		wanted = ZSTD_decompressStream(context.get(), &out, &in);
	}
	while (wanted != 0 && !ZSTD_isError(wanted) && out.pos == out.size && out.size < size);
	if (wanted != 0 || out.pos != size || in.pos != in.size)
		throw DamagedData("its compressed part cannot be unpacked");
	return bytes;
}

} // namespace maniple
