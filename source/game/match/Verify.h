#pragma once

#include "game/match/Match.h"

namespace maniple
{

/// For `--verify`: steps the match, and also a second world that is loaded from its saved state. Throws, naming the
/// components and fields, if the two differ before or after the step. It also throws if the match's incremental
/// hash is not the full one.
void StepAndVerify(Match& match, const TickInput& input);

/// A line for each of the first differences between two saved states, each with a leading newline.
std::string DescribeDifferences(
	std::string_view first, std::string_view firstName, std::string_view second, std::string_view secondName);

} // namespace maniple
