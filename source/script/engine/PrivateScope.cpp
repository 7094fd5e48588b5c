#include "script/PrivateScope.h"

#include "script/engine/Internals.h"

#include <js/CompilationAndEvaluation.h>

namespace maniple
{
namespace
{

/// With no prototype, so that `toString` and its like do not become variables.
ScriptValue NewBareObject(Realm& realm)
{
	const RealmScope scope(realm);
	return scope.Wrap(JS::ObjectValue(*scope.Check(JS_NewObjectWithGivenProto(scope.cx, nullptr, nullptr))));
}

/// Whether a key can be written in source as a variable. A script can add any other through its top-level `this`.
bool IsVariableName(std::string_view key)
{
	const auto isLetter = [](unsigned char each) {
		return std::isalnum(each) || each == '_' || each == '$' || each > 127;
	};
	return !key.empty() && std::ranges::all_of(key, isLetter);
}

} // namespace

ScriptValue RunInPrivateScope(const RealmScope& scope, JS::HandleScript script, const ScriptValue& chain)
{
	JS::RootedObjectVector objects(scope.cx);
	for (std::uint32_t i = 0; i < chain.Length(); ++i)
		scope.Check(objects.append(scope.ObjectOf(chain.At(i))));
	JS::RootedValue result(scope.cx);
	scope.Check(JS_ExecuteScript(scope.cx, objects, script, &result));
	return scope.Wrap(result);
}

PrivateScope::PrivateScope(Realm& owner) :
	realm(owner), chain(realm.NewArray(std::array{NewBareObject(realm), NewBareObject(realm)}))
{
}

void PrivateScope::Adopt(const std::string& file)
{
	realm.GetInternals().privateScopes[file] = chain;
}

ScriptValue PrivateScope::TakeNewNames()
{
	const RealmScope scope(realm);
	const JS::RootedObject variables(scope.cx, scope.ObjectOf(chain.At(0)));
	JS::RootedIdVector keys(scope.cx);
	scope.Check(js::GetPropertyKeys(scope.cx, variables, JSITER_OWNONLY | JSITER_HIDDEN, &keys));
	// SpiderMonkey keeps `let`, `const` and `class` in an object of its own, from when the first script runs.
	JS::RootedIdVector lexicalKeys(scope.cx);
	if (const JS::RootedObject lexicals(scope.cx, JS_ExtensibleLexicalEnvironment(variables)); lexicals)
		scope.Check(js::GetPropertyKeys(scope.cx, lexicals, JSITER_OWNONLY | JSITER_HIDDEN, &lexicalKeys));
	scope.Check(keys.appendAll(lexicalKeys));

	std::string descriptors;
	for (const JS::PropertyKey key : keys)
		if (const std::string name = key.isString() ? scope.ToUtf8(key.toString()) : "";
			IsVariableName(name) && taken.insert(name).second)
			descriptors +=
				fmt::format("{0}: {{ configurable: true, get: () => {0}, set({0}$) {{ {0} = {0}$; }} }},", name);
	const std::string file = fmt::format("{}names", InternalScriptPrefix);
	Adopt(file);
	return realm.Run(file, fmt::format("({{{}}})", descriptors), ScriptScope::Global);
}

void PrivateScope::Inherit(const ScriptValue& names)
{
	realm.Global().Get("Object").CallMethod("defineProperties", {chain.At(1), names});
}

void PrivateScope::MakeGlobal(Realm& realm, const ScriptValue& names)
{
	// A global `var` or function cannot be redefined, so it takes the value, as from a second declaration.
	for (const std::string& name : names.Keys())
		if (const ScriptValue key = realm.NewString(name), reflect = realm.Global().Get("Reflect");
			!reflect.CallMethod("defineProperty", {realm.Global(), key, names.Get(name)}).IsTruthy())
			reflect.CallMethod("set", {realm.Global(), key, names.Get(name).CallMethod("get")});
}

} // namespace maniple
