#pragma once

#include "script/heap/LoadTimeHeap.h"
#include "script/state/ComponentPage.h"
#include "serialization/StateSnapshot.h"
#include "serialization/StateWriter.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace maniple
{

/// The saved bytes of the components of a page that stand still, which snapshots share.
class PageExcerpt
{
public:
	/// These components have changed.
	void Drop(const RowMask& changed);

	/// Call it once in a snapshot, with the components that are `still`. Returns whether enough of those have been left
	/// out of the excerpt, over time, to pay for `Rewrite`.
	bool IsWorthRewriting(const RowMask& still);

	/// `walker` writes to `writer`, and numbers the objects of each component after those of the one before.
	void Rewrite(const ComponentPage& page, const RowMask& still, const PageWalker& walker, StateWriter& writer,
		LoadTimeHeap& heap);

	/// Call it once in a snapshot. It has no rows if there is nothing to share. `held` gets those objects of its
	/// components that a save may have to name by a path.
	SharedRange Share(boost::unordered_flat_set<JSObject*>& held);

	/// Whether the next collection of the nursery will put some of its addresses out of date.
	bool HoldsYoung() const { return !young.IsEmpty(); }

private:
	SharedRange range;
	RowMask young; ///< They hold an object that is yet to move out of the nursery.
	std::uint32_t debt = 0;

	/// The load-time objects and the frozen ones, each with the components that hold it.
	std::vector<std::pair<JSObject*, RowMask>> constants;
};

} // namespace maniple
