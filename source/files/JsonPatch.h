#pragma once

#include <string>
#include <vector>

namespace maniple
{

struct NamedText
{
	std::string name; ///< For errors.
	std::string text;
};

/// Applies JSON merge patches (RFC 7396) to a file, in order. Values keep the very text with which they were written.
/// Keys keep their order, and new ones come last. Throws for a text that is not JSON.
std::string ApplyMergePatches(const NamedText& target, const std::vector<NamedText>& patches);

} // namespace maniple
