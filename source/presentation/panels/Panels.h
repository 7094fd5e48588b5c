#pragma once

#include "presentation/panels/TickMonitor.h"
#include "presentation/render/Canvas.h"
#include "presentation/panels/Inspector.h"
#include "presentation/panels/PanelInput.h"

namespace maniple
{

/// The developer's panels, in Dear ImGui.
class Panels
{
public:
	explicit Panels(const Display& target);
	Panels(const Panels&) = delete;
	Panels& operator=(const Panels&) = delete;
	~Panels();

	/// Returns whether the panels have used the event.
	bool Take(const SDL_Event& event);

	/// Before any tick. It watches the world's handlers while the panels are open.
	void Watch(Session& session)
	{
		session.GetMatch().GetWorld().GetComponentManager().SetObserver(open ? &activity : nullptr);
	}

	void EndTick(World& world, const Profile& phases);

	/// Returns whether it sent a command.
	bool Draw(Session& session, const Canvas& canvas);

	bool open = false;

private:
	void ShowConsole(const std::function<void(Command)>& send);
	void Render() const;

	const Display& display;
	Texture fontTexture;
	Inspector inspector;
	Activity activity;
	std::deque<std::string> consoleLines;
	std::string consoleInput;
	std::unique_ptr<PanelInput> input;
	std::optional<SDL_Point> click; ///< Since the last frame.
};

} // namespace maniple
