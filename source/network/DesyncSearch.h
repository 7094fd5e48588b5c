#pragma once

#include "network/PastState.h"
#include "serialization/StateDiff.h"

namespace maniple
{

/// Walks down the hash tree with another machine, to a field that differs: types, ranges, entities, then one component.
class DesyncSearch
{
public:
	explicit DesyncSearch(std::shared_ptr<PastState> own) : state(std::move(own)) {}

	/// It starts with the tick, as a varint.
	std::string GetQuestion() const;

	/// Returns whether the search is over. Throws `DamagedData`.
	bool TakeAnswer(std::string_view answer);

	/// `first` is ours and `second` is theirs. Empty if the saved states are alike although their hashes were not.
	const std::vector<StateDifference>& GetDifferences() const { return differences; }

private:
	std::shared_ptr<PastState> state;
	std::vector<std::string> path; ///< The type, the range and the entity, as far as they are known.
	std::vector<StateDifference> differences;
};

/// Throws `DamagedData`.
std::string AnswerQuestion(PastState& state, std::string_view question);

} // namespace maniple
