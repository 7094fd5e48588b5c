#include "components/position/PositionData.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// The position of an entity that rarely moves. It keeps no history, so every move is a jump.
struct PositionStatic : PositionMethods<PositionStatic>
{
	static constexpr std::string_view Schema = MANIPLE_POSITION_SCHEMA;

	PositionData place;

	void Init(const ParamNode& params) { place.Init(params); }

	void JumpTo(Fixed x, Fixed z, Entity self)
	{
		place.ground = {x, z};
		place.inWorld = true;
		place.NotifyMoved(self);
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
