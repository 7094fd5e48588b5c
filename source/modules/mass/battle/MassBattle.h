#pragma once

#include "modules/mass/battle/MassIndex.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// Scratch data that the systems of the mass battle share within a tick.
struct MassBattle
{
	static constexpr bool IsSystem = true;

	struct Hit
	{
		EntityId target = InvalidEntity;
		std::int32_t damage = 0;
	};

	Derived<MassIndex> index;
	Derived<std::vector<std::vector<Hit>>> hits; ///< One list for each page that decided in this tick.
};
MANIPLE_COMPONENT(MassBattle, NoInterface, Saved());

/// Has one page in every `MassThinkTicks` choose its soldiers' targets and velocities, and attack.
void DecideMass(MassBattle& battle, Columns<const MassPosition> positions, Columns<const MassOwner> owners,
	Columns<MassMotion> motions, Columns<MassAttack> attacks, const Clock& clock, Workers workers);

/// Adds the packed types of Mass.h, and the systems that run them.
void RegisterMassBattle(GameNatives& natives);

} // namespace maniple
