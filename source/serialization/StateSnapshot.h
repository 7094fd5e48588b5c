#pragma once

#include "serialization/Columns.h"

#include <memory>

namespace maniple
{

/// Some components, saved as a state of their own.
struct StateExcerpt
{
	std::string bytes;

	/// Where each script object lay in memory, by its number. An object that two excerpts hold has the same in both.
	std::vector<std::uint64_t> addresses;

	std::size_t CountBytes() const { return bytes.size() + addresses.size() * sizeof(std::uint64_t); }
};

/// Components of one range of ids that have not changed since an earlier snapshot, which holds the same excerpt.
struct SharedRange
{
	std::shared_ptr<const StateExcerpt> excerpt;
	RowMask rows; ///< The excerpt's other components are out of date.
	bool isNew = false; ///< No earlier snapshot has the excerpt.
};

/// The part of a section that a snapshot shares.
struct SharedSection
{
	std::string type;
	std::uint32_t version = 0;
	std::size_t place = 0; ///< The offset in the snapshot's own bytes at which the section belongs.
	std::vector<SharedRange> ranges; ///< By rising entity.
};

/// Saved state in parts that never change, so any thread may read it. Snapshots of one world share the parts that did
/// not change between them.
class StateSnapshot
{
public:
	using Piece = std::shared_ptr<const std::string>;

	StateSnapshot() = default;
	explicit StateSnapshot(std::string whole) : StateSnapshot({std::move(whole)}, {}) {}

	/// `own` is a whole state, but for the components that `shared` has.
	StateSnapshot(StateExcerpt own, std::vector<SharedSection> shared);

	/// Adds some bytes of the packed sections. They are new unless an earlier snapshot holds the piece.
	void AddPacked(Piece piece);

	/// About as many as `Join` gives.
	std::size_t CountBytes() const { return bytes; }

	/// The memory that it took beyond what earlier snapshots held.
	std::size_t CountNewBytes() const { return newBytes; }

	/// The bytes of the state, the same however it is shared.
	std::string Join() const;

private:
	struct Sections
	{
		StateExcerpt own;
		std::vector<SharedSection> shared;
	};

	std::shared_ptr<const Sections> sections;
	std::vector<Piece> packed;
	std::size_t bytes = 0;
	std::size_t newBytes = 0;
};

} // namespace maniple
