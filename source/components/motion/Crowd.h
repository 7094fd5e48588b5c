#pragma once

#include "components/ground/Cells.h"
#include "simulation/Natives.h"

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// A solid unit at the start of a stage, as its neighbours see it.
struct Neighbour
{
	Vector2 at;
	Vector2 heading; ///< Of length 1, or 0 while it stands.
	Fixed radius;
	Fixed weight; ///< 0 for one that neither pushes nor is pushed.
	EntityId entity = InvalidEntity;
	EntityId group = InvalidEntity;
	PlayerId owner = InvalidPlayer;

	bool Walks() const { return heading != Vector2(); }
};

using Neighbours = boost::container::small_vector<const Neighbour*, 48>;

/// Units by place, sorted anew in each tick.
class NeighbourGrid
{
public:
	explicit NeighbourGrid(std::int32_t cellShift) : shift(cellShift) {}

	void Clear() { added.clear(); }
	void Add(const Neighbour& unit) { added.push_back(unit); }
	void Sort();

	/// Adds those whose edge is within `reach` of a point. Of a packed square it takes only a few, which `pick`
	/// chooses, so that a heap of units costs no more for each than a crowd does.
	void Find(Vector2 point, Fixed reach, std::uint32_t pick, Neighbours& found) const;

private:
	std::size_t SquareOf(Cell square) const { return (square.y & (side - 1)) * side + (square.x & (side - 1)); }
	Cell SquareAt(Vector2 point) const { return {point.x.Floor() >> shift, point.y.Floor() >> shift}; }

	std::int32_t shift;
	std::int32_t side = 0; ///< The squares repeat across the world.
	Fixed largest;
	std::vector<Neighbour> added;
	std::vector<Neighbour> sorted;
	std::vector<std::uint32_t> starts;
};

/// What the motion systems of one stage share.
struct Crowd
{
	static constexpr bool IsSystem = true;

	struct Scratch
	{
		bool isEmpty = true; ///< No unit takes part in this stage.
		NeighbourGrid small{2};
		NeighbourGrid large{5};
		boost::unordered_flat_map<std::uint64_t, std::int32_t>
			gathered; ///< How many stand, by the point they were sent to.
	};

	Derived<Scratch> scratch;

	static std::uint64_t KeyOf(Vector2 point) { return std::bit_cast<std::uint64_t>(point); }
};
MANIPLE_COMPONENT(Crowd, NoInterface, Saved());

} // namespace maniple
