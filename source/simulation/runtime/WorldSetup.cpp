#include "simulation/runtime/WorldSetup.h"

#include "simulation/runtime/WorldWatcher.h"

namespace maniple
{

void RunSection(const WorldSetup& setup, std::string_view name, const std::function<void()>& action)
{
	std::optional<Profile::Timer> timer;
	if (setup.profile)
		timer.emplace(*setup.profile, name);
	if (setup.watcher)
		setup.watcher->BeginSection(name);
	action();
	if (setup.watcher)
		setup.watcher->EndSection();
}

} // namespace maniple
