#pragma once

#include "components/ground/BitGrid.h"
#include "files/FileSystem.h"

namespace maniple
{

/// Which obstructions a class cannot enter.
enum class Hindrance
{
	None,
	Pathfinding,
	Foundation
};

/// Where one class of mover or building can be. All lengths are metres.
struct PassClass
{
	std::string name;
	Hindrance obstructions = Hindrance::Pathfinding;
	Fixed minDepth = Fixed::Min(); ///< Of the water.
	Fixed maxDepth = Fixed::Max();
	Fixed maxSlope = Fixed::Max(); ///< A tile's greatest rise, over its side.
	Fixed minShore = Fixed::Min();
	Fixed maxShore = Fixed::Max();
	Fixed clearance;
	std::vector<std::string> blockedKinds;
};

/// What `simulation/data/pathfinder.xml` says.
struct PassRules
{
	static constexpr std::size_t MaxClasses = 16;

	std::vector<PassClass> classes; ///< By name.
	std::int32_t border = 3; ///< Tiles at the edge of a map that are outside the world.

	/// Without the file there is one class, `default`. Throws with the line of a mistake.
	static PassRules Read(const FileSystem& files);

	/// Throws, with the names that there are, for an unknown one.
	std::size_t IndexOf(std::string_view name) const;
};

} // namespace maniple
