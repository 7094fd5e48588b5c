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

void HashCache::Page::FindChanges(std::span<const JS::Value> elements)
{
	constexpr std::uint32_t MaxPatience = 64;
	const auto digestElements = [&] {
		return Digest::Of({reinterpret_cast<const char*>(elements.data()), PageSize * sizeof(JS::Value)});
	};
	changed.reset();
	isBusy = false;
	if (!joined.empty() && digestElements() == elementsDigest && MemoryWatch::AreUnchanged(joined))
	{
		patience = std::max(patience / 2, MinPatience);
		return;
	}
	std::size_t present = 0;
	for (std::uint32_t slot = 0; slot < PageSize; ++slot)
	{
		present += elements[slot].isObject() ? 1 : 0;
		if (!IsUnchanged(slot, elements[slot])) [[unlikely]]
			changed.set(slot);
	}
	// Writing a component and listing its blocks costs twice as much as writing alone, and the check a third more.
	isBusy = changed.count() * 4 > present;
	stillFor = changed.any() || !joined.empty() ? 0 : stillFor + 1;
	if (!joined.empty())
	{
		hasBusyGaps = hasBusyGaps || changed.none();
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

void HashCache::Hash(std::uint32_t type, std::span<HashTree::Range> ranges, JS::HandleObjectVector arrays,
	const Walker& walker, TaskPool* tasks)
{
	// An object that many components share is watched, and written, for each of them.
	constexpr std::size_t MaxHeldBytes = std::size_t{128} << 20;
	constexpr std::size_t PagesPerJob = 16;
	// Watching takes several hashes to repay its cost, and new components are often short-lived, or about to be moved
	// out of the nursery.
	constexpr std::uint32_t FirstPause = 8;
	const auto pageAt = [&](std::size_t i) -> Page& {
		return pages[std::uint64_t{type} << 32 | ranges[i].firstEntity];
	};
	const auto isWatched = [&](const Page& page) { return page.IsWatched() && page.epoch == watch.GetEpoch(); };
	const auto isDense = [&](std::size_t i) { return memory::ElementsOf(arrays[i]).size() >= PageSize; };

	// Every page is added before any is pointed to.
	for (std::size_t i = 0; i < ranges.size(); ++i)
		if (Page& page = pageAt(i); !std::exchange(page.isInUse, true) && page.digest == Digest())
			page.pause = FirstPause;
	std::vector<std::pair<Page*, std::span<const JS::Value>>> watched;
	for (std::size_t i = 0; i < ranges.size(); ++i)
	{
		heldBytes -= pageAt(i).CountHeldBytes();
		if (isWatched(pageAt(i)) && isDense(i))
			watched.emplace_back(&pageAt(i), memory::ElementsOf(arrays[i]));
	}
	const auto check = [&](std::size_t job) {
		for (std::size_t i = job * PagesPerJob; i < std::min(watched.size(), (job + 1) * PagesPerJob); ++i)
			watched[i].first->FindChanges(watched[i].second);
	};
	const std::size_t jobs = (watched.size() + PagesPerJob - 1) / PagesPerJob;
	if (tasks && jobs > 2)
		tasks->ForEach(jobs, check);
	else
		for (std::size_t job = 0; job < jobs; ++job)
			check(job);

	hasRunScripts = false;
	for (std::size_t i = 0; i < ranges.size(); ++i)
	{
		Page& page = pageAt(i);
		const Source source{walker, arrays[i], ranges[i].firstEntity};
		if (!isDense(i))
		{
			GiveUp(page);
			page.pause = 1;
			WriteUnwatched(page, source);
		}
		else
		{
			// A `Serialize` may have written to a component that comes after its own.
			if (hasRunScripts && isWatched(page))
				page.FindChanges(memory::ElementsOf(source.array));
			Update(page, source);
		}
		if (page.CountHeldBytes() > 0 && heldBytes + page.CountHeldBytes() > MaxHeldBytes)
			GiveUp(page);
		heldBytes += page.CountHeldBytes();
		walker.out.Clear();
		ranges[i].hash = page.digest;
	}
}

void HashCache::Update(Page& page, const Source& source)
{
	constexpr std::uint32_t EnoughProbes = 3;
	const bool isCurrent = page.epoch == watch.GetEpoch();
	if (page.IsWatched() && isCurrent && !page.isBusy)
	{
		if (page.changed.any())
			WriteWatched(page, source, page.bytes.empty() ? Slots().set() : page.changed, true);
		page.setbacks -= page.setbacks > 0 ? 1 : 0;
		page.hasSavedWork = true;
		return;
	}
	if (page.IsWatched() && !isCurrent && std::exchange(page.hasSavedWork, false))
		return WriteWatched(page, source, Slots().set(), !page.bytes.empty());
	const JS::Value probed = memory::ElementsOf(source.array)[page.probe];
	if (!page.IsWatched() && isCurrent && probed.isObject() &&
		MemoryWatch::IsUnchanged(&probed.toObject(), page.blocks))
	{
		if (++page.stillProbes >= EnoughProbes)
			return WriteWatched(page, source, Slots().set(), false);
		page.blocks.clear();
	}
	else if (page.IsWatched() || !page.blocks.empty())
		GiveUp(page);
	else
		page.stillProbes = 0;
	WriteUnwatched(page, source);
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

void HashCache::WriteAny(const Source& source, std::uint32_t begin, std::uint32_t end)
{
	if (!source.Write(begin, end))
		hasRunScripts = true;
}

void HashCache::WriteOne(const Source& source, std::uint32_t slot)
{
	if (!source.Write(slot, slot + 1))
		hasRunScripts = true;
	else if (const JS::Value element = memory::ElementsOf(source.array)[slot]; element.isObject())
		watch.Add(source.walker.scope, source.walker.inspector,
			JS::RootedObject(source.walker.scope.cx, &element.toObject()), source.walker.visited, newBlocks);
}

void HashCache::WriteUnwatched(Page& page, const Source& source)
{
	if (page.pause > 0)
	{
		--page.pause;
		WriteAny(source, 0, PageSize);
	}
	else
	{
		// An odd step reaches every slot in time.
		constexpr std::uint32_t Step = 97;
		for (std::uint32_t tries = 0; tries < PageSize; ++tries)
			if (memory::ElementsOf(source.array)[page.probe = (page.probe + Step) % PageSize].isObject())
				break;
		page.epoch = watch.GetEpoch();
		newBlocks.clear();
		WriteAny(source, 0, page.probe);
		WriteOne(source, page.probe);
		WriteAny(source, page.probe + 1, PageSize);
		page.blocks = newBlocks;
	}
	page.digest = Digest::Of(source.walker.out.View());
}

void HashCache::WriteWatched(Page& page, const Source& source, const Slots& changed, bool keepsBytes)
{
	const std::uint64_t epoch = watch.GetEpoch();
	newBlocks.clear();
	const auto isKept = [&](std::uint32_t slot) {
		return !changed[slot] &&
			(!hasRunScripts ||
				(epoch == watch.GetEpoch() && page.IsUnchanged(slot, memory::ElementsOf(source.array)[slot])));
	};
	const auto here = [&] {
		return Offsets{
			static_cast<std::uint32_t>(newBlocks.size()), static_cast<std::uint32_t>(source.walker.out.View().size())};
	};
	for (std::uint32_t slot = 0; slot < PageSize; ++slot)
	{
		if (isKept(slot))
		{
			const Offsets from = page.offsets[slot];
			const Offsets to = here();
			do
				newOffsets[slot] = {
					page.offsets[slot].block - from.block + to.block, page.offsets[slot].byte - from.byte + to.byte};
			while (++slot < PageSize && isKept(slot));
			const Offsets end = page.offsets[slot];
			newBlocks.insert(newBlocks.end(), page.blocks.begin() + from.block, page.blocks.begin() + end.block);
			source.walker.out.PutBytes({page.bytes.data() + from.byte, end.byte - from.byte});
			if (slot == PageSize)
				break;
		}
		newOffsets[slot] = here();
		WriteOne(source, slot);
	}
	newOffsets.back() = here();
	const std::string_view bytes = source.walker.out.View();
	page.digest = Digest::Of(bytes);
	page.epoch = epoch;
	page.joined.clear();
	page.blocks = newBlocks;
	page.offsets.assign(newOffsets.begin(), newOffsets.end());
	if (keepsBytes)
		page.bytes.assign(bytes.begin(), bytes.end());
}

} // namespace maniple
