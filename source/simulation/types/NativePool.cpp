#include "simulation/types/NativePool.h"

#include "simulation/types/NativeType.h"

namespace maniple
{

NativePool::NativePool(const NativeType& held) : type(&held), stride(held.size) {}

void* NativePool::Add(EntityId entity)
{
	if (owners.size() == chunks.size() * ChunkSize)
		chunks.push_back(type->makeChunk());
	misplaced += entity < lastAdded ? 1 : 0;
	lastAdded = entity;
	owners.push_back(entity);
	return At(places.Set(entity, static_cast<std::uint32_t>(owners.size())) - 1);
}

void NativePool::Remove(EntityId entity)
{
	if (const std::uint32_t place = places.Get(entity))
		owners[place - 1] = InvalidEntity;
	places.Erase(entity);
}

bool NativePool::Compact()
{
	const std::size_t wasted = owners.size() - places.Count() + misplaced;
	if (wasted < ChunkSize / 4 || wasted < owners.size() / 4)
		return false;
	NativePool compact(*type);
	for (EntityId entity = Next(InvalidEntity); entity != InvalidEntity; entity = Next(entity))
		type->move(Find(entity), compact.Add(entity));
	*this = std::move(compact);
	return true;
}

} // namespace maniple
