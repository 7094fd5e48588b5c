#pragma once

#include "components/sight/SightGrid.h"
#include "components/space/PositionIndex.h"
#include "simulation/Players.h"
#include "simulation/Systems.h"

namespace maniple
{

enum class Visibility : std::uint8_t
{
	Hidden,
	Fogged,
	Visible
};

/// The fog of war: what each player sees and has explored, and each entity's visibility to each player. It is kept at
/// the corners of tiles. Without a map, all is visible. Player 0 and players past `MaxPlayers` see everything.
struct Sight
{
	static constexpr bool IsSystem = true;

	/// A bit for each player from 1 to `MaxPlayers`. Player 0 needs none, so bit 0 stands for player `MaxPlayers`.
	using PlayerMask = std::uint16_t;
	static_assert(MaxPlayers == 16);

	static constexpr unsigned BitIndexOf(PlayerId player) { return static_cast<unsigned>(player % MaxPlayers); }
	static constexpr PlayerId PlayerOfBit(int bit) { return bit == 0 ? MaxPlayers : bit; }

	/// The saved visibility state of one entity.
	struct Record
	{
		enum Flag : std::uint32_t
		{
			IsRead = 1, ///< `RetainsInFog` and `AlwaysVisible` have been read from its components.
			RetainsInFog = 2,
			AlwaysVisible = 4,
			IsScripted = 8,
			SharesVision = 16 ///< It sees for `sharedWith`, and not for its owner.
		};

		EntityId entity = InvalidEntity;
		std::uint32_t seen = 0; ///< The `Visibility` that was last posted, in two bits for each player.
		std::uint32_t flags = 0;
		PlayerMask pending = 0; ///< The players for whom `seen` may be out of date.
		PlayerMask sharedWith = 0;

		Visibility SeenBy(PlayerId player) const { return static_cast<Visibility>(seen >> 2 * BitIndexOf(player) & 3); }
	};

	/// An entity with `Vision`. `disc`, `players` and `shorePlayers` say how it is now counted in `planes`.
	struct Viewer
	{
		Fixed range;
		bool revealsShore = false;
		SightDisc disc;
		PlayerMask players = 0;
		PlayerMask shorePlayers = 0;
	};

	struct Caches
	{
		SightGrid field;
		std::vector<std::size_t> shore;
		IdTable<Viewer> viewers;
		Packed<Record> localRecords;
		std::vector<EntityId> dirty;
		std::vector<EntityId> pending; ///< The entities whose `Record::pending` is not 0.
		std::vector<PlayerMask> changedFor; ///< For each corner, the players whose sight of it has changed.
		std::vector<std::size_t> changedCorners; ///< The corners whose `changedFor` is not 0.
		bool isRestoring = false; ///< A load is rebuilding the viewers, and must mark no record as pending.
	};

	PlayerId playerCount = 1; ///< Including player 0.
	bool circular = false;
	PlayerMask revealed = 0;
	bool revealedToAll = false;
	std::vector<PlayerMask> shared; ///< For each player, the others whose sight it shares.
	std::vector<PlayerSight> planes; ///< Indexed by player.
	Packed<Record> records; ///< Sorted by entity.
	Derived<Caches> caches;

	bool IsBlank() const { return planes.empty() && shared.empty() && !circular && revealed == 0 && !revealedToAll; }
	bool HasMap() const { return caches->field.side != 0; }
	bool SeesAll(PlayerId player) const;

	/// The visibility of the ground at a corner of `SightGrid`, as of the last `Flush`.
	Visibility AtCorner(std::size_t index, PlayerId player) const;

	/// Null for an entity with no position, or without a map.
	const Record* FindRecord(EntityId entity) const;

	/// Updates `planes` for the entities that have been marked dirty since the last call.
	void Flush(const PositionIndex& positions);

	/// Computes an entity's current visibility, calling its scripts where they have a say.
	Visibility ComputeVisibility(Entity subject, PlayerId player);

	/// Recomputes the pending entities, and posts `VisibilityChanged` to those whose visibility has changed.
	void PostVisibilityChanges(World& world);

	/// Call this when an entity has moved or changed owner, or a script asks for its visibility to be recomputed.
	void MarkDirty(Entity subject);

	/// A negative `range` removes the viewer.
	void SetViewer(Entity subject, Fixed range, bool revealsShore);
	void SetScripted(Entity subject, bool scripted);
	void SetShared(PlayerId player, const std::vector<PlayerId>& others);
	void SetRevealed(PlayerId player, bool isRevealed);
	void SetCircular(bool round, Entity self);
	void SetPlayerCount(PlayerId count);

	/// Marks the corners that `chosen` accepts as explored, and has `Fogging` make mirages of the entities there.
	void Explore(World& world, PlayerId player, const std::function<bool(Vector2)>& chosen);
	std::int32_t PercentExplored(const std::vector<PlayerId>& players) const;

	void Attach(Entity self) { Rebuild(self); }
	void Track(Entity subject);
	void Observe(const TerrainChanged&, Entity self) { Rebuild(self); }
	void Observe(const WaterChanged&, Entity self) { Rebuild(self); }
	void Observe(const VisionSharingChanged& message, Entity self);
	void On(const Hotloaded&, Entity self);

private:
	Record* FindRecord(EntityId entity) { return const_cast<Record*>(std::as_const(*this).FindRecord(entity)); }
	Record* MakeRecord(Entity subject);

	/// The player itself, and those whose sight it shares.
	PlayerMask GetSources(PlayerId player) const;
	void Rebuild(Entity self);
	void UpdateViewer(EntityId entity, Viewer& viewer, const PositionIndex& positions);

	/// Call this when a corner has gained a player's first viewer, or lost the last one.
	void NoteCornerChanged(PlayerId player, std::size_t index);
	void MarkPendingAtChangedCorners(const PositionIndex& positions);
	void MarkPending(Record& record, PlayerMask players);
	void MarkAllPending();
};
MANIPLE_COMPONENT(Sight, NoInterface, Saved(playerCount, circular, revealed, revealedToAll, shared, planes, records));

} // namespace maniple
