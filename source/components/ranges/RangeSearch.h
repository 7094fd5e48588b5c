#pragma once

#include "components/space/PositionIndex.h"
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
	std::uint8_t flags = 1; ///< An entity must have at least one of these flags.
	bool countsSize = false; ///< `max` grows by the radii of source and entity, each rounded up to a metre.
};
MANIPLE_FIELDS(RangeFilter, min, max, owners, interface, flags, countsSize);

struct RangeHit
{
	std::uint64_t distance = 0; ///< Squared.
	EntityId entity = InvalidEntity;

	auto operator<=>(const RangeHit&) const = default;
};

/// A search of the `PositionIndex` around one point.
class RangeSearch
{
public:
	/// `flipped` holds the flags in which an entity differs from a normal one. `source` is left out of the results.
	RangeSearch(const PositionIndex& index, Census entities, const IdTable<std::uint8_t>& flipped,
		const RangeFilter& wanted, EntityId source, const Shape& around);

	/// The hits are in no fixed order.
	std::vector<RangeHit> Run() const;

	/// Whether any entity that the search could find has changed since that stamp of `PositionIndex`.
	bool HasChangedSince(std::uint64_t stamp) const;

private:
	template<class Visit>
	void ForEachBucket(const Visit& visit) const;

	const PositionIndex& positions;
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

/// The entities of `hits`, by rising id.
Packed<EntityId> SortById(const std::vector<RangeHit>& hits);

/// The entities of `hits`, by rising distance and then by id.
std::vector<EntityId> SortByDistance(std::vector<RangeHit> hits);

} // namespace maniple
