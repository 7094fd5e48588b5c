#pragma once

#include "components/grid/Cells.h"
#include "simulation/EntityId.h"

namespace maniple
{

/// A spatial hash of points. Coordinates wrap around the buckets, so it needs no map size. The order within a bucket
/// depends on history, so sort the results wherever their order matters.
class SpatialIndex
{
public:
	static constexpr std::int32_t BucketShift = 4; ///< 16 metres.
	static constexpr std::int32_t BucketsPerSide = 64;

	struct Entry
	{
		Vector2 at;
		EntityId entity = InvalidEntity;
		Fixed size; ///< The radius of a circle around the entity.
	};

	struct Bucket
	{
		std::vector<Entry> entries;
		std::uint64_t changedAt = 0; ///< A stamp that the owner of the index gives.
	};

	static std::size_t BucketOf(Cell cell)
	{
		return (cell.y >> BucketShift & (BucketsPerSide - 1)) * BucketsPerSide +
			(cell.x >> BucketShift & (BucketsPerSide - 1));
	}

	Bucket& At(Vector2 point)
	{
		buckets.resize(std::size_t{BucketsPerSide} * BucketsPerSide);
		return buckets[BucketOf(Cell::At(point))];
	}

	/// Calls `visit(bucket)` once for each bucket that may hold a point of the area.
	template<class Visit>
	void ForEachBucket(const CellRect& area, const Visit& visit) const
	{
		if (buckets.empty())
			return;
		const Cell low{area.x0 >> BucketShift, area.y0 >> BucketShift};
		CellRect{low.x, low.y, std::min((area.x1 - 1) >> BucketShift, low.x + BucketsPerSide - 1) + 1,
			std::min((area.y1 - 1) >> BucketShift, low.y + BucketsPerSide - 1) + 1}
			.ForEach([&](Cell bucket) {
				visit(buckets[BucketOf({bucket.x << BucketShift, bucket.y << BucketShift})]);
			});
	}

	Fixed largest; ///< An upper bound on the entries' sizes.

private:
	std::vector<Bucket> buckets;
};

} // namespace maniple
