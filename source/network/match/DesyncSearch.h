#pragma once

#include "network/match/PastState.h"
#include "serialization/StateDiff.h"

namespace maniple
{

/// Finds a field that differs between two machines, by asking for one level of the hash tree at a time: types, ranges
/// of entities, entities, and then one component. It ends by comparing the state outside components, which is not
/// hashed and is the likely cause.
class DesyncSearch
{
public:
	explicit DesyncSearch(std::shared_ptr<PastState> own) : state(std::move(own)) {}

	/// What to ask the other machine about next.
	const std::vector<std::string>& GetPath() const { return path; }

	/// Takes the other machine's answer about `GetPath`. Returns whether the search is over. Throws `DamagedData`.
	bool TakeAnswer(std::string_view answer);

	/// In each difference, `first` is this machine's value and `second` is the other's. Empty if the saved states are
	/// equal although their hashes were not.
	const std::vector<StateDifference>& GetDifferences() const { return differences; }

	/// The differences in the state outside components.
	const std::vector<StateDifference>& GetScriptDifferences() const { return scriptDifferences; }

private:
	std::vector<StateDifference> Compare(std::string_view answer) const;

	std::shared_ptr<PastState> state;
	std::vector<std::string> path; ///< The type, the range and the entity, as far as they are known.
	std::vector<StateDifference> differences;
	std::vector<StateDifference> scriptDifferences;
};

/// The other machine's side of the search: the digests of the children at `path`, or the component if `path` names one.
std::string AnswerQuestion(PastState& state, const std::vector<std::string>& path);

} // namespace maniple
