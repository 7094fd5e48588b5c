#include "components/modifiers/ModifiedValue.h"
#include "components/sight/Sight.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(Vision, (Script, GetRange, Fixed(), "Metres, with technologies."));

/// Lets an entity's owner see around it.
struct Vision : RefreshOnModification<Vision>
{
	static constexpr std::string_view Needs = "Position";
	static constexpr std::string_view Schema =
		"<element name='Range' a:help='Metres'><ref name='nonNegativeFixed'/></element>"
		"<optional><element name='RevealShore' a:help='Shows every shore'><data type='boolean'/></element></optional>";

	ModifiedValue range;
	Derived<bool> revealsShore;

	void Init(const ParamNode& params)
	{
		range.Init(params["Range"].ToFixed());
		revealsShore = params["RevealShore"].ToBool();
	}

	void Attach(Entity self)
	{
		if (range.IsOutdated())
			range.Refresh("Vision/Range", self);
		// `ApplyModifications` may have removed this component.
		if (FindNative<Vision>(self) == this)
			Service<Sight>(self.world).SetViewer(self, range.value, *revealsShore);
	}

	void Deinit(Entity self) const { Service<Sight>(self.world).SetViewer(self, -1_fx, false); }

	void Refresh(Entity self)
	{
		// Works on a copy, because `ApplyModifications` may cause a nested `Refresh`.
		ModifiedValue next = range;
		next.Refresh("Vision/Range", self);
		const Fixed before = std::exchange(range, next).value;
		if (range.value == before)
			return;
		Attach(self);
		self.Post(VisionRangeChanged{self.id, before, range.value});
	}

	Fixed GetRange() const { return range.value; }
};
MANIPLE_COMPONENT(Vision, IVision, Saved(range));

void RegisterVision(GameNatives& natives)
{
	natives.AddReplaceableComponent<Vision>();
}

} // namespace maniple
