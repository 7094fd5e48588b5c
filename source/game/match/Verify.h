#pragma once

#include "game/match/Match.h"

namespace maniple
{

/// Steps the match, and beside it a world loaded from its saved state. Throws, naming the components and fields, if the
/// two differ before or after the step.
void StepAndVerify(Match& match, const TickInput& input);

/// A line for each of the first differences between two saved states, each with a leading newline.
std::string DescribeDifferences(
	std::string_view first, std::string_view firstName, std::string_view second, std::string_view secondName);

} // namespace maniple
