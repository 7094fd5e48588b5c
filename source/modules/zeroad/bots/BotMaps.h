#pragma once

#include "components/grid/BitGrid.h"
#include "simulation/World.h"

namespace maniple
{

/// The passability and territory maps that bots are given. Their typed arrays are made once, and updated in place.
class BotMaps
{
public:
	/// `botRealm` is where the maps live.
	BotMaps(World& played, Realm& botRealm) : world(played), realm(botRealm) {}

	/// Brings the maps up to date, and adds them and the passability classes to a report of AIInterface.
	void AddTo(const ScriptValue& state);

private:
	/// What `passability` now holds for one class.
	struct ExportedLayer
	{
		BitGrid blocked;
		std::uint64_t version = 0;
	};

	void Create();
	void UpdatePassability();

	World& world;
	Realm& realm;
	std::vector<ExportedLayer> exported;
	ScriptValue passability;
	ScriptValue passabilityMap;
	ScriptValue territory;
	ScriptValue territoryMap;
	ScriptValue classes;
};

} // namespace maniple
