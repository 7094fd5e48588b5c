#pragma once

#include "components/Obstruction.h"
#include "components/Terrain.h"
#include "components/ground/RouteGrid.h"

namespace maniple
{

/// What passability is worked out from.
struct Surroundings
{
	const Terrain& terrain;
	const WaterManager& water;
	const PositionIndex& bodies;
	Lookup<const Obstruction> obstructions;

	Surroundings(
		const Terrain& ground, const WaterManager& sea, const PositionIndex& all, Lookup<const Obstruction> blockers) :
		terrain(ground),
		water(sea), bodies(all), obstructions(blockers)
	{
	}

	explicit Surroundings(World& world) :
		Surroundings(Service<const Terrain>(world), Service<const WaterManager>(world),
			Service<const PositionIndex>(world), Lookup<const Obstruction>(world))
	{
	}
};

/// Where one player's movers of one class cannot be.
struct PassLayer
{
	RouteGrid routes;
	BitGrid solid; ///< Also what stops a step but not a route, such as a gate that is shut but not locked.
	std::vector<CellRect> stale;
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
	(Script, UpdateGrid, void(), "Does nothing: grids are always up to date."),
	(Script, SetDebugOverlay, void(), "Does nothing here."),
	(Script, SetHierDebugOverlay, void(), "Does nothing here."));

/// The passability grids. Each is made when first asked for, and is then redrawn only where the ground changes.
/// A grid depends on the present state alone, so when that happens makes no difference.
struct Pathfinder
{
	static constexpr bool IsSystem = true;

	struct Grids
	{
		std::optional<PassRules> rules;
		std::array<BitGrid, PassRules::MaxClasses> grounds;
		std::map<std::pair<std::size_t, PlayerId>, std::unique_ptr<PassLayer>> layers;
		std::uint32_t gateUsers = 0; ///< Only these players need layers of their own.
	};

	bool circular = false;
	std::vector<CellRect> closed; ///< Where ground may have closed since routes were last checked.
	Derived<Grids> grids;

	bool IsBlank() const { return !circular && closed.empty(); }
	void Observe(const TerrainChanged&, Entity self) { Reset(self); }
	void Observe(const WaterChanged&, Entity self) { Reset(self); }
	void Observe(const ObstructionMapShapeChanged&, Entity self) { Reset(self); }

	/// Reads them on first use, which must come before any of the next three.
	const PassRules& GetRules(const World& world);

	/// These are up to date, and null without a map. They hold until the terrain or the water changes.
	const BitGrid* GetGround(std::size_t passClass, const Surroundings& around);
	PassLayer* GetLayer(std::size_t passClass, PlayerId player, const Surroundings& around);

	/// By name, and with its regions up to date.
	const RouteGrid* GetRoutes(const std::string& className, PlayerId player, World& world);

	/// An obstruction has left that area,
	void Touch(const CellRect& area);

	/// or has come to it.
	void Close(const CellRect& area, std::uint32_t openFor, Entity self);

	void SetCircular(bool round, Entity self);

	std::uint32_t GetPassabilityClass(const std::string& name, Entity self)
	{
		return 1U << GetRules(self.world).IndexOf(name);
	}
	Fixed GetClearance(std::uint32_t mask, Entity self);
	bool IsPassable(const std::string& className, Fixed x, Fixed z, std::optional<PlayerId> player, Entity self);
	bool IsReachable(const std::string& className, Fixed x0, Fixed z0, Fixed x1, Fixed z1,
		std::optional<PlayerId> player, Entity self);
	static std::string CheckPlacement(
		const std::string& className, Fixed x, Fixed z, Fixed angle, Fixed width, Fixed depth, Entity self);

	/// Grids are always up to date when read, and the window has its own overlays.
	static void UpdateGrid() {}
	static void SetDebugOverlay() {}
	static void SetHierDebugOverlay() {}

private:
	void Reset(Entity self);
	void Redraw(
		PassLayer& layer, std::size_t passClass, PlayerId player, const CellRect& area, const Surroundings& around);
};
MANIPLE_COMPONENT(Pathfinder, IPathfinder, Saved(circular, closed));

} // namespace maniple
