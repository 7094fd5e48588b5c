#pragma once

#include "components/grid/Cells.h"
#include "simulation/Natives.h"

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// A solid unit at the start of a stage, as its neighbours see it.
struct Neighbour
{
	Vector2 at;
	Vector2 heading; ///< A unit vector, or zero while it stands.
	Fixed radius;
	Fixed weight; ///< 0 for one that neither pushes nor is pushed.
	EntityId entity = InvalidEntity;
	EntityId group = InvalidEntity;
	PlayerId owner = InvalidPlayer;

	bool Walks() const { return heading != Vector2(); }
};

using Neighbours = boost::container::small_vector<const Neighbour*, 48>;

/// A spatial hash of units, rebuilt in each tick.
class NeighbourGrid
{
public:
	explicit NeighbourGrid(std::int32_t cellShift) : shift(cellShift) {}

	void Clear() { added.clear(); }
	void Add(const Neighbour& unit) { added.push_back(unit); }
	void Sort();

	const std::vector<Neighbour>& All() const { return added; }

	/// Appends the units whose edge is within `reach` of `point`. From an overfull square it takes only a few, which
	/// `pick` chooses, so that the cost for each unit stays bounded.
	void Find(Vector2 point, Fixed reach, std::uint32_t pick, Neighbours& found) const;

private:
	std::size_t SquareOf(Cell square) const { return (square.y & (side - 1)) * side + (square.x & (side - 1)); }
	Cell SquareAt(Vector2 point) const { return {point.x.Floor() >> shift, point.y.Floor() >> shift}; }

	std::int32_t shift;
	std::int32_t side = 0; ///< Squares along one side. Coordinates wrap around.
	Fixed largest;
	std::vector<Neighbour> added;
	std::vector<Neighbour> sorted;
	std::vector<std::uint32_t> starts;
};

/// The neighbour grids and other scratch data that the motion systems of one stage share.
struct Crowd
{
	static constexpr bool IsSystem = true;

	struct Scratch
	{
		bool isEmpty = true; ///< No unit takes part in this stage.
		NeighbourGrid small{2};
		NeighbourGrid large{5};

		/// The number of standing units, by the `KeyOf` the point that they were sent to.
		boost::unordered_flat_map<std::uint64_t, std::int32_t> gathered;
	};

	Derived<Scratch> scratch;

	static std::uint64_t KeyOf(Vector2 point) { return std::bit_cast<std::uint64_t>(point); }
};
MANIPLE_COMPONENT(Crowd, NoInterface, Saved());

} // namespace maniple
