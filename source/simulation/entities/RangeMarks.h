#pragma once

#include "serialization/HashTree.h"
#include "simulation/EntityId.h"

#include <optional>
#include <utility>

namespace maniple
{

/// Notes the ranges of the hash in which something has changed. It takes little memory if nobody ever asks.
class RangeMarks
{
public:
	void Mark(EntityId entity)
	{
		constexpr std::size_t MaxCount = 4096;
		const EntityId first = HashTree::FirstOfRange(entity);
		if (!firsts || (!firsts->empty() && firsts->back() == first))
			return;
		firsts->size() < MaxCount ? firsts->push_back(first) : firsts.reset();
	}

	/// The first ids of the ranges that were marked since the last call, in any order and perhaps repeated. Nothing if
	/// any range may have changed.
	std::optional<std::vector<EntityId>> Take() { return std::exchange(firsts, std::vector<EntityId>()); }

private:
	std::optional<std::vector<EntityId>> firsts;
};

} // namespace maniple
