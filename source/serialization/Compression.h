#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace maniple
{

/// One zstd frame. What the bytes share with `base` takes almost no room, and `Decompress` then needs that same base.
std::string Compress(std::string_view bytes, std::string_view base = {});

/// Throws `DamagedData` if the bytes are not one whole frame, or hold more than `maxSize`.
std::string Decompress(std::string_view frame, std::string_view base = {}, std::size_t maxSize = SIZE_MAX);

} // namespace maniple
