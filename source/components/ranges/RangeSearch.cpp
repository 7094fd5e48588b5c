#include "components/ranges/RangeSearch.h"

#include <boost/container/small_vector.hpp>
#include <boost/sort/pdqsort/pdqsort.hpp>

namespace maniple
{
namespace
{

/// Holds what a search in a battle finds, with no allocation.
template<class Element>
using SearchBuffer = boost::container::small_vector<Element, 1024>;

Packed<EntityId> SortById(std::span<const EntityId> found)
{
	Packed<EntityId> entities(found.begin(), found.end());
	if (found.empty())
		return entities;
	const auto [lowest, highest] = std::ranges::minmax(found);
	const std::size_t words = (highest - lowest) / 64 + 1;
	if (found.size() < 8 || words > 16 * found.size())
	{
		std::ranges::sort(entities);
		return entities;
	}
	// The ids of an army lie close together, and sorting them through a bit set is then far quicker than by comparing.
	SearchBuffer<std::uint64_t> bits(words);
	for (const EntityId entity : found)
		bits[(entity - lowest) / 64] |= std::uint64_t{1} << (entity - lowest) % 64;
	auto next = entities.begin();
	for (EntityId word = 0; word < words; ++word)
		for (std::uint64_t left = bits[word]; left != 0; left &= left - 1)
			*next++ = lowest + 64 * word + static_cast<EntityId>(std::countr_zero(left));
	return entities;
}

} // namespace

RangeSearch::RangeSearch(const PositionIndex& index, Census entities, const EntityFlags& entityFlags,
	const RangeFilter& wanted, EntityId source, const Shape& around) :
	positions(index),
	census(entities), flags(entityFlags), filter(wanted), excluded(source), centre(around.centre),
	max(filter.max < 0_fx ? Fixed::Max() : filter.max + (filter.countsSize ? CeilMetres(around.Reach()) : 0_fx))
{
}

template<class Visit>
void RangeSearch::ForEachIndex(const Visit& visit) const
{
	for (const PlayerId owner : filter.owners)
		if (const std::size_t place = PositionIndex::IndexOf(owner); place < positions.store->indices.size())
		{
			const SpatialIndex& index = positions.store->indices[place];
			const std::int32_t reach = max.Floor() + (filter.countsSize ? index.GetLargest().Floor() + 2 : 1);
			visit(index, CellRect::Between(Cell::At(centre), Cell::At(centre)).Grown(reach), owner);
		}
}

EntityId* RangeSearch::CopyInRange(const SpatialIndex::Bucket& bucket, EntityId* out) const
{
	const std::uint64_t minSquared = detail::WideSquare(std::max(filter.min, 0_fx));
	const std::uint64_t maxSquared = filter.max < 0_fx ? UINT64_MAX : detail::WideSquare(max);
	const bool growsBySize = filter.countsSize && filter.max >= 0_fx;
	// Copies, because a write through `out` could otherwise change them.
	const Vector2 from = centre;
	const EntityId source = excluded;
	// About half of the entries pass, so a branch would often be mispredicted.
	for (const SpatialIndex::Entry& entry : bucket.entries)
	{
		const std::uint64_t distance = (entry.at - from).WideLengthSquared();
		const std::uint64_t limit = growsBySize ? detail::WideSquare(max + CeilMetres(entry.size)) : maxSquared;
		*out = entry.entity;
		out += static_cast<int>(distance <= limit) & static_cast<int>(distance >= minSquared) &
			static_cast<int>(entry.entity != source);
	}
	return out;
}

void RangeSearch::FilterByFlags(Packed<EntityId>& entities) const
{
	const auto lacksFlags = [&](EntityId entity) { return (flags.Get(entity) & filter.flags) == 0; };
	// Most searches want normal entities, and nearly all are.
	if ((filter.flags & EntityFlags::Normal) == 0 || flags.abnormal.size() > entities.size() / 8)
		std::erase_if(entities, lacksFlags);
	else
		for (const EntityId entity : flags.abnormal)
			if (const auto found = std::ranges::lower_bound(entities, entity);
				found != entities.end() && *found == entity && lacksFlags(entity))
				entities.erase(found);
}

Packed<EntityId> RangeSearch::Run() const
{
	SearchBuffer<EntityId> found;
	// While an entity gains or loses components, the summaries of its bucket may be out of date.
	const bool usesSummaries =
		filter.interface != 0 && filter.interface < InterfaceBits().size() && !census.IsBuilding();
	ForEachIndex([&](const SpatialIndex& index, const CellRect& area, PlayerId owner) {
		const bool isShared = PositionIndex::IndexOf(owner) == PositionIndex::IndexCount - 1;
		const auto isUnwanted = [&](EntityId entity) {
			return (filter.interface != 0 && !census.Has(entity, filter.interface)) ||
				(isShared && positions.Find(entity)->owner != owner);
		};
		index.ForEachBucket(area, [&](const SpatialIndex::Bucket& bucket) {
			if (usesSummaries && !bucket.ofAny[filter.interface])
				return;
			const std::size_t before = found.size();
			found.resize(before + bucket.entries.size(), boost::container::default_init);
			EntityId* const first = found.data() + before;
			EntityId* end = CopyInRange(bucket, first);
			const bool allHaveInterface = filter.interface == 0 || (usesSummaries && bucket.ofAll[filter.interface]);
			if (!allHaveInterface || isShared)
				end = std::remove_if(first, end, isUnwanted);
			found.resize(static_cast<std::size_t>(end - found.data()), boost::container::default_init);
		});
	});
	Packed<EntityId> entities = SortById({found.data(), found.size()});
	FilterByFlags(entities);
	return entities;
}

bool RangeSearch::HasChangedSince(std::uint64_t stamp) const
{
	bool changed = false;
	ForEachIndex([&](const SpatialIndex& index, const CellRect& area, PlayerId) {
		changed = changed || index.HasChangedSince(area, stamp);
	});
	return changed;
}

void SortByDistance(std::span<EntityId> entities, const PositionIndex& positions, Vector2 centre)
{
	struct Hit
	{
		std::uint64_t distance; ///< Squared.
		EntityId entity;
	};
	if (entities.size() < 2)
		return;
	SearchBuffer<Hit> hits;
	hits.reserve(entities.size());
	for (const EntityId entity : entities)
		hits.push_back({(positions.Find(entity)->shape.centre - centre).WideLengthSquared(), entity});
	boost::sort::pdqsort_branchless(hits.data(), hits.data() + hits.size(), [](const Hit& left, const Hit& right) {
		return left.distance < right.distance + (left.entity < right.entity ? 1 : 0);
	});
	std::ranges::transform(hits, entities.begin(), &Hit::entity);
}

} // namespace maniple
