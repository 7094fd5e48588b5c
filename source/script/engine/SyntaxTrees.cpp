#include "script/SyntaxTrees.h"

#include "script/engine/Internals.h"

namespace maniple
{

void DefineParser(Realm& realm)
{
	const RealmScope scope(realm);
	scope.Check(JS_InitReflectParse(scope.cx, scope.internals.global));
	realm.Global().Define("FIRST_COLUMN", ScriptValue::Number(mozjs::FirstColumn));
}

} // namespace maniple
