#pragma once

#include "game/match/Match.h"
#include "serialization/StateGraph.h"

namespace maniple
{

/// One machine's state after one tick. Each is kept until its tick is agreed, because replaying a desync does not
/// reproduce it.
class PastState
{
public:
	explicit PastState(Match& match);
	PastState(const PastState&) = delete;
	PastState& operator=(const PastState&) = delete;

	/// A copy of the snapshot that holds the serialized state `other`.
	Snapshot With(std::string_view other) const;

	/// The bytes, the graph and the tree are each computed on first use.
	const std::string& GetBytes() const;
	const StateGraph& GetGraph();
	const HashTree& GetTree();

	const std::uint32_t tick;
	const Digest hash;
	const Snapshot snapshot; ///< Without the computer players' states.

private:
	mutable std::optional<std::string> bytes;
	std::optional<StateGraph> graph;
	std::optional<HashTree> tree;
};

} // namespace maniple
