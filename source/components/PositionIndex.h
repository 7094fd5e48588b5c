#pragma once

#include "components/space/SpatialIndex.h"
#include "simulation/Natives.h"
#include "simulation/Players.h"

namespace maniple
{

/// What the world's services need to know of an entity that has a position.
struct Body
{
	Shape shape; ///< A point, unless it has an obstruction.
	Fixed angle;
	PlayerId owner = InvalidPlayer;
	bool inWorld = false;
	std::uint32_t slot = 0; ///< In its bucket.
	std::uint64_t changedAt = 0;
};

/// A copy of where each entity is and whose it is, with an index by owner and place. It is rebuilt on a load.
/// Local entities have bodies, but are not in the index.
struct PositionIndex
{
	static constexpr bool IsSystem = true;

	/// One for each owner from -1 to the last seat. All other owners share the last.
	static constexpr std::size_t IndexCount = MaxPlayers + 3;

	struct Store
	{
		IdTable<Body> table;
		std::vector<SpatialIndex> indices;
		std::uint64_t stamp = 1; ///< Rises with each change.
	};

	Derived<Store> store;

	const Body* Find(EntityId entity) const { return store->table.Find(entity); }

	/// Null also for one that is out of the world.
	const Body* FindPlaced(EntityId entity) const
	{
		return Find(entity) && Find(entity)->inWorld ? Find(entity) : nullptr;
	}

	static std::size_t IndexOf(PlayerId owner)
	{
		return std::min<std::size_t>(static_cast<std::uint32_t>(owner) + 1, IndexCount - 1);
	}

	/// Calls `visit(entity, body)` for each that may reach into an area, in no set order.
	template<class Visit>
	void ForEachNear(const CellRect& area, const Visit& visit) const
	{
		for (const SpatialIndex& index : store->indices)
			index.ForEachBucket(area.Grown(index.largest.Floor() + 1), [&](const SpatialIndex::Bucket& bucket) {
				for (const SpatialIndex::Entry& entry : bucket.entries)
					if (!(CellRect::Between(Cell::At(entry.at), Cell::At(entry.at)).Grown(entry.size.Floor() + 1) &
							area)
							 .IsEmpty())
						visit(entry.entity, *Find(entry.entity));
			});
	}

	void SetOutline(Entity subject, Vector2 half, Fixed radius);
	void ReadOwner(Entity subject);

	/// For a change that standing queries must notice.
	void Touch(EntityId entity);

	void Track(Entity subject);
	void Observe(const PositionChanged& message, Entity self);
	void Observe(const OwnershipChanged& message, Entity self) { ReadOwner({self.world, message.entity}); }

private:
	void Replace(Entity subject, Body& body, Body next);
};
MANIPLE_COMPONENT(PositionIndex, NoInterface, Saved());

} // namespace maniple
