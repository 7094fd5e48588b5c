#pragma once

#include "components/tiles/TiledDocument.h"

namespace maniple
{

/// Decodes the `data` of a tile layer, or of one of its chunks, in any of Tiled's encodings. `layer` says which it is.
/// Throws unless there are `count` cells; no more than those are ever unpacked.
std::vector<std::uint32_t> DecodeTiledCells(const TiledNode& layer, const TiledNode& holder, std::size_t count);

} // namespace maniple
