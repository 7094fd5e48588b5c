#include "simulation/state/NativeCache.h"

#include "serialization/StateWriter.h"

namespace maniple
{
namespace
{

/// A cached range is the same under any name.
constexpr std::string_view RangeName = "Range";

} // namespace

void SectionCache::Mark(EntityId entity)
{
	if (!IsLocal(entity))
		ranges[HashTree::FirstOfRange(entity)].isCurrent = false;
}

void SectionCache::Update(const WriteRange& write)
{
	StateWriter writer(StateWriter::Purpose::Hash);
	writer.BeginType(RangeName, 0);
	std::vector<std::pair<EntityId, Content>> written;
	for (const auto& [first, range] : ranges)
		if (!range.isCurrent)
			written.emplace_back(first, write(first, writer));
	writer.EndType();
	const HashTree tree = writer.FinishHash();
	std::span<const HashTree::Range> hashed =
		tree.types.empty() ? std::span<const HashTree::Range>() : tree.types[0].ranges;
	for (const auto& [first, content] : written)
	{
		std::optional<Digest> digest;
		if (!hashed.empty() && hashed.front().firstEntity == first)
			digest = std::exchange(hashed, hashed.subspan(1)).front().hash;
		Range& range = ranges[first];
		if (std::exchange(range.digest, digest) != digest)
			range.excerpt.reset();
		range.isCurrent = content == Content::Steady;
		if (content == Content::Nothing)
			ranges.erase(first);
	}
}

std::vector<HashTree::Range> SectionCache::ListDigests() const
{
	std::vector<HashTree::Range> digests;
	digests.reserve(ranges.size());
	for (const auto& [first, range] : ranges)
		if (range.digest)
			digests.push_back({first, *range.digest});
	return digests;
}

std::vector<SharedRange> SectionCache::Share(const WriteRange& write)
{
	std::vector<SharedRange> shared;
	StateWriter writer(StateWriter::Purpose::Save);
	for (auto& [first, range] : ranges)
	{
		if (!range.digest)
			continue;
		const bool isNew = !range.excerpt;
		if (isNew)
		{
			writer.BeginType(RangeName, 0);
			write(first, writer);
			writer.EndType();
			range.excerpt = std::make_shared<const StateExcerpt>(StateExcerpt{writer.FinishSave()});
		}
		shared.push_back({range.excerpt, ~RowMask(), isNew});
	}
	return shared;
}

void PoolWatch::MarkChanges(const ComponentType& type, SectionCache& section)
{
	constexpr std::size_t Size = NativePool::ChunkSize;
	const std::span<const EntityId> all = type.pool->GetOwners();
	const std::size_t count = (all.size() + Size - 1) / Size;
	const auto mark = [&](const Chunk& chunk) {
		for (const EntityId first : chunk.ranges)
			section.Mark(first);
	};
	for (; chunks.size() > count; chunks.pop_back())
		mark(chunks.back());
	chunks.resize(count);
	for (std::size_t index = 0; index < count; ++index)
	{
		Chunk& chunk = chunks[index];
		const std::span<const EntityId> owners = all.subspan(index * Size, std::min(Size, all.size() - index * Size));
		const auto* start = static_cast<const char*>(type.pool->At(static_cast<std::uint32_t>(index * Size)));
		const Digest ofComponents = Digest::Of({start, owners.size() * type.native->size});
		const Digest ofOwners = Digest::Of({reinterpret_cast<const char*>(owners.data()), owners.size_bytes()});
		if (std::exchange(chunk.components, ofComponents) != ofComponents || chunk.owners != ofOwners)
			mark(chunk);
		if (std::exchange(chunk.owners, ofOwners) == ofOwners)
			continue;
		chunk.ranges.clear();
		for (const EntityId entity : owners)
			if (entity != InvalidEntity &&
				(chunk.ranges.empty() || chunk.ranges.back() != HashTree::FirstOfRange(entity)))
				chunk.ranges.push_back(HashTree::FirstOfRange(entity));
		mark(chunk);
	}
}

void NativeCache::MarkTemplateNames(EntityStore& entities)
{
	if (const std::optional<std::vector<EntityId>> changed = entities.GetUnpackedChanges().Take())
	{
		for (const EntityId first : *changed)
			templateNames.Mark(first);
		return;
	}
	templateNames = {};
	for (EntityId entity = entities.NextUnpacked(SystemEntity); entity != InvalidEntity && !IsLocal(entity);
		 entity = entities.NextUnpacked(entity | (HashTree::RangeSize - 1)))
		templateNames.Mark(entity);
}

} // namespace maniple
