#include "components/position/PositionData.h"

#include "components/terrain/Terrain.h"

namespace maniple
{

void PositionData::Init(const ParamNode& params)
{
	height = params["Altitude"].ToFixed();
	settings = {
		params["FloatDepth"].ToFixed(), params["TurnRate"].ToFixed(Fixed::FromInt(6)), params["Floating"].ToBool()};
}

Fixed PositionData::GetBase(Vector2 spot, Entity self) const
{
	const std::optional<ITerrain> terrain = self.System().Query<ITerrain>();
	const Fixed level = terrain ? terrain->GetGroundLevel(spot.x, spot.y) : Fixed();
	const std::optional<IWaterManager> water = settings->floating ? self.System().Query<IWaterManager>() : std::nullopt;
	return water ? std::max(level, water->GetWaterLevel(spot.x, spot.y) - settings->floatDepth) : level;
}

bool PositionData::CheckInWorld(const char* method, Entity self) const
{
	if (!inWorld)
		self.world.GetLog().Report(self.world.GetRealm().DescribeHere(
			fmt::format("{} gives zeros, because {} is out of the world; ask IsInWorld first", method,
				self.world.GetEntities().Describe(self.id))));
	return inWorld;
}

void PositionData::NotifyMoved(Entity self) const
{
	self.Post(inWorld ? PositionChanged{self.id, true, ground.x, ground.y, rotation.y} : PositionChanged{self.id});
	Service<TurretManager>(self.world).MoveTurrets(self);
}

void PositionHistory::Record(Vector2 from, Entity self)
{
	if (tick != self.world.GetTick())
		*this = {from, GetPrevious(from, self), self.world.GetTick()};
}

void PositionHistory::Reset(Vector2 spot, Entity self)
{
	*this = {spot, spot, self.world.GetTick()};
}

Vector2 PositionHistory::GetTickStart(Vector2 now, Entity self) const
{
	return tick == self.world.GetTick() ? last : now;
}

Vector2 PositionHistory::GetPrevious(Vector2 now, Entity self) const
{
	const std::uint32_t age = self.world.GetTick() - tick;
	if (age == 0)
		return beforeLast;
	return age == 1 ? last : now;
}

} // namespace maniple
