#pragma once

#include <cstddef>
#include <cstdint>

namespace maniple
{

/// The bytes that this process could still take: the least of what the machine has free, what its control group
/// allows, and its limit of address space.
std::uint64_t SpareMemoryBytes();

/// The size of a block from `malloc`, which may be more than was asked for. 0 for null.
std::size_t HeapBlockBytes(void* block);

} // namespace maniple
