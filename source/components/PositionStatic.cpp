#include "components/Placement.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// A place for what stands still. It keeps no history, so every move is a jump.
struct PositionStatic : PlacementMethods<PositionStatic>
{
	static constexpr std::string_view Schema = MANIPLE_PLACEMENT_SCHEMA;

	Placement place;

	void Init(const ParamNode& params) { place.Init(params); }

	void JumpTo(Fixed x, Fixed z, Entity self)
	{
		place.ground = {x, z};
		place.inWorld = true;
		place.Announce(self);
	}

	void MoveTo(Fixed x, Fixed z, Entity self) { JumpTo(x, z, self); }
	Vector2 GetTickStart() const { return place.ground; }
	Vector2 GetPrevious(Entity) const { return place.ground; }
};
MANIPLE_COMPONENT(PositionStatic, IPosition, Saved(place));

void RegisterPositionStatic(GameNatives& natives)
{
	natives.AddComponent<PositionStatic>();
}

} // namespace maniple
