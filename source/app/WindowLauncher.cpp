#include "core/Platform.h"
#include "presentation/Window.h"

namespace maniple
{

/// Loading SDL's libraries takes 30 ms, so `maniple` is linked without them. It hands the command to its twin, which
/// has the real function.
void RunWindow(const WorldSetup&, const ModFinder&, const WindowOptions&)
{
	platform::RestartAs(platform::ExecutablePath().replace_filename("maniple-window"));
}

} // namespace maniple
