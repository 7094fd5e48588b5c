#pragma once

#include "components/space/PositionIndex.h"
#include "simulation/Systems.h"

#include <set>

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

/// The flags in which each entity differs from a normal one.
struct EntityFlags
{
	static constexpr std::uint8_t Normal = 1;

	IdTable<std::uint8_t> flipped;
	std::set<EntityId> abnormal; ///< Those that lack the flag `Normal`.

	std::uint8_t Get(EntityId entity) const { return flipped.Get(entity) ^ Normal; }

	void SetFlipped(EntityId entity, std::uint8_t bits)
	{
		if ((bits & Normal) != 0)
			abnormal.insert(entity);
		else
			abnormal.erase(entity);
		if (bits == 0)
			flipped.Erase(entity);
		else
			flipped.Set(entity, bits);
	}
};

/// A search of the `PositionIndex` around one point.
class RangeSearch
{
public:
	/// `source` is left out of the results.
	RangeSearch(const PositionIndex& index, Census entities, const EntityFlags& entityFlags, const RangeFilter& wanted,
		EntityId source, const Shape& around);

	/// The entities that it finds, by rising id.
	Packed<EntityId> Run() const;

	/// Whether any entity that the search could find has changed since that stamp of `PositionIndex`.
	bool HasChangedSince(std::uint64_t stamp) const;

private:
	/// Calls `visit(index, area, owner)` for each owner's spatial index, with the area to search in it.
	template<class Visit>
	void ForEachIndex(const Visit& visit) const;

	/// Writes the entities of a bucket that are in range, but not the source, to `out`, which has room for all of them.
	/// Returns the end.
	EntityId* CopyInRange(const SpatialIndex::Bucket& bucket, EntityId* out) const;

	/// Removes those that have none of the wanted flags from an ascending list.
	void FilterByFlags(Packed<EntityId>& entities) const;

	const PositionIndex& positions;
	const Census census;
	const EntityFlags& flags;
	const RangeFilter& filter;
	const EntityId excluded;
	const Vector2 centre;
	const Fixed max;
};

inline Fixed CeilMetres(Fixed size)
{
	return Fixed::FromInt((size + Fixed::FromRaw(Fixed::One - 1)).Floor());
}

/// Sorts entities of the index by rising distance from a point, and then by id.
void SortByDistance(std::span<EntityId> entities, const PositionIndex& positions, Vector2 centre);

} // namespace maniple
