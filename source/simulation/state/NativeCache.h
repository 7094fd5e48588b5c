#pragma once

#include "serialization/StateSnapshot.h"
#include "simulation/entities/EntityStore.h"

namespace maniple
{

/// Keeps the digest and the saved bytes of each range of a section that C++ writes, until the range is marked.
class SectionCache
{
public:
	/// What a range holds.
	enum class Content
	{
		Nothing,
		Steady, ///< It cannot change unless it is marked.
		Volatile
	};

	/// Writes the components of the range that starts with `first`.
	using WriteRange = std::function<Content(EntityId first, StateWriter& writer)>;

	void Mark(EntityId entity);

	/// Hashes the ranges that are marked or volatile.
	void Update(const WriteRange& write);

	/// Each of the next two is for the state at the last `Update`.
	std::vector<HashTree::Range> ListDigests() const;
	std::vector<SharedRange> Share(const WriteRange& write);

private:
	struct Range
	{
		std::optional<Digest> digest; ///< Nothing if all its components are blank.
		std::shared_ptr<const StateExcerpt> excerpt; ///< Null unless it has that digest.
		bool isCurrent = false;
	};

	std::map<EntityId, Range> ranges; ///< By first id.
};

/// Marks the ranges of a native type's section in which the pool's memory has changed. C++ writes to components through
/// plain pointers, so the marks come from comparing a digest of each chunk.
class PoolWatch
{
public:
	void MarkChanges(const ComponentType& type, SectionCache& section);

private:
	struct Chunk
	{
		Digest components;
		Digest owners;
		std::vector<EntityId> ranges; ///< The first ids of those that it has a part of.
	};

	std::vector<Chunk> chunks;
};

/// What the hashes and snapshots of a world keep of the state that C++ holds.
struct NativeCache
{
	struct Type
	{
		PoolWatch watch;
		SectionCache section;
	};

	/// Marks the ranges of `templateNames` that have gained or lost an entity.
	void MarkTemplateNames(EntityStore& entities);

	std::vector<Type> types; ///< By index.
	SectionCache templateNames;
};

} // namespace maniple
