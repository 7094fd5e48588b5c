#pragma once

#include "script/DefineApi.h"
#include "simulation/World.h"

/// The parts of the global `World` that `WorldView` puts together. To add a function, add a `DefineApi` call to one of
/// this folder's files, and run build/types.
namespace maniple
{

/// The world that scripts are looking at.
struct ViewedWorld
{
	World* world = nullptr; ///< Null except while scripts run a frame or a turn.
	double progress = 1; ///< How far through the last tick positions should be, from 0 to 1.

	/// Throws while there is no world.
	World& Require() const
	{
		if (!world)
			throw Error("the world cannot be read while scripts load");
		return *world;
	}
};

/// Adds the functions that read the map, and many entities at once. `viewed` must outlive the realm's scripts.
void DefineGroundView(Realm& realm, const ScriptValue& api, const ViewedWorld& viewed);

/// TypeScript declarations of the types that `DefineGroundView` names.
extern const char* const GroundViewTypes;

/// Adds the functions that read packed components. `viewed` must outlive the realm's scripts.
void DefinePackedView(Realm& realm, const ScriptValue& api, const ViewedWorld& viewed);

/// TypeScript declarations of the types that `DefinePackedView` names.
extern const char* const PackedViewTypes;

} // namespace maniple
