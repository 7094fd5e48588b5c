#include "network/match/DesyncSearch.h"

#include "serialization/StateCopy.h"

#include <charconv>

namespace maniple
{
namespace
{

constexpr std::size_t ComponentDepth = 3;

/// The children of a node of the hash tree, in search order: each one's name, and the low half of its digest.
using Branches = std::vector<std::pair<std::string, std::uint64_t>>;

Branches ListBranches(const HashTree& tree, const std::vector<std::string>& path)
{
	Branches branches;
	for (const HashTree::Type& type : tree.types)
	{
		if (path.empty())
			branches.emplace_back(type.name, type.hash.low);
		if (path.empty() || type.name != path[0])
			continue;
		for (const HashTree::Range& range : type.ranges)
			if (path.size() == 1)
				branches.emplace_back(std::to_string(range.firstEntity), range.hash.low);
			else if (std::to_string(range.firstEntity) == path[1])
				for (const HashTree::Leaf& leaf : range.leaves)
					branches.emplace_back(std::to_string(leaf.entity), leaf.hash.low);
	}
	return branches;
}

EntityId EntityIn(const std::vector<std::string>& path)
{
	EntityId entity = InvalidEntity;
	std::from_chars(path[2].data(), path[2].data() + path[2].size(), entity);
	return entity;
}

} // namespace

std::string AnswerQuestion(PastState& state, const std::vector<std::string>& path)
{
	if (path.size() >= ComponentDepth)
		return ExtractComponent(state.GetGraph(), path[0], EntityIn(path));
	ByteWriter out;
	for (const auto& [name, digest] : ListBranches(state.GetTree(), path))
	{
		out.PutText(name);
		out.Put(digest);
	}
	return std::string(out.View());
}

std::vector<StateDifference> DesyncSearch::Compare(std::string_view answer) const
{
	const std::string own = ExtractComponent(state->GetGraph(), path[0], EntityIn(path));
	std::vector<StateDifference> found = DiffStates(StateGraph(own), StateGraph(answer));
	for (StateDifference& difference : found)
		difference.owner = state->GetGraph().DescribeEntity(difference.entity);
	return found;
}

bool DesyncSearch::TakeAnswer(std::string_view answer)
{
	const std::vector<std::string> scriptsPath{std::string(ScriptsSection), "0", std::to_string(SystemEntity)};
	if (path == scriptsPath)
	{
		scriptDifferences = Compare(answer);
		return true;
	}
	if (path.size() == ComponentDepth)
	{
		differences = Compare(answer);
		path = scriptsPath;
		return false;
	}
	std::map<std::string, std::uint64_t> theirs;
	for (ByteReader in(answer); !in.Rest().empty();)
	{
		std::uint64_t& digest = theirs[std::string(in.GetText())];
		digest = in.Get<std::uint64_t>();
	}
	std::vector<std::string> differing;
	for (const auto& [name, digest] : ListBranches(state->GetTree(), path))
		if (const auto other = theirs.extract(name); !other || other.mapped() != digest)
			differing.push_back(name);
	for (const auto& [name, digest] : theirs)
		differing.push_back(name);
	if (differing.empty())
	{
		path = scriptsPath;
		return false;
	}
	// The world's section holds the random state, which differs after most desyncs and says little about the cause.
	path.push_back(differing.front() == WorldSection && differing.size() > 1 ? differing[1] : differing.front());
	return false;
}

} // namespace maniple
