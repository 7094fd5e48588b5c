#pragma once

#include "network/match/PastState.h"
#include "serialization/StateDiff.h"

namespace maniple
{

/// Walks down the hash tree with another machine, to a field that differs: types, ranges, entities, then one component.
/// Last, it compares the state outside components, which is not hashed, and is the likely cause.
class DesyncSearch
{
public:
	explicit DesyncSearch(std::shared_ptr<PastState> own) : state(std::move(own)) {}

	/// What to ask the other machine about next.
	const std::vector<std::string>& GetPath() const { return path; }

	/// Returns whether the search is over. Throws `DamagedData`.
	bool TakeAnswer(std::string_view answer);

	/// `first` is ours and `second` is theirs. Empty if the saved states are alike although their hashes were not.
	const std::vector<StateDifference>& GetDifferences() const { return differences; }

	const std::vector<StateDifference>& GetScriptDifferences() const { return scriptDifferences; }

private:
	std::vector<StateDifference> Compare(std::string_view answer) const;

	std::shared_ptr<PastState> state;
	std::vector<std::string> path; ///< The type, the range and the entity, as far as they are known.
	std::vector<StateDifference> differences;
	std::vector<StateDifference> scriptDifferences;
};

/// The digests of the branches at a path, or the component there.
std::string AnswerQuestion(PastState& state, const std::vector<std::string>& path);

} // namespace maniple
