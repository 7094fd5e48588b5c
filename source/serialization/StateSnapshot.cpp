#include "serialization/StateSnapshot.h"

#include "serialization/StateCopy.h"

namespace maniple
{

StateSnapshot::StateSnapshot(StateExcerpt own, std::vector<SharedSection> shared) :
	bytes(own.bytes.size()), newBytes(own.CountBytes())
{
	for (const SharedSection& section : shared)
		for (const SharedRange& range : section.ranges)
		{
			bytes += range.excerpt->bytes.size();
			newBytes += sizeof range + (range.isNew ? range.excerpt->CountBytes() : 0);
		}
	sections = std::make_shared<const Sections>(Sections{std::move(own), std::move(shared)});
}

void StateSnapshot::AddPacked(Piece piece)
{
	bytes += piece->size();
	newBytes += piece.use_count() == 1 ? piece->size() : 0;
	packed.push_back(std::move(piece));
}

std::string StateSnapshot::Join() const
{
	if (!sections)
		return {};
	std::string whole = sections->shared.empty() ? sections->own.bytes : JoinExcerpts(sections->own, sections->shared);
	if (packed.empty())
		return whole;
	// The packed sections go before the empty name that ends the state.
	whole.pop_back();
	whole.reserve(bytes + 1);
	for (const Piece& piece : packed)
		whole += *piece;
	whole += '\0';
	return whole;
}

} // namespace maniple
