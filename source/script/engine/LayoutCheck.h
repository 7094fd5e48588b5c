#pragma once

#include "script/Realm.h"

#include <optional>

namespace maniple
{

/// Reads sample objects both straight from memory and through SpiderMonkey's functions. If the two agree, the realm's
/// engine reads directly from now on. If not, it says so, and takes the slow way to the same results.
/// `dictionaryFlags` is an assumption to try in place of the built-in one.
void ChooseObjectAccess(Realm& realm, const Log& log, std::optional<std::uint32_t> dictionaryFlags = {});

bool CanAccessObjectsDirectly(Realm& realm);

} // namespace maniple
