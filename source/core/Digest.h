#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace maniple
{

/// An XXH3-128 hash.
struct Digest
{
	std::uint64_t high = 0;
	std::uint64_t low = 0;

	static Digest Of(std::string_view bytes);

	/// 32 lower-case digits.
	std::string ToHex() const;

	auto operator<=>(const Digest&) const = default;
};

} // namespace maniple
