#pragma once

#include "modules/mass/battle/MassIndex.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// What the systems of the mass battle hand to each other within a tick.
struct MassBattle
{
	static constexpr bool IsSystem = true;

	struct Blow
	{
		EntityId target = InvalidEntity;
		std::int32_t damage = 0;
	};

	Derived<MassIndex> index;
	Derived<std::vector<std::vector<Blow>>> blows; ///< For each page that has decided.
};
MANIPLE_COMPONENT(MassBattle, NoInterface, Saved());

/// An eighth of the soldiers choose their target and their velocity, and strike.
void DecideMass(MassBattle& battle, Columns<const MassPosition> positions, Columns<const MassOwner> owners,
	Columns<MassMotion> motions, Columns<MassAttack> attacks, const Clock& clock, Workers workers);

/// Adds the packed types of Mass.h, and the systems that run them.
void RegisterMassBattle(GameNatives& natives);

} // namespace maniple
