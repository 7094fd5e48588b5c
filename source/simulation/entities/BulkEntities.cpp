// The part of `EntityStore` that handles many at once.

#include "core/Memory.h"
#include "simulation/entities/EntityStore.h"
#include "simulation/packed/PackedStore.h"

namespace maniple
{

EntityId EntityStore::AddMany(const std::string& templateName, std::uint32_t count)
{
	RequireWritable();
	RequireRoom(count);
	const CompiledTemplate* compiled = nullptr;
	guard.RunForScript([&] { compiled = &templates.Get(templateName); });
	if (!compiled)
		return InvalidEntity;
	const EntityId first = std::exchange(nextId, nextId + count);
	if (compiled->isAllPacked && !messages.HasGlobalHandlers(MessageIdOf<maniple::Create>))
		Place(first, count, *compiled);
	else
		for (EntityId entity = first; entity < first + count; ++entity)
			AddAs(entity, templateName);
	return first;
}

void EntityStore::RequireRoom(double count) const
{
	// The most bytes that a packed entity takes, with a save's copies. Small counts skip the slow query of free memory.
	constexpr double BytesEach = 200;
	constexpr double Few = 50'000;
	constexpr double MiB = 1 << 20;
	if (count + static_cast<double>(Count()) > MaxCount)
		throw FatalError("{:.0f} more entities would pass the limit of {} in a world; ask for fewer", count, MaxCount);
	if (count > FirstLocalEntity - nextId)
		throw FatalError("this match has used up its {} entity ids", FirstLocalEntity);
	if (count <= Few)
		return;
	if (const auto spare = static_cast<double>(SpareMemoryBytes()); count * BytesEach > spare)
		throw FatalError(
			"{:.0f} more entities need {:.0f} MiB of memory, and {:.0f} MiB is free; ask for at most {:.0f}", count,
			count * BytesEach / MiB, spare / MiB, std::floor(spare / BytesEach));
}

void EntityStore::Place(EntityId first, std::uint32_t count, const CompiledTemplate& compiled)
{
	for (const EntityId end = first + count; first < end;)
	{
		const std::uint32_t row = first % PageRows;
		const std::uint32_t length = std::min(end - first, PageRows - row);
		if (compiled.packed)
			packed->Add(first / PageRows, RowMask::Between(row, row + length), *compiled.packed);
		else
			unpackedChanges.Mark(first);
		templateOf.SetRun(first, length, &compiled);
		first += length;
	}
}

void EntityStore::RestoreMany(EntityId first, std::uint32_t count, const std::string& templateName)
{
	Place(first, count, templates.Get(templateName));
}

void EntityStore::DestroyMany(EntityId first, std::uint32_t count)
{
	RequireWritable();
	const auto end = static_cast<EntityId>(std::min<std::uint64_t>(std::uint64_t{first} + count, nextId));
	if (first <= SystemEntity && end > SystemEntity)
		Destroy(SystemEntity);
	for (EntityId entity = first; entity < end; ++entity)
		if (Find(entity))
			destructionQueue.push_back(entity);
}

/// Removes queued entities until it meets one that is not `isAllPacked`. No handler sees their order, so they go a page
/// at a time.
void EntityStore::RemoveAllPacked()
{
	std::vector<std::pair<EntityId, RowMask>> pages;
	boost::unordered_flat_map<EntityId, std::size_t> places;
	std::size_t place = 0;
	auto next = destructionQueue.begin();
	for (; next != destructionQueue.end(); ++next)
	{
		const CompiledTemplate* compiled = Find(*next);
		if (!compiled)
			continue;
		if (!compiled->isAllPacked)
			break;
		if (const EntityId page = *next / PageRows; pages.empty() || pages[place].first != page)
			if (place = places.try_emplace(page, pages.size()).first->second; place == pages.size())
				pages.emplace_back(page, RowMask());
		pages[place].second.Add(*next % PageRows);
	}
	destructionQueue.erase(destructionQueue.begin(), next);
	packed->RemoveAll(pages);
	for (const auto& [page, rows] : pages)
		templateOf.EraseInPage(page * PageRows, rows.words);
}

EntityId EntityStore::NextUnpacked(EntityId after) const
{
	const PackedPool& kinds = packed->GetKindPool();
	return templateOf.Next(
		after, [&](EntityId entity) { return kinds.RowsOf(entity / PageRows).words[entity % PageRows / 64]; });
}

EntityId EntityStore::NextNotAllPacked(EntityId after) const
{
	EntityId entity = Next(after);
	while (entity != InvalidEntity && Find(entity)->isAllPacked)
		entity = Next(entity);
	return entity;
}

} // namespace maniple
