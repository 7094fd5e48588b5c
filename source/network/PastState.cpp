#include "network/PastState.h"

#include "serialization/StateCopy.h"
#include "simulation/WorldState.h"

namespace maniple
{

PastState::PastState(Match& match, bool whole) :
	tick(match.GetTick()), hash(match.GetHash()), bytes(whole ? SaveWorld(match.GetWorld()) : ""),
	files(match.GetFiles())
{
}

SaveGame PastState::ToSave(const std::vector<ModStamp>& mods, std::string_view other) const
{
	return {.mods = mods,
		.tick = tick,
		.reloaded = files.GetChanges(),
		.state = std::string(other.empty() ? bytes : other)};
}

const StateGraph& PastState::GetGraph()
{
	return graph ? *graph : graph.emplace(bytes);
}

const HashTree& PastState::GetTree()
{
	return tree ? *tree : tree.emplace(HashState(GetGraph()));
}

} // namespace maniple
