#include "network/PastState.h"

#include "serialization/StateCopy.h"
#include "simulation/WorldState.h"

namespace maniple
{

PastState::PastState(Match& match, bool whole) :
	tick(match.GetTick()), hash(match.GetHash()), snapshot(whole ? SnapshotWorld(match.GetWorld()) : StateSnapshot()),
	files(match.GetFiles())
{
}

SaveGame PastState::ToSave(const std::vector<ModStamp>& mods, std::string_view other) const
{
	return {.mods = mods,
		.tick = tick,
		.reloaded = files.GetChanges(),
		.state = other.empty() ? snapshot.Join() : std::string(other)};
}

const std::string& PastState::GetBytes() const
{
	return bytes ? *bytes : bytes.emplace(snapshot.Join());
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
