#include "network/match/PastState.h"

#include "serialization/StateCopy.h"

namespace maniple
{

PastState::PastState(Match& match) : tick(match.GetTick()), hash(match.GetHash()), snapshot(match.TakeWorldSnapshot())
{
}

Snapshot PastState::With(std::string_view other) const
{
	Snapshot copy = snapshot;
	copy.state = StateSnapshot(std::string(other));
	return copy;
}

const std::string& PastState::GetBytes() const
{
	return bytes ? *bytes : bytes.emplace(snapshot.state.Join());
}

const StateGraph& PastState::GetGraph()
{
	return graph ? *graph : graph.emplace(GetBytes());
}

const HashTree& PastState::GetTree()
{
	return tree ? *tree : tree.emplace(HashState(GetGraph()));
}

} // namespace maniple
