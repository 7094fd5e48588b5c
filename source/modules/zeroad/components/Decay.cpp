#include "modules/zeroad/components/Components.h"
#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(Decay, (Native, IsActive, bool()));

/// Destroys a local entity, such as a corpse, after a delay.
struct Decay
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";
	static constexpr Fixed SinkingSeconds = 10_fx;

	Derived<std::optional<Fixed>> secondsLeft;

	void Init(const ParamNode& params)
	{
		secondsLeft =
			params["Active"].ToBool() ? std::optional(params["DelayTime"].ToFixed() + SinkingSeconds) : std::nullopt;
	}
	bool IsActive() const { return secondsLeft->has_value(); }

	void On(const Update_Final& update, Entity self)
	{
		if (IsLocal(self.id) && IsActive() && (** secondsLeft -= update.turnLength) <= 0_fx)
			self.world.GetEntities().Destroy(self.id);
	}
};
MANIPLE_COMPONENT(Decay, IDecay, Saved());

void RegisterDecay(GameNatives& natives)
{
	natives.AddReplaceableComponent<Decay>();
}

} // namespace maniple
