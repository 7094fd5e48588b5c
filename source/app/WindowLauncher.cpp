#include "core/Platform.h"
#include "core/Product.h"
#include "presentation/Window.h"

namespace maniple
{

/// Loading SDL's libraries takes 30 ms, so `maniple` is linked without them. It hands the command to its twin, which
/// has the real functions.
void RequireWindow()
{
	const std::filesystem::path twin =
		platform::ExecutablePath().replace_filename(fmt::format("{}-window", GetProduct().name));
	if (std::error_code ignored; !std::filesystem::exists(twin, ignored))
		throw Error("{} is missing, so there is no window; build with -DMANIPLE_WINDOW=ON, or use `{} run`",
			twin.string(), GetProduct().name);
	platform::RestartAs(twin);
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
