#pragma once

#include "script/Realm.h"

namespace maniple
{

/// Lets a realm take what the mods of a less strict engine rely on. Call it before any script runs. From then on:
///
/// - a number that C++ is given is converted where it would be refused, with one warning to `log` for each place;
/// - a byte of a script or a JSON file that is not UTF-8 is read as Windows-1252;
/// - a component may hold functions, and whatever else can be saved outside components.
void MakeLenient(Realm& realm, const Log& log);

bool IsLenient(Realm& realm);

} // namespace maniple
