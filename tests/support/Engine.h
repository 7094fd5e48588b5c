#pragma once

#include "script/ScriptEngine.h"

namespace maniple::test
{

/// A thread has at most one, so the suites share it.
inline ScriptEngine& SharedEngine()
{
	static ScriptEngine engine;
	return engine;
}

} // namespace maniple::test
