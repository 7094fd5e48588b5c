#include "game/view/PackedCrowd.h"

#include "game/view/PackedPlot.h"
#include "simulation/World.h"

namespace maniple
{
namespace
{

/// 0 for a field that was not named, or that the entity lacks.
double ReadCrowdCell(const PackedField& field, EntityId entity)
{
	return field.pool && field.pool->Has(entity)
		? field.column->Read(field.pool->ReadPage(entity / PageRows), entity % PageRows)
		: 0;
}

} // namespace

PackedCrowd::PackedCrowd(World& world, const Fields& fields) : metresPerUnit(1 / fields.perMetre)
{
	const auto findIfNamed = [&](const std::string& name) {
		return name.empty() ? PackedField() : FindPackedColumn(world, name);
	};
	x = FindPackedColumn(world, fields.x);
	z = FindPackedColumn(world, fields.z);
	kind = findIfNamed(fields.kind);
	velocityX = findIfNamed(fields.velocityX);
	velocityZ = findIfNamed(fields.velocityZ);
	target = findIfNamed(fields.target);
}

bool PackedCrowd::ReadPage(std::size_t number, Page& page) const
{
	page.rows = x.pool->RowsOf(number) & z.pool->RowsOf(number) & (kind.pool ? kind.pool->RowsOf(number) : ~RowMask());
	if (page.rows.IsEmpty())
		return false;
	ReadColumn(*x.column, x.pool->ReadPage(number), page.x);
	ReadColumn(*z.column, z.pool->ReadPage(number), page.z);
	if (kind.pool)
		ReadColumn(*kind.column, kind.pool->ReadPage(number), page.kind);
	const float scale = metresPerUnit;
	for (std::size_t row = 0; row < PageRows; ++row)
	{
		page.x[row] *= scale;
		page.z[row] *= scale;
	}
	return true;
}

PackedCrowd::Motion PackedCrowd::ReadMotion(EntityId entity) const
{
	const auto toMetres = [&](double units) { return static_cast<float>(units) * metresPerUnit; };
	Motion motion{{toMetres(ReadCrowdCell(velocityX, entity)), toMetres(ReadCrowdCell(velocityZ, entity))}};
	const double named = ReadCrowdCell(target, entity);
	if (const EntityId other = named > 0 && named < FirstLocalEntity ? static_cast<EntityId>(named) : InvalidEntity;
		x.pool->Has(other))
		motion.toTarget = {toMetres(ReadCrowdCell(x, other) - ReadCrowdCell(x, entity)),
			toMetres(ReadCrowdCell(z, other) - ReadCrowdCell(z, entity))};
	return motion;
}

} // namespace maniple
