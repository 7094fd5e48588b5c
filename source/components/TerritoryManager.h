#pragma once

#include "components/space/TerritoryGrid.h"
#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(TerritoryManager, (Script, GetOwner, PlayerId(Fixed x, Fixed z), "0 for land that nobody holds."),
	(Script, IsConnected, bool(Fixed x, Fixed z), "Whether that land is joined to a root."),
	(Script, GetNeighbours, std::vector<std::uint32_t>(Fixed x, Fixed z, bool connectedOnly),
		"By player, the squares that border on that region."),
	(Script, SetTerritoryBlinking, void(Fixed x, Fixed z, bool blinks),
		"Marks that region, until the borders are next worked out."),
	(Script, IsTerritoryBlinking, bool(Fixed x, Fixed z), "Whether that region is marked."),
	(Script, GetTerritoryPercentage, std::int32_t(PlayerId player), "Its connected share of the passable land."),
	(Script, UpdateColors, void(), "Does nothing here."));

/// Divides the land among the players' buildings: when a script asks after a change, or else at the end of the tick.
struct TerritoryManager
{
	static constexpr bool IsSystem = true;

	TerritoryGrid grid; ///< Empty until there is a claim.
	bool isStale = false;
	bool isUnannounced = false;
	std::vector<EntityId> crossers; ///< Those under whom the owner of the land has changed.
	Derived<std::vector<std::uint8_t>> costs;

	bool IsBlank() const { return grid.squares.empty() && !isStale && !isUnannounced && crossers.empty(); }
	void Invalidate(Entity subject);

	/// Tells scripts what has changed.
	void Announce(Entity self);

	void Observe(const PositionChanged& message, Entity self);
	void Observe(const TerrainChanged&, Entity self) { ForgetCosts(self); }
	void Observe(const WaterChanged&, Entity self) { ForgetCosts(self); }
	void Observe(const ObstructionMapShapeChanged&, Entity self) { ForgetCosts(self); }

	/// The last claim may have gone with a change to its template.
	void On(const Hotloaded&, Entity self) { ForgetCosts(self); }

	PlayerId GetOwner(Fixed x, Fixed z, Entity self) { return Fresh(self).At({x, z}) & TerritoryGrid::OwnerBits; }
	bool IsConnected(Fixed x, Fixed z, Entity self) { return (Fresh(self).At({x, z}) & TerritoryGrid::Connected) != 0; }
	bool IsTerritoryBlinking(Fixed x, Fixed z, Entity self)
	{
		return (Fresh(self).At({x, z}) & TerritoryGrid::Blinking) != 0;
	}
	std::vector<std::uint32_t> GetNeighbours(Fixed x, Fixed z, bool connectedOnly, Entity self);
	void SetTerritoryBlinking(Fixed x, Fixed z, bool blinks, Entity self);
	std::int32_t GetTerritoryPercentage(PlayerId player, Entity self);

	/// The window chooses its own colours.
	static void UpdateColors() {}

private:
	const TerritoryGrid& Fresh(Entity self);
	const std::vector<std::uint8_t>& GetCosts(World& world);
	void ForgetCosts(Entity self);
};
MANIPLE_COMPONENT(TerritoryManager, ITerritoryManager, Saved(grid, isStale, isUnannounced, crossers));

/// Of the entities that are in the world, by id.
std::vector<Claim> ListClaims(World& world);

} // namespace maniple
