#include "simulation/state/PackedState.h"

namespace maniple
{

namespace
{

/// Calls `body(pool's place, slab's place)` on any threads, for each slab in use. The second place is in the kind
/// pool's `GetSlabs`. Slabs of one range of ids are done together, to even out the work.
void ForEachSlab(const PackedStore& store, TaskPool* tasks, const std::function<void(std::size_t, std::size_t)>& body)
{
	const std::vector<std::uint32_t>& slabs = store.GetKindPool().GetSlabs();
	const auto run = [&](std::size_t place) {
		for (std::size_t i = 0; i < store.GetPools().size(); ++i)
			if (store.GetPools()[i]->HasSlab(slabs[place]))
				body(i, place);
	};
	if (tasks)
		return tasks->ForEach(slabs.size(), run);
	for (std::size_t place = 0; place < slabs.size(); ++place)
		run(place);
}

} // namespace

void HashPacked(const PackedStore& store, TaskPool* tasks, bool withRanges, StateWriter& writer)
{
	const auto& pools = store.GetPools();
	const std::vector<std::uint32_t>& slabs = store.GetKindPool().GetSlabs();
	ForEachSlab(store, tasks, [&](std::size_t pool, std::size_t place) { pools[pool]->UpdateHashes(slabs[place]); });
	std::vector<HashTree::Type> types(pools.size());
	const auto seal = [&](std::size_t pool) {
		const std::vector<Digest> digests = pools[pool]->ListHashes();
		if (digests.empty())
			return;
		types[pool] = {pools[pool]->GetLayout().name, HashTree::JoinRanges(digests)};
		// A million entities have thousands of ranges, which only a search for a difference needs.
		for (const std::uint32_t page : withRanges ? pools[pool]->ListPages() : std::vector<std::uint32_t>())
			types[pool].ranges.push_back({page * PageRows, digests[types[pool].ranges.size()]});
	};
	if (tasks && slabs.size() > 1)
		tasks->ForEach(pools.size(), seal);
	else
		for (std::size_t pool = 0; pool < pools.size(); ++pool)
			seal(pool);
	for (HashTree::Type& type : types)
		if (!type.name.empty())
			writer.Join(std::move(type));
}

void SnapshotPacked(const PackedStore& store, TaskPool* tasks, StateSnapshot& snapshot)
{
	const auto& pools = store.GetPools();
	const std::vector<std::uint32_t>& slabs = store.GetKindPool().GetSlabs();
	std::vector copies(pools.size(), std::vector<StateSnapshot::Piece>(slabs.size()));
	ForEachSlab(store, tasks,
		[&](std::size_t pool, std::size_t place) { copies[pool][place] = pools[pool]->Copy(slabs[place]); });
	for (std::size_t i = 0; i < pools.size(); ++i)
	{
		const PackedLayout& layout = pools[i]->GetLayout();
		std::erase(copies[i], nullptr);
		std::size_t bytes = 0;
		for (const StateSnapshot::Piece& piece : copies[i])
			bytes += piece->size();
		if (bytes == 0)
			continue;
		ByteWriter start;
		ColumnSection::WriteStart(start, layout.name, 0, layout.columns, bytes / layout.columns.pageBytes);
		snapshot.AddPacked(std::make_shared<const std::string>(start.View()));
		for (StateSnapshot::Piece& piece : copies[i])
			snapshot.AddPacked(std::move(piece));
	}
}

void LoadPacked(PackedPool& pool, const ColumnSection& saved)
{
	for (const char* source : saved.pages)
	{
		const PageHeader header = ReadPageHeader(source);
		const std::size_t page = header.firstEntity / PageRows;
		const RowMask rows = header.present & pool.RowsOf(page);
		if (rows.IsEmpty())
			continue;
		char* target = pool.WritePage(page);
		for (const ColumnField& field : pool.GetLayout().columns.fields)
			if (const ColumnField* old = saved.layout.Find(field.name); old && old->type == field.type && rows.IsFull())
				std::memcpy(target + field.offset, source + old->offset, PageRows * WidthOf(field.type));
			else if (old)
				rows.ForEach([&](std::uint32_t row) { field.Write(target, row, old->Read(source, row)); });
	}
}

} // namespace maniple
