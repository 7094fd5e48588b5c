#pragma once

#include "script/values/ObjectInspector.h"
#include "script/values/VisitedObjects.h"
#include "serialization/HashTree.h"

namespace maniple
{

/// The script components of one type in one range of the hash, as `ValueWriter::WriteComponents` takes them.
struct ComponentPage
{
	std::uint32_t firstEntity = 0;
	JS::HandleObject array;
};

/// A walk that can write pages.
struct PageWalker
{
	const RealmScope& scope;
	const ObjectInspector& inspector;
	ByteWriter& out;
	const VisitedObjects& visited; ///< The objects of the component that was written last.

	/// Writes a page's components from `begin` up to, but not including, `end`. Returns whether their bytes follow from
	/// their objects alone, which those from a `Serialize` do not.
	std::function<bool(const ComponentPage& page, std::uint32_t begin, std::uint32_t end)> write;
};

} // namespace maniple
