#pragma once

#include "game/match/Match.h"
#include "serialization/StateGraph.h"

namespace maniple
{

/// A machine's state after one tick. A desync does not repeat when it is replayed, so each is kept until it is agreed.
class PastState
{
public:
	/// Unless it is `whole`, it has the hash and no bytes.
	explicit PastState(Match& match, bool whole = true);
	PastState(const PastState&) = delete;
	PastState& operator=(const PastState&) = delete;

	/// With these bytes in place of its own.
	Snapshot With(std::string_view other) const;

	/// These are made on first use.
	const std::string& GetBytes() const;
	const StateGraph& GetGraph();
	const HashTree& GetTree();

	const std::uint32_t tick;
	const Digest hash;
	const Snapshot snapshot; ///< With no computer players' states.

private:
	mutable std::optional<std::string> bytes;
	std::optional<StateGraph> graph;
	std::optional<HashTree> tree;
};

} // namespace maniple
