#pragma once

#include "components/space/SightPlane.h"
#include "simulation/Players.h"
#include "simulation/Systems.h"

namespace maniple
{

struct PositionIndex;

enum class Visibility : std::uint8_t
{
	Hidden,
	Fogged,
	Visible
};

/// What each player sees and has explored, and how each entity appears to each. Without a map, all is visible.
/// Player 0 and players beyond the last see everything.
struct Sight
{
	static constexpr bool IsSystem = true;

	/// A bit for each player from 1 on. Player 0 needs none, so the last has the lowest.
	using Players = std::uint16_t;
	static_assert(MaxPlayers == 16);

	static constexpr unsigned PlaceOf(PlayerId player) { return static_cast<unsigned>(player % MaxPlayers); }
	static constexpr PlayerId PlayerAt(int place) { return place == 0 ? MaxPlayers : place; }

	struct Record
	{
		enum Flag : std::uint32_t
		{
			IsRead = 1, ///< The next two have been asked for.
			RetainsInFog = 2,
			AlwaysVisible = 4,
			IsScripted = 8,
			SharesVision = 16 ///< It sees for `sharedWith`, and not for its owner.
		};

		EntityId entity = InvalidEntity;
		std::uint32_t seen = 0; ///< As last announced; two bits for each player.
		std::uint32_t flags = 0;
		Players pending = 0; ///< For whom that may have changed.
		Players sharedWith = 0;

		Visibility SeenBy(PlayerId player) const { return static_cast<Visibility>(seen >> 2 * PlaceOf(player) & 3); }
	};

	struct Viewer
	{
		Fixed range;
		bool revealsShore = false;
		Disc disc; ///< As the planes have it, as are the next two.
		Players players = 0;
		Players shorePlayers = 0;
	};

	struct Caches
	{
		SightField field;
		std::vector<std::size_t> shore;
		IdTable<Viewer> viewers;
		Packed<Record> localRecords;
		std::vector<EntityId> touched;
		std::vector<EntityId> pending;
		std::vector<Players> flips; ///< For each corner: whose view of it has changed.
		std::vector<std::size_t> flipped;
		bool isRestoring = false;
	};

	PlayerId playerCount = 1; ///< With player 0.
	bool circular = false;
	Players revealed = 0;
	bool revealedToAll = false;
	std::vector<Players> shared; ///< By player: whose sight it has besides its own.
	std::vector<SightPlane> planes; ///< By player.
	Packed<Record> records; ///< By entity.
	Derived<Caches> caches;

	bool IsBlank() const { return planes.empty() && shared.empty() && !circular && revealed == 0 && !revealedToAll; }
	bool HasMap() const { return caches->field.side != 0; }
	bool SeesAll(PlayerId player) const;

	/// Of the ground, as of the last `Flush`.
	Visibility AtCorner(std::size_t index, PlayerId player) const;

	/// Null for an entity with no position, or without a map.
	const Record* FindRecord(EntityId entity) const;

	/// Draws the moves since the last call into the planes.
	void Flush(const PositionIndex& bodies);

	/// Works out anew, asking scripts where they have a say.
	Visibility Judge(Entity subject, PlayerId player);

	/// Posts `VisibilityChanged` for what is pending.
	void Announce(World& world);

	/// The entity has moved or changed hands, or a script asks for it to be judged again.
	void Touch(Entity subject);

	void SetViewer(Entity subject, Fixed range, bool revealsShore);
	void SetScripted(Entity subject, bool scripted);
	void SetShared(PlayerId player, const std::vector<PlayerId>& others);
	void SetRevealed(PlayerId player, bool isRevealed);
	void SetCircular(bool round, Entity self);
	void SetPlayerCount(PlayerId count);

	/// Marks the corners that `chosen` accepts, and has scripts remember what stands there.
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
	Players GetSources(PlayerId player) const;
	void Rebuild(Entity self);
	void Redraw(EntityId entity, Viewer& viewer, const PositionIndex& bodies);
	void Count(PlayerId player, std::size_t index, bool gained);
	void MarkFlipped(const PositionIndex& bodies);
	void MarkPending(Record& record, Players players);
	void MarkAllPending();
};
MANIPLE_COMPONENT(Sight, NoInterface, Saved(playerCount, circular, revealed, revealedToAll, shared, planes, records));

} // namespace maniple
