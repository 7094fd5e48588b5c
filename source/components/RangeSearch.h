#pragma once

#include "components/PositionIndex.h"
#include "simulation/Systems.h"

namespace maniple
{

/// Which entities a query wants. Distances go from centre to centre.
struct RangeFilter
{
	Fixed min;
	Fixed max; ///< Negative for no limit.
	std::vector<PlayerId> owners; ///< Ascending.
	InterfaceId interface = 0; ///< 0 for any.
	std::uint8_t flags = 1; ///< It must have one of these.
	bool countsSize = false; ///< `max` grows by the radii of both, each rounded up to a metre.
};
MANIPLE_FIELDS(RangeFilter, min, max, owners, interface, flags, countsSize);

struct RangeHit
{
	std::uint64_t distance = 0; ///< Squared.
	EntityId entity = InvalidEntity;

	auto operator<=>(const RangeHit&) const = default;
};

/// A search around one place.
class RangeSearch
{
public:
	/// `flipped` holds the flags in which an entity differs from a normal one. `source` is left out of the results.
	RangeSearch(const PositionIndex& all, Census known, const IdTable<std::uint8_t>& flipped, const RangeFilter& wanted,
		EntityId source, const Shape& around);

	/// In no set order.
	std::vector<RangeHit> Run() const;

	/// Whether anything that it could find has changed since a stamp of `PositionIndex`.
	bool HasChangedSince(std::uint64_t stamp) const;

private:
	template<class Visit>
	void ForEachBucket(const Visit& visit) const;

	const PositionIndex& bodies;
	const Census census;
	const IdTable<std::uint8_t>& flags;
	const RangeFilter& filter;
	const EntityId excluded;
	const Vector2 centre;
	const Fixed max;
};

inline Fixed CeilMetres(Fixed size)
{
	return Fixed::FromInt((size + Fixed::FromRaw(Fixed::One - 1)).Floor());
}

Packed<EntityId> LowestFirst(const std::vector<RangeHit>& hits);

/// Ties go by id.
std::vector<EntityId> NearestFirst(std::vector<RangeHit> hits);

} // namespace maniple
