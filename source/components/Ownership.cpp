#include "components/Bodies.h"
#include "components/Catalog.h"
#include "components/IOwnership.h"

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
		Service<Bodies>(self.world).ReadOwner(self);
	}

	void SetOwner(PlayerId player, Entity self)
	{
		if (player != owner)
			self.Post(OwnershipChanged{self.id, std::exchange(owner, player), player});
	}

	/// So that whatever counts a player's entities needs to watch one message only.
	void On(const Destroy&, Entity self) { SetOwner(InvalidPlayer, self); }
};
MANIPLE_COMPONENT(Ownership, IOwnership, Saved(owner));

NativeType DescribeOwnership()
{
	return DescribeComponent<Ownership>();
}

} // namespace maniple
