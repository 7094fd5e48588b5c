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
	const MetObjects& met;
	std::uint32_t root; ///< The component's number, if its own fields are being written.

	/// Such as ".queue[2].done": to the value at `position` in a met object, or else to that object itself.
	std::string Show(std::uint32_t object, std::optional<std::uint32_t> position, const std::string& lastStep) const;

	/// The step from a met object to the value at a position in it.
	std::string StepInto(std::uint32_t number, std::uint32_t position) const;
};

} // namespace maniple
