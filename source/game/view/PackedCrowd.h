#pragma once

#include "simulation/packed/PackedField.h"

namespace maniple
{

/// Reads packed entities for a scene, a page at a time, because a million are too many to copy in each tick. It is
/// valid only until the world's next tick.
class PackedCrowd
{
public:
	/// Each names a packed field, as "Type.field". All but `x` and `z` may be empty.
	struct Fields
	{
		std::string x, z;
		std::string kind;
		std::string velocityX, velocityZ; ///< The distance covered in a tick.
		std::string target; ///< The entity that it faces when it stands.
		float perMetre = 1; ///< The units of the fields in a metre.
	};

	struct Page
	{
		RowMask rows;
		std::array<float, PageRows> x{}, z{}; ///< Metres.
		std::array<float, PageRows> kind{};
	};

	/// Both are in metres, along x and z.
	struct Motion
	{
		std::array<float, 2> step{}; ///< Its move in the last tick.
		std::optional<std::array<float, 2>> toTarget;
	};

	/// Throws for a name that is no field.
	PackedCrowd(World& world, const Fields& fields);

	std::size_t CountPages() const { return x.pool->GetPageLimit(); }

	/// Returns false if the page has no entity with all the fields.
	bool ReadPage(std::size_t number, Page& page) const;
	Motion ReadMotion(EntityId entity) const;

private:
	PackedField x, z, kind, velocityX, velocityZ, target; ///< One that was not named has no pool.
	float metresPerUnit;
};

} // namespace maniple
