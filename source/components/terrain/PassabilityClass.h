#pragma once

#include "components/grid/BitGrid.h"
#include "files/FileSystem.h"

namespace maniple
{

/// Which obstructions a class cannot enter.
enum class ObstructionFilter
{
	None,
	Pathfinding,
	Foundation
};

/// Where one kind of unit can go, or one kind of building can stand. Lengths are in metres.
struct PassabilityClass
{
	std::string name;
	ObstructionFilter obstructions = ObstructionFilter::Pathfinding;
	Fixed minDepth = Fixed::Min(); ///< Of the water.
	Fixed maxDepth = Fixed::Max();
	Fixed maxSlope = Fixed::Max(); ///< A tile's height difference, divided by its side.
	Fixed minShore = Fixed::Min();
	Fixed maxShore = Fixed::Max();
	Fixed clearance;
	std::vector<std::string> blockedKinds;

	/// It follows the classic rules, which a `<Pushing>` element selects for all classes: a unit is a square, keeps
	/// further from walls, stops as soon as it is in range, and plans a way round standing units at once.
	bool isClassic = false;
};

/// The contents of `simulation/data/pathfinder.xml`.
struct PassabilityConfig
{
	static constexpr std::size_t MaxClasses = 16;

	std::vector<PassabilityClass> classes; ///< Sorted by name.
	std::int32_t border = 3; ///< Tiles at the edge of a map that are outside the world.

	/// How many far moves can start in the tick in which they are asked for. The others start in the next.
	std::size_t maxSameTurnMoves = SIZE_MAX;

	/// Without the file there is one class, `default`. Throws with the line of a mistake.
	static PassabilityConfig Read(const FileSystem& files);

	bool IsClassic() const { return classes.front().isClassic; }

	/// For an unknown name, throws an error that lists the known ones.
	std::size_t IndexOf(std::string_view name) const;
};

} // namespace maniple
