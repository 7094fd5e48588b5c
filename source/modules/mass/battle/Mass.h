#pragma once

#include "simulation/Columns.h"
#include "simulation/Players.h"

namespace maniple
{

/// Units of position and velocity in a metre.
constexpr std::int32_t MassMetre = 1024;

/// The field runs from 0 to this, along both axes.
constexpr std::int32_t MassEdge = 32768 * MassMetre - 1;

/// Players from 1 to this are each other's enemies. All others count as player 0, who has no enemies.
constexpr std::uint32_t MassPlayers = MaxPlayers;

/// A soldier chooses its target and velocity once in this many ticks.
constexpr std::uint32_t MassThinkTicks = 8;

struct MassPosition
{
	PageHeader header;
	Column<std::int32_t> x, z;
};
MANIPLE_PACKED(MassPosition, x, z);

struct MassMotion
{
	PageHeader header;
	Column<std::int16_t> vx, vz; ///< Distance per tick.
	Column<std::int32_t> goalX, goalZ;
};
MANIPLE_PACKED(MassMotion, vx, vz, goalX, goalZ);

struct MassHealth
{
	PageHeader header;
	Column<std::int16_t> hitpoints;
};
MANIPLE_PACKED(MassHealth, hitpoints);

struct MassOwner
{
	PageHeader header;
	Column<std::uint8_t> player;
};
MANIPLE_PACKED(MassOwner, player);

struct MassAttack
{
	enum Stance : std::uint8_t
	{
		Engage, ///< Goes for the nearest enemy in sight.
		Hold, ///< Keeps to its goal, and strikes what is in range.
		Ignore
	};

	PageHeader header;
	Column<std::uint32_t> target;
	Column<std::uint8_t> wait; ///< Decisions left until it can attack again.
	Column<std::uint8_t> stance;
};
MANIPLE_PACKED(MassAttack, target, wait, stance);

} // namespace maniple
