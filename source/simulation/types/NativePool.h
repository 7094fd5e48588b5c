#pragma once

#include "simulation/types/IdTable.h"

namespace maniple
{

struct NativeType;

/// The components of one native type, by value, in chunks that do not move during a tick.
class NativePool
{
public:
	static constexpr std::uint32_t ChunkSize = 256;

	explicit NativePool(const NativeType& held);

	/// Null if the entity has none.
	void* Find(EntityId entity) const
	{
		const std::uint32_t place = places.Get(entity);
		return place ? At(place - 1) : nullptr;
	}

	/// A default component for an entity that has none.
	void* Add(EntityId entity);

	/// The component stays where it is until `Compact`, so a method that is running in it can finish.
	void Remove(EntityId entity);

	/// See `IdTable::Next`.
	EntityId Next(EntityId after) const { return places.Next(after); }

	/// Between ticks: closes the gaps and restores id order, if there is enough to gain. Returns whether it did.
	/// Nothing in the simulation depends on when that happens.
	bool Compact();

	/// For a script's view of the memory. The entity must have a component.
	std::uint32_t SlotOf(EntityId entity) const { return places.Get(entity) - 1; }
	std::shared_ptr<void> GetChunk(std::size_t index) const { return chunks.at(index); }

	/// The entity in each slot, in no set order; `InvalidEntity` for a gap.
	const std::vector<EntityId>& GetOwners() const { return owners; }

	void* At(std::uint32_t slot) const
	{
		return static_cast<char*>(chunks[slot / ChunkSize].get()) + slot % ChunkSize * stride;
	}

private:
	const NativeType* type;
	std::size_t stride;
	IdTable<std::uint32_t> places; ///< Slot + 1.
	std::vector<std::shared_ptr<void>> chunks;
	std::vector<EntityId> owners;
	std::uint32_t misplaced = 0; ///< How many were added after a higher id, and so are out of order.
	EntityId lastAdded = InvalidEntity;
};

} // namespace maniple
