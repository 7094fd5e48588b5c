#pragma once

#include "components/space/SpatialIndex.h"
#include "simulation/Natives.h"
#include "simulation/Players.h"

namespace maniple
{

/// The index's copy of one entity's position, shape and owner.
struct IndexedEntity
{
	Shape shape; ///< A point, unless it has an obstruction.
	Fixed angle;
	PlayerId owner = InvalidPlayer;
	bool inWorld = false;
	bool isSquare = false; ///< It is a unit that follows the classic rules.
	std::uint32_t slot = 0; ///< Its index among the entries of its bucket.
	std::uint64_t changedAt = 0; ///< The index's stamp at its latest change.
	InterfaceBits interfaces;

	/// The shape from whose edge ranges count. A square unit does not turn.
	Shape GetRangeShape() const { return isSquare ? Shape{shape.centre, {shape.radius, shape.radius}} : shape; }
};

/// A copy of each entity's position and owner, with a spatial index for each owner. It is rebuilt on a load. Local
/// entities have a copy, but are in no spatial index.
struct PositionIndex
{
	static constexpr bool IsSystem = true;

	/// One spatial index for each owner from -1 to `MaxPlayers`, and one that all other owners share.
	static constexpr std::size_t IndexCount = MaxPlayers + 3;

	struct Store
	{
		StableIdTable<IndexedEntity> table;
		std::vector<SpatialIndex> indices;
		std::uint64_t stamp = 1; ///< Rises with each change.

		/// If set, it is called when a shared entity changes its cell, owner or size, or enters or leaves the world.
		void (*onCellChanged)(Entity subject) = nullptr;
	};

	Derived<Store> store;

	const IndexedEntity* Find(EntityId entity) const { return store->table.Find(entity); }

	/// As `Find`, but also null for an entity that is out of the world.
	const IndexedEntity* FindPlaced(EntityId entity) const
	{
		return Find(entity) && Find(entity)->inWorld ? Find(entity) : nullptr;
	}

	static std::size_t IndexOf(PlayerId owner)
	{
		return std::min<std::size_t>(static_cast<std::uint32_t>(owner) + 1, IndexCount - 1);
	}

	/// Calls `visit(entity, indexed)` for each entity whose shape may overlap `area`, in no fixed order.
	template<class Visit>
	void ForEachNear(const CellRect& area, const Visit& visit) const
	{
		for (const SpatialIndex& index : store->indices)
			index.ForEachBucket(area.Grown(index.GetLargest().Floor() + 1), [&](const SpatialIndex::Bucket& bucket) {
				for (const SpatialIndex::Entry& entry : bucket.entries)
					if (!(CellRect::Between(Cell::At(entry.at), Cell::At(entry.at)).Grown(entry.size.Floor() + 1) &
							area)
							 .IsEmpty())
						visit(entry.entity, *Find(entry.entity));
			});
	}

	void SetOutline(Entity subject, Vector2 half, Fixed radius, bool isSquare = false);
	void ReadOwner(Entity subject);

	/// Makes the active queries near `entity` run again, though it has not moved.
	void MarkDirty(EntityId entity);

	void Track(Entity subject);
	void Observe(const PositionChanged& message, Entity self);
	void Observe(const OwnershipChanged& message, Entity self) { ReadOwner({self.world, message.entity}); }

private:
	void Replace(Entity subject, IndexedEntity& indexed, IndexedEntity next);
	void RemoveEntry(SpatialIndex& index, SpatialIndex::Bucket& bucket, std::uint32_t slot);
};
MANIPLE_COMPONENT(PositionIndex, NoInterface, Saved());

} // namespace maniple
