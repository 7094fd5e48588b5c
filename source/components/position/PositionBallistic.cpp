#include "components/position/PositionData.h"
#include "simulation/GameNatives.h"

namespace maniple
{

/// The position of a projectile. `MoveTo` starts a flight, which ends at the given point and at the starting height.
struct PositionBallistic : PositionMethods<PositionBallistic>
{
	static constexpr std::string_view Schema = MANIPLE_POSITION_SCHEMA
		"<optional><element name='Speed' a:help='Over the ground; 10'><ref name='positiveFixed'/></element></optional>"
		"<optional><element name='Gravity' a:help='By default 9.81'><ref name='fixed'/></element></optional>";

	PositionData place;
	PositionHistory trail;
	Vector2 origin;
	Vector2 target;
	Fixed elapsed; ///< Seconds since the flight began.
	Fixed duration; ///< Seconds that the flight takes; 0 at rest.
	Fixed lift; ///< The part of the height that the flight adds.
	Derived<Fixed> speed; ///< Metres a second, over the ground.
	Derived<Fixed> gravity;

	void Init(const ParamNode& params)
	{
		place.Init(params);
		speed = params["Speed"].ToFixed(Fixed::FromInt(10));
		gravity = params["Gravity"].ToFixed(Fixed::FromRatio(981, 100));
	}

	void JumpTo(Fixed x, Fixed z, Entity self)
	{
		Land();
		place.ground = {x, z};
		place.inWorld = true;
		trail.Reset(place.ground, self);
		place.NotifyMoved(self);
	}

	void MoveTo(Fixed x, Fixed z, Entity self)
	{
		if (!place.inWorld)
			return JumpTo(x, z, self);
		Land();
		origin = place.ground;
		target = {x, z};
		duration = std::max((target - origin).Length() / *speed, Fixed::FromRaw(1));
	}

	void On(const Update_MotionUnit& update, Entity self)
	{
		if (duration == Fixed() || !place.inWorld)
			return;
		trail.Record(place.ground, self);
		elapsed = std::min(elapsed + update.turnLength, duration);
		place.ground = origin + (target - origin) * (elapsed / duration);
		SetLift(*gravity * elapsed * (duration - elapsed) / Fixed::FromInt(2));
		if (elapsed == duration)
			Land();
		place.NotifyMoved(self);
	}

	Vector2 GetTickStart(Entity self) const { return trail.GetTickStart(place.ground, self); }
	Vector2 GetPrevious(Entity self) const { return trail.GetPrevious(place.ground, self); }

	void SetLift(Fixed metres) { place.height += metres - std::exchange(lift, metres); }

	void Land()
	{
		SetLift({});
		elapsed = duration = {};
	}
};
MANIPLE_COMPONENT(PositionBallistic, IPosition, Saved(place, trail, origin, target, elapsed, duration, lift));

void RegisterPositionBallistic(GameNatives& natives)
{
	natives.AddComponent<PositionBallistic>();
}

} // namespace maniple
