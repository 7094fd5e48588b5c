#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Adds an object to the world's event log, for interface scripts to act on.
inline void EmitObject(Entity self, const char* type, const json::object& data)
{
	self.world.Emit({type, SerializeJson(data)});
}

/// A position as `{x, y, z}`, for an event's data.
inline json::object PositionToJson(Vector3 place)
{
	return {{"x", place.x.ToDouble()}, {"y", place.y.ToDouble()}, {"z", place.z.ToDouble()}};
}

} // namespace maniple
