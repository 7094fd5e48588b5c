#pragma once

#include "core/Digest.h"

#include <span>
#include <vector>

namespace maniple
{

/// The state's hash, by world, component type, range of entities and component.
/// Two trees that differ at the root differ along a path down to the component at fault.
struct HashTree
{
	/// A range holds the entities whose ids are equal but for this many low bits.
	static constexpr unsigned RangeBits = 8;
	static constexpr std::uint32_t RangeSize = 1U << RangeBits;

	static constexpr std::uint32_t FirstOfRange(std::uint32_t entity) { return entity >> RangeBits << RangeBits; }

	struct Leaf
	{
		std::uint32_t entity = 0;
		Digest hash;
	};

	struct Range
	{
		std::uint32_t firstEntity = 0;
		Digest hash; ///< One hash of its components' joined bytes, which is far quicker than hashing each.
		std::vector<Leaf> leaves; ///< Filled only on request.
	};

	struct Type
	{
		std::string name;
		Digest hash;
		std::vector<Range> ranges; ///< Of a packed type, only with the leaves.
	};

	/// A type's hash, from those of its ranges.
	static Digest JoinRanges(std::span<const Digest> hashes)
	{
		return Digest::Of({reinterpret_cast<const char*>(hashes.data()), hashes.size_bytes()});
	}

	Digest hash;
	std::vector<Type> types; ///< Only types with components, so that an unused type does not change the hash.
};

} // namespace maniple
