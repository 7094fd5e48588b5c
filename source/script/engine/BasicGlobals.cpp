#include "script/engine/Internals.h"

#include <js/StructuredClone.h>

namespace maniple
{
namespace
{

std::string JoinArguments(const Arguments& arguments)
{
	std::string text;
	for (unsigned i = 0; i < arguments.Count(); ++i)
		text += arguments[i].ToText();
	return text;
}

ScriptValue Clone(Realm& realm, const ScriptValue& original)
{
	if (!original.IsObject())
		return original;
	const RealmScope scope(realm);
	const JS::RootedValue value(scope.cx, RealmScope::Unwrap(original));
	JS::RootedValue copy(scope.cx);
	scope.Check(JS_StructuredClone(scope.cx, value, &copy, nullptr, nullptr));
	return scope.Wrap(copy);
}

} // namespace

void DefineBasicGlobals(Realm& realm, const Log& log)
{
	const auto define = [&](const char* name, NativeFunction function) {
		realm.Global().Define(name, realm.NewFunction(name, std::move(function)));
	};
	define("print", [&log](const Arguments& arguments) {
		log.Print(JoinArguments(arguments));
		return ScriptValue();
	});
	for (const auto& [name, level] :
		{std::pair("log", Severity::Note), std::pair("warn", Severity::Warning), std::pair("error", Severity::Error)})
		define(name, [&realm, &log, severity = level](const Arguments& arguments) {
			log.ReportForScript({severity, realm.DescribeHere({}).where, JoinArguments(arguments), {}});
			return ScriptValue();
		});
}

ScriptValue MakeStructuredClone(Realm& realm)
{
	return realm.NewFunction("clone", [&realm](const Arguments& arguments) { return Clone(realm, arguments[0]); });
}

} // namespace maniple
