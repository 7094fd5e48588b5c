#pragma once

#include "serialization/HashTree.h"
#include "serialization/StateGraph.h"

/// Writes decoded state again, with no help from any mod.
namespace maniple
{

/// With leaves. As in `HashWorld`, each component stands alone.
HashTree HashState(const StateGraph& graph);

/// A state that holds one component and nothing else, or nothing at all if there is no such component.
std::string ExtractComponent(const StateGraph& graph, std::string_view type, std::uint32_t entity);

} // namespace maniple
