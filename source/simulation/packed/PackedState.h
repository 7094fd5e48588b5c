#pragma once

#include "serialization/StateGraph.h"
#include "serialization/StateWriter.h"
#include "simulation/World.h"
#include "simulation/packed/PackedStore.h"

namespace maniple
{

/// Adds each packed type to a hash, on all threads.
void HashPacked(World& world, StateWriter& writer);

/// Adds a section for each packed type to a state that has not ended.
void SnapshotPacked(World& world, StateSnapshot& snapshot);

/// Gives the components that a pool holds their saved fields, by name. New fields keep their initial values.
void LoadPacked(PackedPool& pool, const ColumnSection& saved);

} // namespace maniple
