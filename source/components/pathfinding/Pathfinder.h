#pragma once

#include "components/pathfinding/Obstruction.h"
#include "components/routes/RouteGrid.h"
#include "components/terrain/Terrain.h"

namespace maniple
{

/// The components from which passability is computed.
struct PassabilityInputs
{
	const Terrain& terrain;
	const WaterManager& water;
	const PositionIndex& positions;
	Lookup<const Obstruction> obstructions;

	PassabilityInputs(const Terrain& ground, const WaterManager& waterManager, const PositionIndex& index,
		Lookup<const Obstruction> blockers) :
		terrain(ground),
		water(waterManager), positions(index), obstructions(blockers)
	{
	}

	explicit PassabilityInputs(World& world) :
		PassabilityInputs(Service<const Terrain>(world), Service<const WaterManager>(world),
			Service<const PositionIndex>(world), Lookup<const Obstruction>(world))
	{
	}
};

/// The cells that are blocked for one player's units of one passability class.
struct PassabilityLayer
{
	RouteGrid routes;
	BitGrid solid; ///< The cells of `routes`, and those that block only movement, such as a closed but unlocked gate.
	std::vector<CellRect> dirty; ///< Areas whose obstructions must be rasterised again.
	std::uint64_t version = 0; ///< Changes with the grids. No other layer of this world has had the same.
};

MANIPLE_INTERFACE(Pathfinder,
	(Script, GetPassabilityClass, std::uint32_t(const std::string& name), "The class's bit, in order of name."),
	(Script, GetClearance, Fixed(std::uint32_t mask), "Of the class with that bit."),
	(Script, IsPassable, bool(const std::string& className, Fixed x, Fixed z, std::optional<PlayerId> player),
		"With `player`, that player's gates are open."),
	(Script, IsReachable,
		bool(const std::string& className, Fixed x0, Fixed z0, Fixed x1, Fixed z1, std::optional<PlayerId> player),
		"Whether there is a route, found with no search."),
	(Script, CheckPlacement,
		std::string(const std::string& className, Fixed x, Fixed z, Fixed angle, Fixed width, Fixed depth),
		"As `Obstruction.CheckFoundation`, with no entity."),
	(ScriptReads, DistributeAround, std::vector<Vector2>(const std::vector<EntityId>& units, Fixed x, Fixed z),
		"A place for each unit, in rings around a point, such that their ways cross little. It ignores obstacles."),
	(Script, UpdateGrid, void(), "Does nothing: grids are always up to date."),
	(Script, SetDebugOverlay, void(), "Does nothing here."),
	(Script, SetHierDebugOverlay, void(), "Does nothing here."));

/// Keeps the passability grids. Each is built on first use, and then updated only where obstructions change. A grid
/// depends on the current state alone, so the time of an update cannot affect the simulation.
struct Pathfinder
{
	static constexpr bool IsSystem = true;

	struct Grids
	{
		std::optional<PassabilityConfig> config;
		std::array<BitGrid, PassabilityConfig::MaxClasses> terrainGrids;
		std::map<std::pair<std::size_t, PlayerId>, std::unique_ptr<PassabilityLayer>> layers;
		std::uint32_t gateUsers = 0; ///< A bit for each player with a gate; only these need layers of their own.
		std::uint64_t lastVersion = 0;
	};

	bool circular = false;
	std::vector<CellRect> closed; ///< Areas that may have become blocked since routes were last checked.
	Derived<Grids> grids;

	bool IsBlank() const { return !circular && closed.empty(); }
	void Observe(const TerrainChanged&, Entity self) { Reset(self); }
	void Observe(const WaterChanged&, Entity self) { Reset(self); }
	void Observe(const ObstructionMapShapeChanged&, Entity self) { Reset(self); }

	/// Reads pathfinder.xml on first use. Call it before `GetTerrainGrid` or `GetLayer`.
	const PassabilityConfig& GetConfig(const World& world);

	/// The cells that the terrain alone blocks for a class; null without a map. Valid until the terrain or water
	/// changes.
	const BitGrid* GetTerrainGrid(std::size_t passClass, const PassabilityInputs& inputs);

	/// As `GetTerrainGrid`, with the current obstructions added.
	PassabilityLayer* GetLayer(std::size_t passClass, PlayerId player, const PassabilityInputs& inputs);

	/// The route grid of `GetLayer`, with its regions up to date, ready for a search.
	const RouteGrid* GetRoutes(const std::string& className, PlayerId player, World& world);

	/// Call this when an obstruction has left `area`.
	void MarkDirty(const CellRect& area);

	/// Call this when an obstruction has entered `area`. Routes that pass there are then checked again.
	void MarkBlocked(const CellRect& area, std::uint32_t openFor, Entity self);

	void SetCircular(bool round, Entity self);

	std::uint32_t GetPassabilityClass(const std::string& name, Entity self)
	{
		return 1U << GetConfig(self.world).IndexOf(name);
	}
	Fixed GetClearance(std::uint32_t mask, Entity self);
	bool IsPassable(const std::string& className, Fixed x, Fixed z, std::optional<PlayerId> player, Entity self);
	bool IsReachable(const std::string& className, Fixed x0, Fixed z0, Fixed x1, Fixed z1,
		std::optional<PlayerId> player, Entity self);
	static std::string CheckPlacement(
		const std::string& className, Fixed x, Fixed z, Fixed angle, Fixed width, Fixed depth, Entity self);
	static std::vector<Vector2> DistributeAround(const std::vector<EntityId>& units, Fixed x, Fixed z, Entity self);

	/// Grids are always up to date when read, and the window has its own overlays.
	static void UpdateGrid() {}
	static void SetDebugOverlay() {}
	static void SetHierDebugOverlay() {}

private:
	void Reset(Entity self);
	void Rasterise(PassabilityLayer& layer, std::size_t passClass, PlayerId player, const CellRect& area,
		const PassabilityInputs& inputs);
};
MANIPLE_COMPONENT(Pathfinder, IPathfinder, Saved(circular, closed));

} // namespace maniple
