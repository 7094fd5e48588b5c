#include "script/state/HashCache.h"

#include "script/engine/ObjectMemory.h"

namespace maniple
{

std::size_t HashCache::Page::CountHeldBytes() const
{
	return (blocks.capacity() + joined.capacity()) * sizeof(MemoryWatch::Block) + offsets.capacity() * sizeof(Offsets) +
		bytes.capacity();
}

[[gnu::always_inline]] inline bool HashCache::Page::IsUnchanged(std::uint32_t slot, const JS::Value& element) const
{
	const Offsets begin = offsets[slot];
	const Offsets end = offsets[slot + 1];
	if (!element.isObject())
		return begin.byte == end.byte;
	// The check waits for memory more than it computes. Prefetching an address that is no longer in use is harmless.
	constexpr std::size_t Ahead = 48;
	if (end.block + Ahead <= blocks.size())
		for (std::size_t i = begin.block; i < end.block; ++i)
			__builtin_prefetch(blocks[i + Ahead].Start());
	return MemoryWatch::IsUnchanged(&element.toObject(), {blocks.data() + begin.block, end.block - begin.block});
}

RowMask HashCache::Page::ListChanged(std::span<const JS::Value> elements) const
{
	RowMask found = lost;
	for (std::uint32_t slot = 0; slot < PageSize; ++slot)
		if (!lost.Has(slot) && !IsUnchanged(slot, elements[slot])) [[unlikely]]
			found.Add(slot);
	return found;
}

void HashCache::Page::FindChanges(std::span<const JS::Value> elements)
{
	constexpr std::uint32_t MaxPatience = 64;
	const auto digestElements = [&] {
		return Digest::Of({reinterpret_cast<const char*>(elements.data()), PageSize * sizeof(JS::Value)});
	};
	changed = {};
	if (!joined.empty() && digestElements() == elementsDigest && MemoryWatch::AreUnchanged(joined))
	{
		patience = std::max(patience / 2, MinPatience);
		return;
	}
	changed = ListChanged(elements);
	stillFor = changed.IsEmpty() && joined.empty() ? stillFor + 1 : 0;
	if (!joined.empty())
	{
		hasBusyGaps = hasBusyGaps || changed.IsEmpty();
		patience = std::min(4 * patience, MaxPatience);
		joined.clear();
	}
	else if (stillFor >= patience)
	{
		elementsDigest = digestElements();
		JoinBlocks();
	}
}

void HashCache::Page::JoinBlocks()
{
	// Enough for the unused slots of an object, and for what the allocator keeps between two allocations.
	constexpr std::size_t GapWords = 12;
	std::vector<MemoryWatch::RankedBlock> ranked;
	ranked.reserve(blocks.size());
	for (std::uint32_t slot = 0; slot < PageSize; ++slot)
		for (std::uint32_t i = offsets[slot].block; i < offsets[slot + 1].block; ++i)
			ranked.push_back({blocks[i], i - offsets[slot].block});
	joined = MemoryWatch::Join(std::move(ranked), hasBusyGaps ? 0 : GapWords);
}

void HashCache::Begin(const RealmScope& scope, const ObjectInspector& inspector)
{
	watch.CheckPrototypes(scope, inspector);
	boost::unordered::erase_if(pages, [](const auto& entry) { return !entry.second.isInUse; });
	heldBytes = 0;
	for (auto& [key, page] : pages)
	{
		page.isInUse = false;
		heldBytes += page.CountHeldBytes();
	}
}

void HashCache::Trace(JSTracer* tracer)
{
	for (auto& [key, page] : pages)
	{
		if (page.array)
			JS::TraceRoot(tracer, &page.array, "watched page");
		if (!tracer->isMarkingTracer())
			continue;
		if (!page.IsWatched())
			page.blocks.clear();
		else if (page.epoch == watch.GetEpoch())
		{
			// What an unchanged component points to stays alive, and so keeps its address.
			page.lost = page.ListChanged(memory::ElementsOf(page.array));
			if (!page.lost.IsEmpty())
				page.joined.clear();
		}
	}
}

bool HashCache::CanCheck(const Page& page, const ComponentPage& source) const
{
	return page.IsWatched() && page.epoch == watch.GetEpoch() && page.array == source.array;
}

void HashCache::FindAllChanges(std::uint32_t type, std::span<const ComponentPage> given, TaskPool* tasks)
{
	constexpr std::size_t PagesPerJob = 16;
	std::vector<Page*> watched;
	for (const ComponentPage& source : given)
		if (const auto found = pages.find(KeyOf(type, source)); found != pages.end() && CanCheck(found->second, source))
			watched.push_back(&found->second);
	const auto check = [&](std::size_t job) {
		for (std::size_t i = job * PagesPerJob; i < std::min(watched.size(), (job + 1) * PagesPerJob); ++i)
			watched[i]->FindChanges(memory::ElementsOf(watched[i]->array));
	};
	const std::size_t jobs = (watched.size() + PagesPerJob - 1) / PagesPerJob;
	if (tasks && jobs > 4)
		tasks->ForEach(jobs, check);
	else
		for (std::size_t job = 0; job < jobs; ++job)
			check(job);
}

std::vector<HashCache::Still> HashCache::FindStill(
	std::uint32_t type, std::span<const ComponentPage> given, TaskPool* tasks)
{
	FindAllChanges(type, given, tasks);
	std::vector<Still> all(given.size());
	for (std::size_t i = 0; i < given.size(); ++i)
		if (const auto found = pages.find(KeyOf(type, given[i]));
			found != pages.end() && CanCheck(found->second, given[i]))
			all[i] = {found->second.present & ~found->second.changed, &found->second.excerpt};
	return all;
}

std::vector<HashTree::Range> HashCache::Hash(
	std::uint32_t type, std::span<const ComponentPage> given, const PageWalker& walker, TaskPool* tasks)
{
	// An object that many components share is watched, and written, for each of them.
	constexpr std::size_t MaxHeldBytes = std::size_t{128} << 20;
	FindAllChanges(type, given, tasks);
	hasRunScripts = false;
	std::vector<HashTree::Range> ranges;
	ranges.reserve(given.size());
	for (const ComponentPage& source : given)
	{
		walker.out.Clear();
		if (memory::ElementsOf(source.array).size() < PageSize)
		{
			WriteAny(source, walker, 0, PageSize);
			ranges.push_back({source.firstEntity, Digest::Of(walker.out.View())});
			continue;
		}
		Page& page = pages[KeyOf(type, source)];
		page.isInUse = true;
		heldBytes -= std::min(heldBytes, page.CountHeldBytes());
		// A `Serialize` may have written to a component that comes after its own.
		if (hasRunScripts && CanCheck(page, source))
			page.FindChanges(memory::ElementsOf(source.array));
		Update(page, source, walker);
		if (page.CountHeldBytes() > 0 && heldBytes + page.CountHeldBytes() > MaxHeldBytes)
			GiveUp(page);
		heldBytes += page.CountHeldBytes();
		ranges.push_back({source.firstEntity, page.digest});
	}
	walker.out.Clear();
	return ranges;
}

void HashCache::Update(Page& page, const ComponentPage& source, const PageWalker& walker)
{
	// Writing a component and listing its blocks costs twice as much as writing alone, and the check a third more.
	const bool isBusy = page.changed.Count() * 4 > (page.present | page.changed).Count();
	if (CanCheck(page, source) && !isBusy)
	{
		if (!page.changed.IsEmpty())
			WriteWatched(page, source, walker);
		page.setbacks -= page.setbacks > 0 ? 1 : 0;
		return;
	}
	const JS::Value probed = memory::ElementsOf(source.array)[page.probe];
	if (!page.IsWatched() && page.epoch == watch.GetEpoch() && probed.isObject() &&
		MemoryWatch::IsUnchanged(&probed.toObject(), page.blocks))
	{
		// A page that has been busy before must show more to be trusted.
		if (++page.stillProbes >= (page.setbacks == 0 ? 2U : 4U))
			return WriteWatched(page, source, walker);
		page.blocks.clear();
	}
	else if (page.IsWatched() || !page.blocks.empty())
		GiveUp(page);
	else
		page.stillProbes = 0;
	WriteUnwatched(page, source, walker);
}

void HashCache::GiveUp(Page& page)
{
	constexpr std::uint32_t MaxSetbacks = 5;
	page = {.digest = page.digest,
		.probe = page.probe,
		.setbacks = std::min(page.setbacks + 1, MaxSetbacks),
		.pause = (1U << page.setbacks) - 1,
		.isInUse = true};
}

void HashCache::WriteAny(const ComponentPage& source, const PageWalker& walker, std::uint32_t begin, std::uint32_t end)
{
	if (!walker.write(source, begin, end))
		hasRunScripts = true;
}

void HashCache::WriteOne(const ComponentPage& source, const PageWalker& walker, std::uint32_t slot)
{
	if (!walker.write(source, slot, slot + 1))
		hasRunScripts = true;
	else if (const JS::Value element = memory::ElementsOf(source.array)[slot]; element.isObject())
		watch.Add(walker.scope, walker.inspector, JS::RootedObject(walker.scope.cx, &element.toObject()),
			walker.visited, newBlocks);
}

void HashCache::WriteUnwatched(Page& page, const ComponentPage& source, const PageWalker& walker)
{
	if (page.pause > 0)
	{
		--page.pause;
		WriteAny(source, walker, 0, PageSize);
	}
	else
	{
		// An odd step reaches every slot in time.
		constexpr std::uint32_t Step = 97;
		for (std::uint32_t tries = 0; tries < PageSize; ++tries)
			if (memory::ElementsOf(source.array)[page.probe = (page.probe + Step) % PageSize].isObject())
				break;
		page.epoch = watch.GetEpoch();
		const std::uint64_t collections = watch.CountFullCollections();
		newBlocks.clear();
		WriteAny(source, walker, 0, page.probe);
		WriteOne(source, walker, page.probe);
		WriteAny(source, walker, page.probe + 1, PageSize);
		if (collections == watch.CountFullCollections())
			page.blocks = newBlocks;
	}
	page.digest = Digest::Of(walker.out.View());
}

void HashCache::WriteWatched(Page& page, const ComponentPage& source, const PageWalker& walker)
{
	const std::uint64_t epoch = watch.GetEpoch();
	const std::uint64_t collections = watch.CountFullCollections();
	newBlocks.clear();
	const auto elementAt = [&](std::uint32_t slot) { return memory::ElementsOf(source.array)[slot]; };
	const auto isUnchanged = [&](std::uint32_t slot) {
		return page.IsWatched() && !page.changed.Has(slot) &&
			(!hasRunScripts ||
				(epoch == watch.GetEpoch() && !page.lost.Has(slot) && page.IsUnchanged(slot, elementAt(slot))));
	};
	const auto here = [&] {
		return Offsets{
			static_cast<std::uint32_t>(newBlocks.size()), static_cast<std::uint32_t>(walker.out.View().size())};
	};
	RowMask changed;
	RowMask present;
	for (std::uint32_t slot = 0; slot < PageSize; ++slot)
	{
		if (!page.bytes.empty() && isUnchanged(slot))
		{
			const Offsets from = page.offsets[slot];
			const Offsets to = here();
			do
				newOffsets[slot] = {
					page.offsets[slot].block - from.block + to.block, page.offsets[slot].byte - from.byte + to.byte};
			while (++slot < PageSize && isUnchanged(slot));
			const Offsets end = page.offsets[slot];
			newBlocks.insert(newBlocks.end(), page.blocks.begin() + from.block, page.blocks.begin() + end.block);
			walker.out.PutBytes({page.bytes.data() + from.byte, end.byte - from.byte});
			if (slot == PageSize)
				break;
		}
		if (!isUnchanged(slot))
			changed.Add(slot);
		if (elementAt(slot).isObject())
			present.Add(slot);
		newOffsets[slot] = here();
		WriteOne(source, walker, slot);
	}
	newOffsets.back() = here();
	const std::string_view bytes = walker.out.View();
	if (page.IsWatched())
		page.bytes.assign(bytes.begin(), bytes.end());
	page.digest = Digest::Of(bytes);
	page.array = source.array;
	page.epoch = epoch;
	page.joined.clear();
	page.blocks = newBlocks;
	page.offsets.assign(newOffsets.begin(), newOffsets.end());
	page.present = (page.present & ~changed) | present;
	page.excerpt.Drop(changed);
	// A script may have changed a component after its blocks were listed, and before a collection.
	page.lost = hasRunScripts && collections != watch.CountFullCollections() ? ~RowMask() : RowMask();
}

} // namespace maniple
