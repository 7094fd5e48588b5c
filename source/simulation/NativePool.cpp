#include "simulation/NativePool.h"

#include "simulation/NativeType.h"

namespace maniple
{

NativePool::NativePool(const NativeType& held) : type(&held), stride(held.size) {}

void* NativePool::Add(EntityId entity)
{
	if (used == chunks.size() * ChunkSize)
		chunks.push_back(type->makeChunk());
	misplaced += entity < lastAdded ? 1 : 0;
	lastAdded = entity;
	places.Set(entity, ++used);
	return At(used - 1);
}

bool NativePool::Compact()
{
	const std::size_t wasted = used - places.Count() + misplaced;
	if (wasted < ChunkSize / 4 || wasted < used / 4)
		return false;
	NativePool compact(*type);
	for (EntityId entity = Next(InvalidEntity); entity != InvalidEntity; entity = Next(entity))
		type->move(Find(entity), compact.Add(entity));
	*this = std::move(compact);
	return true;
}

} // namespace maniple
