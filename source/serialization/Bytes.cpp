#include "serialization/Bytes.h"

#include "core/Platform.h"

#include <algorithm>
#include <limits>

namespace maniple
{

void ByteWriter::Grow(std::size_t more)
{
	// A large buffer grows far at once: copying costs time, and untouched pages cost nothing.
	const std::size_t wanted =
		std::max({size + more, 2 * capacity, capacity >> 19 ? std::size_t{32} << 20 : 0, std::size_t{128}});
	auto larger = std::make_unique_for_overwrite<char[]>(wanted);
	platform::PreferLargePages(larger.get(), wanted);
	std::copy_n(data.get(), size, larger.get());
	data = std::move(larger);
	capacity = wanted;
}

std::uint64_t ByteReader::GetVarint()
{
	std::uint64_t value = 0;
	for (int shift = 0; shift < 64; shift += 7)
	{
		const auto byte = Get<std::uint8_t>();
		value |= std::uint64_t{byte & 0x7FU} << shift;
		if (byte < 0x80)
			return value;
	}
	throw DamagedData("a number does not end");
}

std::uint32_t ByteReader::GetVarint32()
{
	const std::uint64_t value = GetVarint();
	if (value > std::numeric_limits<std::uint32_t>::max())
		throw DamagedData("a number is too large");
	return static_cast<std::uint32_t>(value);
}

std::string_view ByteReader::GetBytes(std::uint64_t count)
{
	if (count > rest.size())
		throw DamagedData("it ends too soon");
	const std::string_view bytes = rest.substr(0, count);
	rest.remove_prefix(count);
	return bytes;
}

} // namespace maniple
