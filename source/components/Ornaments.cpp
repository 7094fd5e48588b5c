#include "components/Catalog.h"
#include "components/VisualActor.h"

namespace maniple
{

// The components that 0 A.D.'s templates name for its view in three dimensions. They take any fields and any arguments.

const std::string_view VisualActor::Schema = "<ref name='anything'/>";

MANIPLE_INTERFACE(Minimap, (Script, UpdateColor, void(), "Does nothing here."));

struct Minimap
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void UpdateColor() {}
};
MANIPLE_COMPONENT(Minimap, IMinimap, Saved());

MANIPLE_INTERFACE(Selectable, (Script, SetSelectionHighlight, void(), "Does nothing here."),
	(Script, UpdateColor, void(), "Does nothing here."));

struct Selectable
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void SetSelectionHighlight() {}
	static void UpdateColor() {}
};
MANIPLE_COMPONENT(Selectable, ISelectable, Saved());

MANIPLE_INTERFACE(
	OverlayRenderer, (Script, Reset, void(), "Does nothing here."), (Script, AddSprite, void(), "Does nothing here."));

struct OverlayRenderer
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void Reset() {}
	static void AddSprite() {}
};
MANIPLE_COMPONENT(OverlayRenderer, IOverlayRenderer, Saved());

MANIPLE_INTERFACE(RangeOverlayRenderer, (Script, ResetRangeOverlays, void(), "Does nothing here."),
	(Script, AddRangeOverlay, void(), "Does nothing here."), (Script, UpdateColor, void(), "Does nothing here."));

struct RangeOverlayRenderer
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	static void ResetRangeOverlays() {}
	static void AddRangeOverlay() {}
	static void UpdateColor() {}
};
MANIPLE_COMPONENT(RangeOverlayRenderer, IRangeOverlayRenderer, Saved());

MANIPLE_INTERFACE(RallyPointRenderer, (Script, IsSet, bool(), "Whether it has a position."),
	(Script, Reset, void(), "Makes `IsSet` false."), (Script, SetPosition, void(), "Makes `IsSet` true."),
	(Script, AddPosition, void(), "Makes `IsSet` true."), (Script, UpdatePosition, void(), "Does nothing here."),
	(Script, SetDisplayed, void(), "Does nothing here."), (Script, UpdateColor, void(), "Does nothing here."));

struct RallyPointRenderer
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	bool isSet = false;

	bool IsBlank() const { return !isSet; }
	bool IsSet() const { return isSet; }
	void Reset() { isSet = false; }
	void SetPosition() { isSet = true; }
	void AddPosition() { isSet = true; }
	static void UpdatePosition() {}
	static void SetDisplayed() {}
	static void UpdateColor() {}
};
MANIPLE_COMPONENT(RallyPointRenderer, IRallyPointRenderer, Saved(isSet));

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
