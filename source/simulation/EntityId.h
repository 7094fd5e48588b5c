#pragma once

#include <cstdint>

namespace maniple
{

/// Ids rise and are never reused.
using EntityId = std::uint32_t;

constexpr EntityId InvalidEntity = 0;
constexpr EntityId SystemEntity = 1;

/// Local entities, such as previews, count up from here. They are in no save or hash.
constexpr EntityId FirstLocalEntity = 1U << 29;

constexpr bool IsLocal(EntityId entity)
{
	return entity >= FirstLocalEntity;
}

/// 0 is the world itself, where a game has such a player.
using PlayerId = std::int32_t;
constexpr PlayerId InvalidPlayer = -1;

} // namespace maniple
