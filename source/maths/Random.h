#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>

namespace maniple
{

/// The rand48 generator of POSIX, which scripts get from `Math.random`.
struct Random
{
	unsigned long long state = 0x330E;

	static constexpr Random FromSeed(std::uint32_t seed)
	{
		return {static_cast<unsigned long long>(seed) << 16 | 0x330E};
	}

	/// 31 random bits.
	constexpr std::uint32_t Next()
	{
		state = (state * 0x5DEECE66D + 11) & 0xFFFF'FFFF'FFFF;
		return static_cast<std::uint32_t>(state >> 17);
	}

	/// From 0 up to, but not including, 1.
	constexpr double NextDouble() { return Next() / 2147483648.0; }

	/// From 0 to `limit` - 1.
	constexpr std::uint32_t Below(std::uint32_t limit)
	{
		return static_cast<std::uint32_t>((std::uint64_t{Next()} * limit) >> 31);
	}
};
BOOST_DESCRIBE_STRUCT(Random, (), (state))

} // namespace maniple
