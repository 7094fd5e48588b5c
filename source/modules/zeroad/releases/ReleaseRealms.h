#pragma once

#include "simulation/WorldExtensions.h"

namespace maniple
{

/// Gives each realm the built-ins, messages and module rules of the content's release. It warns once of a release that
/// is not known.
RealmAdapter MakeReleaseAdapter();

} // namespace maniple
