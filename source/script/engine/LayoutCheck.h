#pragma once

#include "script/Realm.h"

#include <optional>

namespace maniple
{

/// Reads sample objects both straight from memory and through SpiderMonkey's functions. If the results agree, the
/// realm's engine reads memory directly from now on. If not, it logs a warning and uses the slower functions. A test
/// can pass `dictionaryFlags` in place of `mozjs::DictionaryFlags`, to make the check fail.
void ChooseObjectAccess(Realm& realm, const Log& log, std::optional<std::uint32_t> dictionaryFlags = {});

/// Whether `ChooseObjectAccess` has allowed the functions of ObjectMemory.h.
bool CanAccessObjectsDirectly(Realm& realm);

/// Tries whether `memory::TableOf` reads Maps and Sets rightly.
bool CanReadTablesDirectly(Realm& realm);

} // namespace maniple
