#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace maniple
{

using InterfaceId = std::uint32_t;

/// The interfaces that exist before any script runs, numbered from 1. Scripts may implement each of them.
/// Saves hold these numbers, so add only at the end.
constexpr auto EngineInterfaces = std::to_array<std::string_view>({"Test1", "Test2", "TemplateManager", "UnknownScript",
	"AIInterface", "AIManager", "Attack", "CinemaManager", "CommandQueue", "Decay", "Fogging", "Footprint",
	"GarrisonHolder", "GuiInterface", "Identity", "Minimap", "Mirage", "Motion", "Obstruction", "ObstructionManager",
	"OverlayRenderer", "Ownership", "ParticleManager", "Pathfinder", "Player", "PlayerManager", "Position",
	"ProjectileManager", "RallyPoint", "RallyPointRenderer", "RangeManager", "RangeOverlayRenderer", "Selectable",
	"Settlement", "Sound", "SoundManager", "ValueModificationManager", "Terrain", "TerritoryDecayManager",
	"TerritoryInfluence", "TerritoryManager", "TurretHolder", "UnitMotion", "UnitMotionManager", "UnitRenderer",
	"Visibility", "Vision", "Visual", "WaterManager"});

consteval InterfaceId EngineInterfaceId(std::string_view name)
{
	const auto* const found = std::find(EngineInterfaces.begin(), EngineInterfaces.end(), name);
	if (found == EngineInterfaces.end())
		throw std::logic_error("add the interface's name to EngineInterfaces");
	return static_cast<InterfaceId>(found - EngineInterfaces.begin()) + 1;
}

} // namespace maniple
