#include "components/ranges/RangeSearch.h"

namespace maniple
{

RangeSearch::RangeSearch(const PositionIndex& index, Census entities, const IdTable<std::uint8_t>& flipped,
	const RangeFilter& wanted, EntityId source, const Shape& around) :
	positions(index),
	census(entities), flags(flipped), filter(wanted), excluded(source), centre(around.centre),
	max(filter.max < 0_fx ? Fixed::Max() : filter.max + (filter.countsSize ? CeilMetres(around.Reach()) : 0_fx))
{
}

template<class Visit>
void RangeSearch::ForEachBucket(const Visit& visit) const
{
	for (const PlayerId owner : filter.owners)
		if (const std::size_t place = PositionIndex::IndexOf(owner); place < positions.store->indices.size())
		{
			const SpatialIndex& index = positions.store->indices[place];
			const std::int32_t reach = max.Floor() + (filter.countsSize ? index.largest.Floor() + 2 : 1);
			index.ForEachBucket(CellRect::Between(Cell::At(centre), Cell::At(centre)).Grown(reach),
				[&](const SpatialIndex::Bucket& bucket) { visit(bucket, owner); });
		}
}

std::vector<RangeHit> RangeSearch::Run() const
{
	std::vector<RangeHit> hits;
	hits.reserve(64);
	const std::uint64_t minSquared = detail::WideSquare(std::max(filter.min, 0_fx));
	const std::uint64_t maxSquared = filter.max < 0_fx ? UINT64_MAX : detail::WideSquare(max);
	ForEachBucket([&](const SpatialIndex::Bucket& bucket, PlayerId owner) {
		const bool isShared = PositionIndex::IndexOf(owner) == PositionIndex::IndexCount - 1;
		for (const SpatialIndex::Entry& entry : bucket.entries)
		{
			const std::uint64_t distance = (entry.at - centre).WideLengthSquared();
			if (distance > maxSquared &&
				!(filter.countsSize && distance <= detail::WideSquare(max + CeilMetres(entry.size))))
				continue;
			if (distance >= minSquared && entry.entity != excluded &&
				((flags.Get(entry.entity) ^ 1) & filter.flags) != 0 &&
				(filter.interface == 0 || census.Has(entry.entity, filter.interface)) &&
				(!isShared || positions.Find(entry.entity)->owner == owner))
				hits.push_back({distance, entry.entity});
		}
	});
	return hits;
}

bool RangeSearch::HasChangedSince(std::uint64_t stamp) const
{
	bool changed = false;
	ForEachBucket([&](const SpatialIndex::Bucket& bucket, PlayerId) { changed = changed || bucket.changedAt > stamp; });
	return changed;
}

Packed<EntityId> SortById(const std::vector<RangeHit>& hits)
{
	Packed<EntityId> entities(hits.size());
	std::ranges::transform(hits, entities.begin(), &RangeHit::entity);
	const auto [lowest, highest] =
		entities.empty() ? std::ranges::min_max_result<EntityId>() : std::ranges::minmax(entities);
	const std::size_t words = (highest - lowest) / 64 + 1;
	if (entities.size() < 16 || words > 16 * entities.size())
	{
		std::ranges::sort(entities);
		return entities;
	}
	// The ids of an army lie close together, and sorting them through a bit set is then far quicker than by comparing.
	std::vector<std::uint64_t> bits(words);
	for (const EntityId entity : entities)
		bits[(entity - lowest) / 64] |= std::uint64_t{1} << (entity - lowest) % 64;
	auto next = entities.begin();
	for (EntityId word = 0; word < words; ++word)
		for (std::uint64_t left = bits[word]; left != 0; left &= left - 1)
			*next++ = lowest + 64 * word + static_cast<EntityId>(std::countr_zero(left));
	return entities;
}

std::vector<EntityId> SortByDistance(std::vector<RangeHit> hits)
{
	std::ranges::sort(hits);
	std::vector<EntityId> entities(hits.size());
	std::ranges::transform(hits, entities.begin(), &RangeHit::entity);
	return entities;
}

} // namespace maniple
