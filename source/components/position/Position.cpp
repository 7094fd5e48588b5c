#include "components/position/PositionData.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// A position that keeps its recent history, so that the view can interpolate between ticks.
struct Position : PositionMethods<Position>
{
	static constexpr std::string_view Alias = "PositionInterpolated";
	static constexpr std::string_view Schema = MANIPLE_POSITION_SCHEMA;

	PositionData place;
	PositionHistory trail;

	void Init(const ParamNode& params) { place.Init(params); }

	void JumpTo(Fixed x, Fixed z, Entity self)
	{
		place.inWorld = false;
		MoveTo(x, z, self);
	}

	void MoveTo(Fixed x, Fixed z, Entity self)
	{
		if (std::exchange(place.inWorld, true))
			trail.Record(place.ground, self);
		else
			trail.Reset({x, z}, self);
		place.ground = {x, z};
		place.NotifyMoved(self);
	}

	Vector2 GetTickStart(Entity self) const { return trail.GetTickStart(place.ground, self); }
	Vector2 GetPrevious(Entity self) const { return trail.GetPrevious(place.ground, self); }
};
MANIPLE_COMPONENT(Position, IPosition, Saved(place, trail));

void RegisterPosition(GameNatives& natives)
{
	natives.AddComponent<Position>();
}

} // namespace maniple
