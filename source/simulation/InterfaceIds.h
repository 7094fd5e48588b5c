#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace maniple
{

using InterfaceId = std::uint32_t;

/// The interfaces that `MANIPLE_INTERFACE` knows by name, numbered from 1. They exist before any script runs, whether
/// or not a C++ type implements them. Saves hold these numbers, so the list is fixed; a new interface of the engine is
/// a `MANIPLE_NUMBERED_INTERFACE`, from 50 to 127, in its component's file.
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
		throw std::logic_error("declare a new interface with MANIPLE_NUMBERED_INTERFACE");
	return static_cast<InterfaceId>(found - EngineInterfaces.begin()) + 1;
}

} // namespace maniple
