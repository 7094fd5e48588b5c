#pragma once

#include "core/TaskPool.h"
#include "serialization/StateGraph.h"
#include "serialization/StateWriter.h"
#include "simulation/packed/PackedStore.h"

namespace maniple
{

/// Adds each packed type to a hash, on all threads.
void HashPacked(const PackedStore& store, TaskPool* tasks, bool withRanges, StateWriter& writer);

/// Adds a section for each packed type to a state that has not ended.
void SnapshotPacked(const PackedStore& store, TaskPool* tasks, StateSnapshot& snapshot);

/// Gives the components that a pool holds their saved fields, by name. New fields keep their initial values.
void LoadPacked(PackedPool& pool, const ColumnSection& saved);

} // namespace maniple
