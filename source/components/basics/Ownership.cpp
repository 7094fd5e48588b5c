#include "components/IOwnership.h"
#include "components/space/PositionIndex.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// Which player an entity belongs to.
struct Ownership
{
	PlayerId owner = InvalidPlayer;

	static std::vector<HotRead> HotReads() { return {{"GetOwner", HotRead::Kind::Int32, offsetof(Ownership, owner)}}; }

	PlayerId GetOwner() const { return owner; }

	void SetOwnerQuiet(PlayerId player, Entity self)
	{
		owner = player;
		Service<PositionIndex>(self.world).ReadOwner(self);
	}

	void SetOwner(PlayerId player, Entity self)
	{
		if (player != owner)
			self.Post(OwnershipChanged{self.id, std::exchange(owner, player), player});
	}

	/// Clears the owner, so that code which counts a player's entities needs to handle only `OwnershipChanged`.
	void On(const Destroy&, Entity self) { SetOwner(InvalidPlayer, self); }
};
MANIPLE_COMPONENT(Ownership, IOwnership, Saved(owner));

void RegisterOwnership(GameNatives& natives)
{
	natives.AddComponent<Ownership>();
}

} // namespace maniple
