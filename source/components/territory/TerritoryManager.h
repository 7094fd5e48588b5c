#pragma once

#include "components/territory/TerritoryGrid.h"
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
	(ScriptReads, IsVisible, bool(), "False if the `VisibilityStatus` of `territorymanager.xml` is `hidden`."),
	(Script, UpdateColors, void(), "Does nothing here."));

/// Divides the land among the players. After a change, the grid is recomputed on the first query, or else at the end of
/// the tick.
struct TerritoryManager
{
	static constexpr bool IsSystem = true;

	TerritoryGrid grid; ///< Empty until there is a claim.
	bool isStale = false;
	bool isUnannounced = false; ///< A `TerritoriesChanged` is due.
	std::vector<EntityId> crossers; ///< The entities that are due a `TerritoryPositionChanged`.
	Derived<std::vector<std::uint8_t>> costs; ///< For each square, the factor on the falloff of influence.

	bool IsBlank() const { return grid.squares.empty() && !isStale && !isUnannounced && crossers.empty(); }
	void Invalidate(Entity subject);

	/// Sends `TerritoriesChanged` and `TerritoryPositionChanged`, if they are due.
	void PostChanges(Entity self);

	void Observe(const PositionChanged& message, Entity self);
	void Observe(const TerrainChanged&, Entity self) { ResetCosts(self); }
	void Observe(const WaterChanged&, Entity self) { ResetCosts(self); }
	void Observe(const ObstructionMapShapeChanged&, Entity self) { ResetCosts(self); }

	/// A reload may have taken `TerritoryInfluence` out of a template.
	void On(const Hotloaded&, Entity self) { ResetCosts(self); }

	PlayerId GetOwner(Fixed x, Fixed z, Entity self)
	{
		return GetUpdatedGrid(self).At({x, z}) & TerritoryGrid::OwnerBits;
	}
	bool IsConnected(Fixed x, Fixed z, Entity self)
	{
		return (GetUpdatedGrid(self).At({x, z}) & TerritoryGrid::Connected) != 0;
	}
	bool IsTerritoryBlinking(Fixed x, Fixed z, Entity self)
	{
		return (GetUpdatedGrid(self).At({x, z}) & TerritoryGrid::Blinking) != 0;
	}
	std::vector<std::uint32_t> GetNeighbours(Fixed x, Fixed z, bool connectedOnly, Entity self);
	void SetTerritoryBlinking(Fixed x, Fixed z, bool blinks, Entity self);
	std::int32_t GetTerritoryPercentage(PlayerId player, Entity self);
	static bool IsVisible(Entity self);

	/// The window chooses its own colours.
	static void UpdateColors() {}

private:
	const TerritoryGrid& GetUpdatedGrid(Entity self);
	const std::vector<std::uint8_t>& GetCosts(World& world);
	void ResetCosts(Entity self);
};
MANIPLE_COMPONENT(TerritoryManager, ITerritoryManager, Saved(grid, isStale, isUnannounced, crossers));

/// The claims of the players' entities that are in the world, by rising entity id.
std::vector<Claim> ListClaims(World& world);

} // namespace maniple
