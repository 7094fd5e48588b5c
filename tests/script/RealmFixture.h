#pragma once

#include "files/Disk.h"
#include "script/Convert.h"
#include "support/Engine.h"

namespace maniple::test
{

/// A realm that has run a script of this folder, and that records its log.
struct RealmFixture
{
	explicit RealmFixture(const std::string& script)
	{
		realm.Run(script, ReadFile(std::filesystem::path(MANIPLE_TESTS) / "script" / script), ScriptScope::Global);
	}

	ScriptValue Evaluate(const std::string& expression)
	{
		return realm.Run("test.js", "(" + expression + "\n)", ScriptScope::Global);
	}

	std::string logged;
	Log log{[this](const Diagnostic& each) { logged += each.ToString() + "\n"; }};
	Random random;
	Realm realm{SharedEngine(), log, random};
};

} // namespace maniple::test
