#pragma once

#include "script/values/ObjectInspector.h"
#include "script/values/VisitedObjects.h"

namespace maniple
{

/// Retraces a walk, to say where in its component a value lies.
struct ValuePath
{
	const RealmScope& scope;
	const ObjectInspector& inspector;
	const VisitedObjects& visited;
	std::uint32_t root; ///< The component's number, if its own fields are being written.

	/// The path, such as ".queue[2].done", to the value at `position` in a visited object, or with no position to the
	/// object itself.
	std::string Show(std::uint32_t object, std::optional<std::uint32_t> position, const std::string& lastStep) const;

	/// The step from a visited object to the value at a position in it.
	std::string StepInto(std::uint32_t number, std::uint32_t position) const;
};

} // namespace maniple
