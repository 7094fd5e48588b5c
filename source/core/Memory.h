#pragma once

#include <cstdint>

namespace maniple
{

/// The bytes that this process could still take: the least of what the machine has free, what its control group
/// allows, and its limit of address space.
std::uint64_t SpareMemoryBytes();

} // namespace maniple
