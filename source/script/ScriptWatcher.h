#pragma once

#include "script/Realm.h"

/// What a debugger or a coverage tool needs of the script engine.
namespace maniple
{

/// Observes all realms of a script engine. An engine has at most one watcher at a time.
class ScriptWatcher
{
public:
	virtual ~ScriptWatcher() = default;

	/// Called for a new realm, before any mod's script runs in it.
	virtual void OnRealmMade(Realm&) {}
	virtual void OnRealmEnding(Realm&) noexcept {}

	/// Called between two steps of a script, after `InterruptScripts`. What it throws ends the running scripts.
	virtual void OnInterrupt(Realm&) {}

	/// Called just before an error that scripts cannot catch ends them, while their frames still exist.
	virtual void OnUncatchable(const Diagnostic&, bool /*endsMatch*/) {}
};

/// Sets the engine's watcher; null removes it.
void SetScriptWatcher(ScriptEngine& engine, ScriptWatcher* watcher);

/// Asks for a call of `OnInterrupt`. Any thread may call it. If no script is running, it takes effect in the next
/// script.
void InterruptScripts(ScriptEngine& engine);

/// Stops the clock of the time limit while `action` runs, and then starts it anew. Scripts that the action runs have a
/// limit of their own.
void OutsideTimeLimit(ScriptEngine& engine, const std::function<void()>& action);

/// Defines SpiderMonkey's `Debugger`, all that `DefineParser` does, `fileOfUrl(script.url)` and `contain(action)`.
/// `contain` calls a function, and turns an error that scripts cannot catch, such as a passed time limit, into one that
/// they can.
/// From now on the engine's scripts are compiled, but not optimised.
void DefineDebuggerApi(Realm& realm);

/// Wraps a value for use in a realm that is no sibling of the value's own.
ScriptValue ShareValue(const ScriptValue& value, Realm& target);

/// Compiles a file, so that a watcher sees its code, and does not run it.
void LoadWithoutRunning(Realm& realm, const std::string& file, std::string_view text, ScriptScope scope);

} // namespace maniple
