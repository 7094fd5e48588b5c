#include "network/DesyncSearch.h"

#include "serialization/StateCopy.h"

#include <charconv>

namespace maniple
{
namespace
{

constexpr std::size_t ComponentDepth = 3;

/// Names in the order to try them, each with the low half of its digest.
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

std::string DesyncSearch::GetQuestion() const
{
	ByteWriter out;
	out.PutVarint(state->tick);
	for (const std::string& step : path)
		out.PutText(step);
	return std::string(out.View());
}

std::string AnswerQuestion(PastState& state, std::string_view question)
{
	ByteReader in(question);
	in.GetVarint();
	std::vector<std::string> path;
	while (!in.Rest().empty())
		path.emplace_back(in.GetText());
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

bool DesyncSearch::TakeAnswer(std::string_view answer)
{
	if (path.size() == ComponentDepth)
	{
		const std::string own = ExtractComponent(state->GetGraph(), path[0], EntityIn(path));
		differences = DiffStates(StateGraph(own), StateGraph(answer));
		for (StateDifference& difference : differences)
			difference.owner = state->GetGraph().DescribeEntity(difference.entity);
		return true;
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
		return true;
	// The random state differs after most faults, and says least about their cause.
	path.push_back(differing.front() == WorldSection && differing.size() > 1 ? differing[1] : differing.front());
	return false;
}

} // namespace maniple
