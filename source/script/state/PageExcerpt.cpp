#include "script/state/PageExcerpt.h"

namespace maniple
{

void PageExcerpt::Drop(const RowMask& changed)
{
	range.rows = range.rows & ~changed;
	young = young & ~changed;
	if (range.excerpt && range.rows.IsEmpty())
	{
		range = {};
		constants = {};
	}
}

bool PageExcerpt::IsWorthRewriting(const RowMask& still)
{
	Drop(~still);
	debt += (still & ~range.rows).Count();
	return debt > 0 && debt >= still.Count();
}

void PageExcerpt::Rewrite(
	const ComponentPage& page, const RowMask& still, const PageWalker& walker, StateWriter& writer, LoadTimeHeap& heap)
{
	*this = {};
	StateExcerpt excerpt;
	boost::unordered_flat_map<JSObject*, RowMask> holders;
	JS::RootedObject object(walker.scope.cx);
	writer.BeginType("Page", 0);
	still.ForEach([&](std::uint32_t row) {
		walker.write(page, row, row + 1);
		for (std::uint32_t number = 0; number < walker.visited.Count(); ++number)
		{
			object = walker.visited[number].object;
			excerpt.addresses.push_back(reinterpret_cast<std::uintptr_t>(object.get()));
			if (js::gc::IsInsideNursery(object))
				young.Add(row);
			bool isExtensible = true;
			walker.scope.Check(JS_IsExtensible(walker.scope.cx, object, &isExtensible));
			if (!isExtensible || heap.Find(JS::ObjectValue(*object)) != LoadTimeHeap::None)
				holders[object].Add(row);
		}
	});
	writer.EndType();
	excerpt.bytes = writer.FinishSave();
	excerpt.addresses.shrink_to_fit();
	range = {std::make_shared<const StateExcerpt>(std::move(excerpt)), still, true};
	constants.assign(holders.begin(), holders.end());
}

SharedRange PageExcerpt::Share(boost::unordered_flat_set<JSObject*>& held)
{
	for (const auto& [object, rows] : constants)
		if (!(rows & range.rows).IsEmpty())
			held.insert(object);
	return {range.excerpt, range.rows, std::exchange(range.isNew, false)};
}

} // namespace maniple
