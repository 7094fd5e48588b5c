#pragma once

#include "components/sight/Sight.h"

/// What one player may be shown of a world.
namespace maniple
{

/// Calls `visit(entity, body, visibility)`, by rising entity, for each that is in the world, that `isWanted(body)`
/// accepts, and that is not hidden from the player. A player below 1 sees all.
template<class Filter, class Visit>
void ForEachSeenEntity(World& world, PlayerId player, const Filter& isWanted, const Visit& visit)
{
	const Sight& sight = Service<const Sight>(world);
	const StableIdTable<IndexedEntity>& bodies = Service<const PositionIndex>(world).store->table;
	const bool seesAll = !sight.HasMap() || player <= 0 || player >= sight.playerCount;
	auto record = sight.records.begin();
	for (EntityId entity = bodies.Next(InvalidEntity); entity != InvalidEntity; entity = bodies.Next(entity))
	{
		const IndexedEntity& body = *bodies.Find(entity);
		if (!body.inWorld || !isWanted(body))
			continue;
		while (record != sight.records.end() && record->entity < entity)
			++record;
		Visibility visibility = Visibility::Visible;
		// An entity on visible ground shows at once, without waiting for the next update of its sight record.
		if (!seesAll && sight.AtCorner(sight.caches->field.IndexAt(body.shape.centre), player) != Visibility::Visible)
			visibility =
				record != sight.records.end() && record->entity == entity ? record->SeenBy(player) : Visibility::Hidden;
		else if (world.GetEntities().Find(entity)->Has(EngineInterfaceId("Mirage")))
			visibility = Visibility::Hidden;
		if (visibility != Visibility::Hidden)
			visit(entity, body, visibility);
	}
}

/// The `Visibility` of each corner of the map's tiles, in rows by rising z.
inline std::vector<std::uint8_t> ReadSight(World& world, PlayerId player)
{
	const Sight& sight = Service<const Sight>(world);
	std::vector<std::uint8_t> corners(sight.caches->field.Size());
	for (std::size_t index = 0; index < corners.size(); ++index)
		corners[index] = static_cast<std::uint8_t>(sight.AtCorner(index, player));
	return corners;
}

} // namespace maniple
