#pragma once

#include <string>
#include <string_view>

namespace maniple
{

/// One zstd frame.
std::string Compress(std::string_view bytes);

/// Throws `DamagedData` if the bytes are not one whole frame.
std::string Decompress(std::string_view frame);

} // namespace maniple
