#include "core/Platform.h"
#include "core/Product.h"
#include "presentation/Window.h"

namespace maniple
{

/// Loading SDL's libraries takes 30 ms, so `maniple` is linked without them, and with this file in place of
/// presentation/. A command that needs the window restarts as `maniple-window`, which has the real functions.
void RequireWindow()
{
	const std::filesystem::path windowProgram =
		platform::ExecutablePath().replace_filename(fmt::format("{}-window", GetProduct().name));
	if (std::error_code ignored; !std::filesystem::exists(windowProgram, ignored))
		throw Error("{} is missing, so there is no window; build with -DMANIPLE_WINDOW=ON, or use `{} run`",
			windowProgram.string(), GetProduct().name);
	platform::RestartAs(windowProgram);
}

void RunWindow(const WorldSetup&, const ModFinder&, const WindowOptions&)
{
	RequireWindow();
}

void DefineGameApiForListing(Realm&)
{
	RequireWindow();
}

void DefineShellApiForListing(Realm&)
{
	RequireWindow();
}

} // namespace maniple
