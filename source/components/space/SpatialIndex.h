#pragma once

#include "components/grid/Cells.h"
#include "simulation/EntityId.h"

#include <array>
#include <bit>
#include <bitset>

namespace maniple
{

/// A bit for each interface with a low id. Games have about a hundred, and a search for a later one is only slower.
using InterfaceBits = std::bitset<192>;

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
		std::uint64_t changedAt = 0;
		InterfaceBits ofAny; ///< At least the interfaces that some entry has.
		InterfaceBits ofAll = ~InterfaceBits(); ///< At most those that every entry has.

		/// The owner of the index calls this for each new entry, and when an entry's interfaces change.
		void NoteInterfaces(const InterfaceBits& interfaces)
		{
			ofAny |= interfaces;
			ofAll &= interfaces;
		}
	};

	static std::size_t BucketOf(Cell cell)
	{
		return (cell.y >> BucketShift & (BucketsPerSide - 1)) * BucketsPerSide +
			(cell.x >> BucketShift & (BucketsPerSide - 1));
	}

	/// The bucket of a point, marked as changed at `stamp`, which must never fall. Its entries may be changed in place,
	/// but only `Add` and `Remove` may change their number.
	Bucket& Change(Vector2 point, std::uint64_t stamp)
	{
		buckets.resize(std::size_t{BucketsPerSide} * BucketsPerSide);
		const std::size_t place = BucketOf(Cell::At(point));
		rows[place / BucketsPerSide].changedAt = buckets[place].changedAt = stamp;
		return buckets[place];
	}

	/// Returns the entry's slot in its bucket.
	std::uint32_t Add(Bucket& bucket, const Entry& entry)
	{
		bucket.entries.push_back(entry);
		largest = std::max(largest, entry.size);
		NoteOccupancy(bucket);
		return static_cast<std::uint32_t>(bucket.entries.size() - 1);
	}

	/// The bucket's last entry takes over the slot.
	void Remove(Bucket& bucket, std::uint32_t slot)
	{
		bucket.entries[slot] = bucket.entries.back();
		bucket.entries.pop_back();
		NoteOccupancy(bucket);
	}

	/// Calls `visit(bucket)` once for each bucket that is not empty and may hold a point of the area.
	template<class Visit>
	void ForEachBucket(const CellRect& area, const Visit& visit) const
	{
		ForEachRow(area, [&](const Row& row, const Bucket* first, std::uint64_t columns) {
			for (std::uint64_t left = columns & row.occupied; left != 0; left &= left - 1)
				visit(first[std::countr_zero(left)]);
		});
	}

	/// Whether a bucket that may hold a point of the area has changed after `stamp`.
	bool HasChangedSince(const CellRect& area, std::uint64_t stamp) const
	{
		bool changed = false;
		ForEachRow(area, [&](const Row& row, const Bucket* first, std::uint64_t columns) {
			for (std::uint64_t left = row.changedAt > stamp ? columns : 0; left != 0 && !changed; left &= left - 1)
				changed = first[std::countr_zero(left)].changedAt > stamp;
		});
		return changed;
	}

	/// An upper bound on the entries' sizes.
	Fixed GetLargest() const { return largest; }

private:
	/// A summary of one row of buckets, so that a search need not load those that cannot matter.
	struct Row
	{
		std::uint64_t occupied = 0; ///< A bit for each bucket that has entries.
		std::uint64_t changedAt = 0;
	};

	void NoteOccupancy(const Bucket& bucket)
	{
		const auto place = static_cast<std::size_t>(&bucket - buckets.data());
		const std::uint64_t bit = std::uint64_t{1} << place % BucketsPerSide;
		std::uint64_t& occupied = rows[place / BucketsPerSide].occupied;
		occupied = bucket.entries.empty() ? occupied & ~bit : occupied | bit;
	}

	/// Calls `visit(row, its first bucket, a bit for each column of the area)` for each row of the area.
	template<class Visit>
	void ForEachRow(const CellRect& area, const Visit& visit) const
	{
		const Cell low{area.x0 >> BucketShift, area.y0 >> BucketShift};
		const std::int32_t width = std::min(((area.x1 - 1) >> BucketShift) - low.x + 1, BucketsPerSide);
		const std::int32_t height = std::min(((area.y1 - 1) >> BucketShift) - low.y + 1, BucketsPerSide);
		if (buckets.empty() || width <= 0)
			return;
		const std::uint64_t columns = std::rotl(~std::uint64_t{0} >> (BucketsPerSide - width), low.x);
		for (std::int32_t y = low.y; y < low.y + height; ++y)
		{
			const auto row = static_cast<std::size_t>(y & (BucketsPerSide - 1));
			visit(rows[row], &buckets[row * BucketsPerSide], columns);
		}
	}

	std::vector<Bucket> buckets;
	std::array<Row, BucketsPerSide> rows;
	Fixed largest;
};

} // namespace maniple
