#pragma once

#include "components/ranges/RangeSearch.h"
#include "components/sight/Sight.h"
#include "components/space/RangeLimit.h"

namespace maniple
{

MANIPLE_INTERFACE(RangeManager,
	(Script, ExecuteQuery,
		std::vector<EntityId>(EntityId source, RangeLimit min, RangeLimit max, const std::vector<PlayerId>& owners,
			std::optional<InterfaceId> iid, bool countSize),
		"Those in range, nearest first. An `iid` of 0 is any, and a `max` of -1 is no limit."),
	(Script, ExecuteQueryAroundPos,
		std::vector<EntityId>(Vector2 position, RangeLimit min, RangeLimit max, const std::vector<PlayerId>& owners,
			std::optional<InterfaceId> iid, bool countSize),
		"As `ExecuteQuery`, around a place."),
	(ScriptWrites, CreateActiveQuery,
		std::uint32_t(EntityId source, RangeLimit min, RangeLimit max, const std::vector<PlayerId>& owners,
			std::optional<InterfaceId> iid, std::uint8_t flags, bool countSize),
		"A standing query's tag. Once enabled, it posts RangeUpdate to its source."),
	(ScriptWrites, CreateActiveParabolicQuery,
		std::uint32_t(EntityId source, RangeLimit min, RangeLimit max, Fixed yOrigin,
			const std::vector<PlayerId>& owners, std::optional<InterfaceId> iid, std::uint8_t flags),
		"As `CreateActiveQuery`, for a shot that flies farther downhill."),
	(Script, DestroyActiveQuery, void(std::uint32_t tag), "A query also ends with its source."),
	(Script, EnableActiveQuery, void(std::uint32_t tag), "It runs from the next tick on."),
	(Script, DisableActiveQuery, void(std::uint32_t tag), "It keeps its matches."),
	(Script, IsActiveQueryEnabled, bool(std::uint32_t tag), "False for an unknown tag."),
	(ScriptWrites, ResetActiveQuery, std::vector<EntityId>(std::uint32_t tag), "Enables it, and gives its matches."),
	(Script, SetEntityFlag, void(EntityId entity, const std::string& flag, bool value),
		"The flags are `normal` and `injured`."),
	(Script, GetEntityFlagMask, std::uint8_t(const std::string& flag), "For the `flags` of a standing query."),
	(Script, GetEntitiesByPlayer, std::vector<EntityId>(PlayerId player), "Ids, ascending."),
	(Script, GetNonGaiaEntities, std::vector<EntityId>(), "Those of players from 1 up."),
	(Script, GetGaiaAndNonGaiaEntities, std::vector<EntityId>(), "Those of players from 0 up."),
	(Script, GetEffectiveParabolicRange, Fixed(EntityId source, EntityId target, RangeLimit range, Fixed yOrigin),
		"How far a shot flies to the target's height; -2 if it cannot."),
	(Script, GetElevationAdaptedRange,
		Fixed(Vector3 position, Vector3 rotation, Fixed range, Fixed yOrigin, Fixed angle),
		"The mean reach of a shot over the ground in that sector."),
	(Script, GetLosVisibility, std::string(EntityId entity, PlayerId player), "`hidden`, `fogged` or `visible`."),
	(Script, GetLosVisibilityPosition, std::string(Fixed x, Fixed z, PlayerId player),
		"`hidden`, `fogged` or `visible`, for a place."),
	(Script, ActivateScriptedVisibility, void(EntityId entity, bool active),
		"Lets its script for IID_Visibility decide."),
	(Script, RequestVisibilityUpdate, void(EntityId entity), "Has its script for IID_Visibility asked again."),
	(Script, SetSharedLos, void(PlayerId player, const std::vector<PlayerId>& players),
		"Those whose sight the player has."),
	(Script, SetLosRevealAll, void(PlayerId player, bool revealed), "Shows the player the whole map."),
	(Script, GetLosRevealAll, bool(PlayerId player), "Whether the player sees the whole map."),
	(Script, SetLosCircular, void(bool circular), "Makes the world round, for sight."),
	(Script, GetLosCircular, bool(), "Whether the world is round, for sight."),
	(Script, ExploreMap, void(PlayerId player), "Marks all as explored."),
	(Script, ExploreTerritories, void(), "Marks each player's land as explored."),
	(Script, GetPercentMapExplored, std::int32_t(PlayerId player), "From 0 to 100."),
	(Script, GetUnionPercentMapExplored, std::int32_t(const std::vector<PlayerId>& players),
		"From 0 to 100, by any of them."),
	(Script, SetDebugOverlay, void(), "Does nothing here."));

/// A range query that tells its source, at the start of each tick, which entities have entered and left its range.
struct ActiveQuery
{
	struct Cache
	{
		std::uint64_t stamp = 0; ///< The stamp of `PositionIndex` when `matches` was computed.
		std::uint32_t componentChanges = 0; ///< `CountComponentChanges` when `matches` was computed.
	};

	std::uint32_t tag = 0;
	EntityId source = InvalidEntity; ///< `InvalidEntity` once the query is destroyed.
	RangeFilter filter;
	Fixed yOrigin;
	bool isParabolic = false;
	bool isEnabled = false;
	Packed<EntityId> matches; ///< Ascending.
	Derived<Cache> cache;

	/// Replaces `matches` with `found`, which is ascending too, and returns the entities that were added and removed.
	RangeUpdate Replace(Packed<EntityId> found, const PositionIndex& positions);
};
MANIPLE_FIELDS(ActiveQuery, tag, source, filter, yOrigin, isParabolic, isEnabled, matches);

/// Finds entities by distance, and gives scripts access to `Sight`.
struct RangeManager
{
	static constexpr bool IsSystem = true;

	struct Flagged
	{
		EntityId entity = InvalidEntity;
		std::uint8_t flipped = 0; ///< Its flags XOR `normal`, so that the default is 0.
	};

	std::uint32_t lastTag = 0;
	std::vector<ActiveQuery> queries; ///< Sorted by tag.
	std::vector<Flagged> flagged; ///< The entities with flags other than just `normal`, sorted by id.
	Derived<EntityFlags> flags;

	bool IsBlank() const { return lastTag == 0 && flagged.empty(); }
	void Attach(Entity);
	void Track(Entity subject);

	/// Runs a query now, and gives ascending ids. Parabolic ones call into the world for heights, so a system must not
	/// call this.
	Packed<EntityId> Evaluate(const ActiveQuery& query, World& world) const;

	std::vector<EntityId> ExecuteQuery(EntityId source, RangeLimit min, RangeLimit max,
		const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const;
	std::vector<EntityId> ExecuteQueryAroundPos(Vector2 place, RangeLimit min, RangeLimit max,
		const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const;
	std::uint32_t CreateActiveQuery(EntityId source, RangeLimit min, RangeLimit max,
		const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, std::uint8_t mask, bool countsSize);
	std::uint32_t CreateActiveParabolicQuery(EntityId source, RangeLimit min, RangeLimit max, Fixed yOrigin,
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
	static Fixed GetEffectiveParabolicRange(
		EntityId source, EntityId target, RangeLimit range, Fixed yOrigin, Entity self);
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
		Service<Sight>(self.world).MarkDirty({self.world, entity});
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

	/// Null for an unknown or destroyed query. A query is destroyed with its source.
	ActiveQuery* FindQuery(std::uint32_t tag);

private:
	static std::vector<EntityId> ListOwned(PlayerId firstOwner, PlayerId lastOwner, Entity self);
	void SetFlipped(EntityId entity, std::uint8_t flipped);
};
MANIPLE_FIELDS(RangeManager::Flagged, entity, flipped);
MANIPLE_COMPONENT(RangeManager, IRangeManager, Saved(lastTag, queries, flagged));

} // namespace maniple
