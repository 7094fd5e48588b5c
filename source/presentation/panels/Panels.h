#pragma once

#include "presentation/panels/Inspector.h"
#include "presentation/panels/PanelInput.h"
#include "presentation/panels/TickMonitor.h"
#include "presentation/render/Canvas.h"

namespace maniple
{

/// The developer's panels, in Dear ImGui.
class Panels
{
public:
	explicit Panels(Canvas& target);
	Panels(const Panels&) = delete;
	Panels& operator=(const Panels&) = delete;
	~Panels();

	/// Returns whether the panels have used the event, in which case the game must not get it.
	bool HandleEvent(const SDL_Event& event);

	/// Call it before each frame's ticks. While the panels are open, they record the handlers that the world runs.
	void Observe(Session& session)
	{
		session.GetMatch().GetWorld().GetComponentManager().SetObserver(open ? &monitor : nullptr);
	}

	void EndTick(World& world, const Profile& phases);

	/// Draws the panels, if they are open. Returns whether the developer sent a command from them.
	bool Draw(Session& session);

	bool open = false;

private:
	void ShowConsole(const std::function<void(Command)>& send);
	void Render() const;

	Canvas& canvas;
	ImagePtr font;
	Inspector inspector;
	TickMonitor monitor;
	std::deque<std::string> consoleLines;
	std::string consoleInput;
	std::unique_ptr<PanelInput> input;
	std::optional<SDL_Point> click; ///< The last left click since the previous frame, for picking an entity.
};

} // namespace maniple
