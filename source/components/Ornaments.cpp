#include "components/Catalog.h"
#include "components/VisualActor.h"

namespace maniple
{

// The components that 0 A.D.'s templates name for its view in three dimensions. They take any fields and any arguments.

const std::string_view VisualActor::Schema = "<ref name='anything'/>";

MANIPLE_INTERFACE(Minimap, (Script, UpdateColor, void()));

struct Minimap
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void UpdateColor() {}
};
MANIPLE_COMPONENT(Minimap, IMinimap, Saved());

MANIPLE_INTERFACE(Selectable, (Script, SetSelectionHighlight, void()), (Script, UpdateColor, void()));

struct Selectable
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void SetSelectionHighlight() {}
	static void UpdateColor() {}
};
MANIPLE_COMPONENT(Selectable, ISelectable, Saved());

MANIPLE_INTERFACE(OverlayRenderer, (Script, Reset, void()), (Script, AddSprite, void()));

struct OverlayRenderer
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void Reset() {}
	static void AddSprite() {}
};
MANIPLE_COMPONENT(OverlayRenderer, IOverlayRenderer, Saved());

MANIPLE_INTERFACE(RangeOverlayRenderer, (Script, ResetRangeOverlays, void()), (Script, AddRangeOverlay, void()),
	(Script, UpdateColor, void()));

struct RangeOverlayRenderer
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void ResetRangeOverlays() {}
	static void AddRangeOverlay() {}
	static void UpdateColor() {}
};
MANIPLE_COMPONENT(RangeOverlayRenderer, IRangeOverlayRenderer, Saved());

MANIPLE_INTERFACE(RallyPointRenderer, (Script, IsSet, bool()), (Script, Reset, void()), (Script, SetPosition, void()),
	(Script, AddPosition, void()), (Script, UpdatePosition, void()), (Script, SetDisplayed, void()),
	(Script, UpdateColor, void()));

/// One machine's interface sets it, so it is not saved.
struct RallyPointRenderer
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	Derived<bool> isSet;

	bool IsSet() const { return *isSet; }
	void Reset() { isSet = false; }
	void SetPosition() { isSet = true; }
	void AddPosition() { isSet = true; }
	static void UpdatePosition() {}
	static void SetDisplayed() {}
	static void UpdateColor() {}
};
MANIPLE_COMPONENT(RallyPointRenderer, IRallyPointRenderer, Saved());

MANIPLE_INTERFACE(Decay, (Native, IsActive, bool()));

/// Takes a local entity, such as a corpse, away after a while.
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

std::vector<NativeType> DescribeOrnaments()
{
	return {DescribeComponent<VisualActor>(), DescribeComponent<Minimap>(), DescribeComponent<Selectable>(),
		DescribeComponent<OverlayRenderer>(), DescribeComponent<RangeOverlayRenderer>(),
		DescribeComponent<RallyPointRenderer>(), DescribeComponent<Decay>()};
}

} // namespace maniple
