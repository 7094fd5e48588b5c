#pragma once

#include "serialization/HashTree.h"
#include "serialization/StateGraph.h"
#include "serialization/StateSnapshot.h"
#include "serialization/StateWriter.h"

/// Writes decoded state again, with no help from any mod.
namespace maniple
{

/// The hash tree of a saved state, with its leaves. It equals that of `ComponentManager::Hash`.
HashTree HashState(const StateGraph& graph);

/// A state that holds one component and nothing else, or nothing at all if there is no such component.
std::string ExtractComponent(const StateGraph& graph, std::string_view type, std::uint32_t entity);

/// Writes one row of a page as a section of its own, as if its type were not packed.
void WriteRow(
	StateWriter& writer, std::string_view type, const ColumnLayout& layout, const char* page, std::uint32_t entity);

/// The state that one walk would have written: that of `own`, with the components of `shared` in their places, and each
/// object once.
std::string JoinExcerpts(const StateExcerpt& own, std::span<const SharedSection> shared);

} // namespace maniple
