#include "app/Commands.h"
#include "core/Error.h"

namespace maniple
{

Subcommand NewCommand()
{
	return {"new", "", "Not built yet.", "", {}, [](const Options&) -> int { throw Error("this is not built yet"); }};
}

} // namespace maniple
