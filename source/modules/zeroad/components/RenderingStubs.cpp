#include "modules/zeroad/components/Components.h"

namespace maniple
{

// Components that 0 A.D.'s templates and scripts use only to draw. They accept any fields and any arguments.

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

void RegisterRenderingStubs(GameNatives& natives)
{
	natives.AddReplaceableComponent<Minimap>();
	natives.AddReplaceableComponent<Selectable>();
	natives.AddReplaceableComponent<OverlayRenderer>();
	natives.AddReplaceableComponent<RangeOverlayRenderer>();
	natives.AddReplaceableComponent<RallyPointRenderer>();
}

} // namespace maniple
