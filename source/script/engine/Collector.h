#pragma once

#include "script/ScriptEngine.h"

namespace maniple
{

/// Sets when garbage is collected, and in slices of what size.
void TuneCollector(ScriptEngine& engine);

/// Begins a collection that moves no old object, unless one is under way. `ScriptEngine::ContinueCollection` goes on
/// with it. It is for tests: the growth of the heap begins the others.
void StartCollection(ScriptEngine& engine);

} // namespace maniple
