#include "components/Placement.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// A place that remembers where it came from, so that it can be drawn between ticks.
struct Position : PlacementMethods<Position>
{
	static constexpr std::string_view Alias = "PositionInterpolated";
	static constexpr std::string_view Schema = MANIPLE_PLACEMENT_SCHEMA;

	Placement place;
	Trail trail;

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
		place.Announce(self);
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
