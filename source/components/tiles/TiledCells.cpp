#include "components/tiles/TiledCells.h"

#include "core/Text.h"

#include <bit>
#include <charconv>
#include <cstring>
#include <sodium.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

namespace maniple
{
namespace
{

std::optional<std::string> DecodeTiledBase64(std::string_view text)
{
	std::string bytes(text.size() / 4 * 3 + 3, '\0');
	std::size_t size = 0;
	if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(),
			" \t\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
		return std::nullopt;
	bytes.resize(size);
	return bytes;
}

/// Unpacks zlib or gzip. Gives nothing if the data is damaged, or holds more than `limit` bytes.
std::optional<std::string> InflateCells(std::string_view packed, std::size_t limit)
{
	constexpr int EitherHeader = MAX_WBITS + 32;
	std::string bytes(limit, '\0');
	z_stream stream{};
	stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
	stream.avail_in = static_cast<uInt>(packed.size());
	stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
	stream.avail_out = static_cast<uInt>(limit);
	if (inflateInit2(&stream, EitherHeader) != Z_OK)
		throw std::bad_alloc();
	const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
	bytes.resize(stream.total_out);
	inflateEnd(&stream);
	return isWhole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> UnpackZstdCells(std::string_view packed, std::size_t limit)
{
	std::string bytes(limit, '\0');
	const std::size_t size = ZSTD_decompress(bytes.data(), limit, packed.data(), packed.size());
	if (ZSTD_isError(size))
		return std::nullopt;
	bytes.resize(size);
	return bytes;
}

std::vector<std::uint32_t> DecodeBinaryCells(
	const TiledNode& layer, const SourcePosition& where, std::string_view text, std::size_t count)
{
	static_assert(std::endian::native == std::endian::little);
	constexpr std::size_t CellBytes = sizeof(std::uint32_t);
	std::optional<std::string> bytes = DecodeTiledBase64(text);
	if (!bytes)
		throw Error(where, "these tiles are not in base64, as the layer says; save the map again from Tiled");
	if (layer.Choice("compression", {"none", "zlib", "gzip", "zstd"}) != 0)
		bytes = (layer.Text("compression") == "zstd" ? UnpackZstdCells : InflateCells)(*bytes, count * CellBytes);
	if (!bytes || bytes->size() % CellBytes != 0)
		throw Error(
			where, "these tiles are damaged, or more than the {} that fit; save the map again from Tiled", count);
	std::vector<std::uint32_t> cells(bytes->size() / CellBytes);
	if (!cells.empty())
		std::memcpy(cells.data(), bytes->data(), bytes->size());
	return cells;
}

std::vector<std::uint32_t> DecodeCsvCells(const SourcePosition& where, std::string_view text)
{
	std::vector<std::uint32_t> cells;
	for (text = Trim(text); !text.empty();)
	{
		const std::size_t comma = std::min(text.find(','), text.size());
		const std::string_view word = Trim(text.substr(0, comma));
		const char* end = word.data() + word.size();
		if (const std::from_chars_result result = std::from_chars(word.data(), end, cells.emplace_back());
			result.ec != std::errc() || result.ptr != end)
			throw Error(where, "tile {} of this layer is {}, and must be a whole number with a comma after it",
				cells.size(), Quote(word.substr(0, 20)));
		text.remove_prefix(std::min(comma + 1, text.size()));
	}
	return cells;
}

} // namespace

std::vector<std::uint32_t> DecodeTiledCells(const TiledNode& layer, const TiledNode& holder, std::size_t count)
{
	const json::value* data = holder.Find("data");
	const bool isBase64 = layer.Choice("encoding", {"csv", "base64"}) == 1;
	std::vector<std::uint32_t> cells;
	if (data && data->is_string())
		cells = isBase64 ? DecodeBinaryCells(layer, holder.Where(), data->get_string(), count)
						 : DecodeCsvCells(holder.Where(), data->get_string());
	else if (data && data->is_array())
		for (const json::value& number : data->get_array())
		{
			json::error_code wrong;
			cells.push_back(number.to_number<std::uint32_t>(wrong));
			if (wrong)
				throw Error(holder.Where(), "tile {} of this layer must be a whole number from 0 up", cells.size());
		}
	if (cells.size() != count)
		throw Error(holder.Where(),
			"there are {} here, and the width and height need {}; save the map again from Tiled",
			CountOf(cells.size(), "tile"), count);
	return cells;
}

} // namespace maniple
