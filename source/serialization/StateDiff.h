#pragma once

#include "serialization/StateGraph.h"

namespace maniple
{

struct StateDifference
{
	std::uint32_t entity = 0;
	std::string owner; ///< "entity 381 (units/archer)".
	std::string component; ///< Empty where the whole entity is on one side only.
	std::string field; ///< The path inside the component, such as ".queue[2].target".
	std::string first; ///< The value in the first state, as text.
	std::string second;

	/// "entity 381 (units/archer) Health.hitpoints is 37 in A, 40 in B".
	std::string ToString(std::string_view firstName, std::string_view secondName) const;
};

/// Every difference between two states, by ascending entity.
std::vector<StateDifference> DiffStates(const StateGraph& first, const StateGraph& second);

} // namespace maniple
