#pragma once

#include "components/Limit.h"
#include "components/Sight.h"
#include "components/space/RangeSearch.h"

namespace maniple
{

MANIPLE_INTERFACE(RangeManager,
	(Script, ExecuteQuery,
		std::vector<EntityId>(EntityId, Limit, Limit, const std::vector<PlayerId>&, std::optional<InterfaceId>, bool)),
	(Script, ExecuteQueryAroundPos,
		std::vector<EntityId>(Vector2, Limit, Limit, const std::vector<PlayerId>&, std::optional<InterfaceId>, bool)),
	(Script, CreateActiveQuery,
		std::uint32_t(
			EntityId, Limit, Limit, const std::vector<PlayerId>&, std::optional<InterfaceId>, std::uint8_t, bool)),
	(Script, CreateActiveParabolicQuery,
		std::uint32_t(
			EntityId, Limit, Limit, Fixed, const std::vector<PlayerId>&, std::optional<InterfaceId>, std::uint8_t)),
	(Script, DestroyActiveQuery, void(std::uint32_t)), (Script, EnableActiveQuery, void(std::uint32_t)),
	(Script, DisableActiveQuery, void(std::uint32_t)), (Script, IsActiveQueryEnabled, bool(std::uint32_t)),
	(Script, ResetActiveQuery, std::vector<EntityId>(std::uint32_t)),
	(Script, SetEntityFlag, void(EntityId, const std::string&, bool)),
	(Script, GetEntityFlagMask, std::uint8_t(const std::string&)),
	(Script, GetEntitiesByPlayer, std::vector<EntityId>(PlayerId)),
	(Script, GetNonGaiaEntities, std::vector<EntityId>()), (Script, GetGaiaAndNonGaiaEntities, std::vector<EntityId>()),
	(Script, GetEffectiveParabolicRange, Fixed(EntityId, EntityId, Limit, Fixed)),
	(Script, GetElevationAdaptedRange, Fixed(Vector3, Vector3, Fixed, Fixed, Fixed)),
	(Script, GetLosVisibility, std::string(EntityId, PlayerId)),
	(Script, GetLosVisibilityPosition, std::string(Fixed, Fixed, PlayerId)),
	(Script, ActivateScriptedVisibility, void(EntityId, bool)), (Script, RequestVisibilityUpdate, void(EntityId)),
	(Script, SetSharedLos, void(PlayerId, const std::vector<PlayerId>&)),
	(Script, SetLosRevealAll, void(PlayerId, bool)), (Script, GetLosRevealAll, bool(PlayerId)),
	(Script, SetLosCircular, void(bool)), (Script, GetLosCircular, bool()), (Script, ExploreMap, void(PlayerId)),
	(Script, ExploreTerritories, void()), (Script, GetPercentMapExplored, std::int32_t(PlayerId)),
	(Script, GetUnionPercentMapExplored, std::int32_t(const std::vector<PlayerId>&)),
	(Script, SetDebugOverlay, void()));

/// A query that tells its source, at the start of each tick, who has entered and left its range.
struct StandingQuery
{
	struct Cache
	{
		std::uint64_t stamp = 0; ///< Of `Bodies`, when `matches` was found.
		std::uint32_t amendments = 0;
	};

	std::uint32_t tag = 0;
	EntityId source = InvalidEntity; ///< Invalid once it is destroyed.
	RangeFilter filter;
	Fixed yOrigin;
	bool isParabolic = false;
	bool isEnabled = false;
	Packed<EntityId> matches; ///< Ascending.
	Derived<Cache> cache;

	/// Takes new matches, and gives the difference.
	RangeUpdate Replace(std::vector<RangeHit> hits);
};
MANIPLE_FIELDS(StandingQuery, tag, source, filter, yOrigin, isParabolic, isEnabled, matches);

/// Finds entities by distance, and is the scripts' door to `Sight`.
struct RangeManager
{
	static constexpr bool IsSystem = true;
	static constexpr Fixed NeverInRange = -2_fx;

	struct Flagged
	{
		EntityId entity = InvalidEntity;
		std::uint8_t flipped = 0;
	};

	std::uint32_t lastTag = 0;
	std::vector<StandingQuery> queries; ///< By tag.
	std::vector<Flagged> flagged; ///< By entity: those that are not just `normal`.
	Derived<IdTable<std::uint8_t>> flags;

	bool IsBlank() const { return lastTag == 0 && flagged.empty(); }
	void Attach(Entity);
	void Track(Entity subject);

	/// What a standing query finds now. Heights need the world, so a system cannot call this.
	std::vector<RangeHit> Evaluate(const StandingQuery& query, World& world) const;

	std::vector<EntityId> ExecuteQuery(EntityId source, Limit min, Limit max, const std::vector<PlayerId>& owners,
		std::optional<InterfaceId> interface, bool countsSize, Entity self) const;
	std::vector<EntityId> ExecuteQueryAroundPos(Vector2 place, Limit min, Limit max,
		const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const;
	std::uint32_t CreateActiveQuery(EntityId source, Limit min, Limit max, const std::vector<PlayerId>& owners,
		std::optional<InterfaceId> interface, std::uint8_t mask, bool countsSize);
	std::uint32_t CreateActiveParabolicQuery(EntityId source, Limit min, Limit max, Fixed yOrigin,
		const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, std::uint8_t mask);
	void DestroyActiveQuery(std::uint32_t tag);
	void EnableActiveQuery(std::uint32_t tag);
	void DisableActiveQuery(std::uint32_t tag);
	bool IsActiveQueryEnabled(std::uint32_t tag) { return FindQuery(tag) && FindQuery(tag)->isEnabled; }
	std::vector<EntityId> ResetActiveQuery(std::uint32_t tag, Entity self);
	void SetEntityFlag(EntityId entity, const std::string& name, bool value, Entity self);
	static std::uint8_t GetEntityFlagMask(const std::string& name);
	static std::vector<EntityId> GetEntitiesByPlayer(PlayerId player, Entity self)
	{
		return ListOwned(player, player, self);
	}
	static std::vector<EntityId> GetNonGaiaEntities(Entity self) { return ListOwned(1, INT32_MAX, self); }
	static std::vector<EntityId> GetGaiaAndNonGaiaEntities(Entity self) { return ListOwned(0, INT32_MAX, self); }
	static Fixed GetEffectiveParabolicRange(EntityId source, EntityId target, Limit range, Fixed yOrigin, Entity self);
	static Fixed GetElevationAdaptedRange(
		Vector3 place, Vector3 rotation, Fixed range, Fixed yOrigin, Fixed angle, Entity self);

	static const char* GetLosVisibility(EntityId entity, PlayerId player, Entity self);
	static const char* GetLosVisibilityPosition(Fixed x, Fixed z, PlayerId player, Entity self);
	static void ActivateScriptedVisibility(EntityId entity, bool scripted, Entity self)
	{
		Service<Sight>(self.world).SetScripted({self.world, entity}, scripted);
	}
	static void RequestVisibilityUpdate(EntityId entity, Entity self)
	{
		Service<Sight>(self.world).Touch({self.world, entity});
	}
	static void SetSharedLos(PlayerId player, const std::vector<PlayerId>& others, Entity self)
	{
		Service<Sight>(self.world).SetShared(player, others);
	}
	static void SetLosRevealAll(PlayerId player, bool revealed, Entity self)
	{
		Service<Sight>(self.world).SetRevealed(player, revealed);
	}
	static bool GetLosRevealAll(PlayerId player, Entity self) { return Service<Sight>(self.world).SeesAll(player); }
	static void SetLosCircular(bool circular, Entity self) { Service<Sight>(self.world).SetCircular(circular, self); }
	static bool GetLosCircular(Entity self) { return Service<Sight>(self.world).circular; }
	static void ExploreMap(PlayerId player, Entity self);
	static void ExploreTerritories(Entity self);
	static std::int32_t GetPercentMapExplored(PlayerId player, Entity self)
	{
		return GetUnionPercentMapExplored({player}, self);
	}
	static std::int32_t GetUnionPercentMapExplored(const std::vector<PlayerId>& players, Entity self);

	/// The window has its own overlays.
	static void SetDebugOverlay() {}

	/// Null for one that has been destroyed, as each is with its source.
	StandingQuery* FindQuery(std::uint32_t tag);

private:
	static std::vector<EntityId> ListOwned(PlayerId least, PlayerId most, Entity self);
	void SetFlipped(EntityId entity, std::uint8_t flipped);
};
MANIPLE_FIELDS(RangeManager::Flagged, entity, flipped);
MANIPLE_COMPONENT(RangeManager, IRangeManager, Saved(lastTag, queries, flagged));

} // namespace maniple
