#pragma once

#include "script/Convert.h"

/// Native functions that carry their own documentation. `maniple types` reads it back from a realm, and writes the
/// TypeScript declarations and the manual's reference pages from it. After changing any of it, run build/types.
namespace maniple
{

/// What editors and the manual say of one function.
struct ApiNote
{
	const char* signature; ///< In TypeScript, without the name: "(path: string): boolean".
	const char* help; ///< In Markdown.
};

/// What editors and the manual say of a global object of functions, such as `Draw`.
struct ApiObjectNote
{
	const char* help; ///< In Markdown.
	const char* types = ""; ///< TypeScript declarations of the named types that its functions' signatures use.
	const char* fields = ""; ///< TypeScript declarations of its members that are not functions.
};

/// Documents a function that `object` already has, by setting the function's `signature` and `help`.
inline void DescribeApi(Realm& realm, const ScriptValue& object, const char* name, const ApiNote& note)
{
	const ScriptValue function = object.Get(name);
	function.Define("signature", realm.NewString(note.signature));
	function.Define("help", realm.NewString(note.help));
}

/// Gives `object` a documented function. Arguments and the result are converted by the lambda's own signature.
template<class Lambda>
void DefineApi(Realm& realm, const ScriptValue& object, const char* name, const ApiNote& note, Lambda lambda)
{
	DefineFunction(realm, object, name, std::move(lambda));
	DescribeApi(realm, object, name, note);
}

/// Makes a read-only global object for `DefineApi` to fill. The note becomes its properties `help`, `types` and
/// `fields`, which are not enumerable, so that `Object.keys` lists only the API.
inline ScriptValue DefineApiObject(Realm& realm, const char* name, const ApiObjectNote& note)
{
	ScriptValue object = realm.NewObject();
	for (const auto& [key, text] : {std::pair("help", note.help), {"types", note.types}, {"fields", note.fields}})
	{
		const ScriptValue property = realm.NewObject();
		property.Define("value", realm.NewString(text));
		realm.Global().Get("Object").CallMethod("defineProperty", {object, realm.NewString(key), property});
	}
	realm.Global().Define(name, object, ScriptValue::Access::ReadOnly);
	return object;
}

} // namespace maniple
