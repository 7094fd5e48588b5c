#include "components/IPosition.h"
#include "simulation/GameNatives.h"

namespace lighthouse
{

using namespace maniple;

MANIPLE_GAME_INTERFACE(Lamp, 0, (Script, GetBearing, Fixed(), "Radians, from +z toward +x."),
	(Script, Reverse, void(), "Turns the sweep the other way."),
	(Script, Lights, bool(EntityId target), "Whether the beam falls on it."));

/// A beam that sweeps round its entity.
struct Lamp
{
	static constexpr std::string_view Schema = R"(
		<element name="Speed" a:help="Radians a second"><ref name="positiveFixed"/></element>
		<element name="Spread" a:help="Radians to each side of the bearing"><ref name="positiveFixed"/></element>
		<element name="Reach" a:help="Metres"><ref name="positiveFixed"/></element>)";

	static constexpr Fixed FullTurn = 6.28318_fx;

	Fixed bearing; ///< Radians, from +z toward +x.
	bool reversed = false;
	Derived<Fixed> speed; ///< From the template, as are the rest, so not saved.
	Derived<Fixed> spread;
	Derived<Fixed> reach;

	void Init(const ParamNode& params)
	{
		speed = params["Speed"].ToFixed();
		spread = params["Spread"].ToFixed();
		reach = params["Reach"].ToFixed();
	}

	void On(const Update& update, Entity)
	{
		const Fixed step = *speed * update.turnLength;
		bearing += reversed ? FullTurn - step : step;
		if (bearing >= FullTurn)
			bearing -= FullTurn;
	}

	Fixed GetBearing() const { return bearing; }
	void Reverse() { reversed = !reversed; }

	bool Lights(EntityId target, Entity self) const
	{
		const Vector2 offset =
			Entity{self.world, target}.Require<IPosition>().GetPosition2D() - self.Require<IPosition>().GetPosition2D();
		const Fixed aside = offset.Rotated(-bearing).Angle();
		return offset.IsWithin(*reach) && -*spread <= aside && aside <= *spread;
	}
};
MANIPLE_COMPONENT(Lamp, ILamp, Saved(bearing, reversed));

} // namespace lighthouse

void maniple::DescribeGame(GameNatives& game)
{
	game.AddComponent<lighthouse::Lamp>();
}
