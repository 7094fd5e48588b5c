// SpiderMonkey names the expression in a TypeError, as in "a.b is undefined", but not once the function is optimised.
// When that happens differs between machines, so a script must never see the name. Nor may it see the property's key,
// which only some versions give. An error that no script catches keeps both.

#include "script/engine/Internals.h"

#include <js/friend/ErrorMessages.h>
#include <regex>

namespace maniple
{
namespace
{

constexpr std::string_view HookName = "$caught"; // Defined in js/Prelude.js.

/// Errors whose messages hold only keys and names, which are the same in every tier of the JIT.
constexpr std::array PortableErrors{JSMSG_USER_DEFINED_ERROR, JSMSG_READ_ONLY, JSMSG_CANT_DELETE, JSMSG_GETTER_ONLY,
	JSMSG_BAD_CONST_ASSIGN, JSMSG_CANT_REDEFINE_PROP, JSMSG_INCOMPATIBLE_PROTO};

/// The errors for reading a property of `null` or `undefined`.
constexpr std::array NullishErrors{JSMSG_NO_PROPERTIES, JSMSG_PROPERTY_FAIL, JSMSG_PROPERTY_FAIL_EXPR};

/// A message for the error that is the same on every machine; empty if its own message already is.
std::string MakePortableMessage(const JSErrorReport& report)
{
	const auto number = static_cast<JSErrNum>(report.errorNumber);
	if (report.exnType != JSEXN_TYPEERR || number == JSMSG_NOT_AN_ERROR || number >= JSErr_Limit ||
		std::ranges::count(PortableErrors, number) > 0 || !report.message())
		return {};
	const std::string message = report.message().c_str();
	for (const std::string nothing : {"null", "undefined"})
		if ((std::ranges::count(NullishErrors, number) > 0 &&
				(message.ends_with(" " + nothing) || message == nothing + " has no properties")) ||
			(number == JSMSG_UNEXPECTED_TYPE && message.ends_with(" is " + nothing)) ||
			message == fmt::format("can't convert {} to object", nothing))
			return nothing + " has no properties";
	// Each version of SpiderMonkey words the errors of weak collections in its own way.
	if (message.starts_with("WeakMap key ") || message.starts_with("WeakSet value "))
		return "only an object can be held weakly";
	static const std::regex argument(R"(\{\d\})");
	return std::regex_replace(js::GetErrorMessage(nullptr, number)->format, argument, "a value");
}

} // namespace

ScriptValue MakeErrorNormaliser(Realm& realm)
{
	return realm.NewFunction("caught", [&realm](const Arguments& arguments) {
		ScriptValue error = arguments[0];
		if (!error.IsObject())
			return error;
		const RealmScope scope(realm);
		const JS::RootedObject object(scope.cx, scope.ObjectOf(error));
		const JSErrorReport* report = JS_ErrorFromException(scope.cx, object);
		const std::string message = report ? MakePortableMessage(*report) : "";
		// A script may have added to the message, and thrown the error again.
		if (!message.empty() && error.Get("message").ToText() == report->message().c_str())
			scope.Check(JS_SetProperty(
				scope.cx, object, "message", JS::RootedValue(scope.cx, JS::StringValue(scope.NewString(message)))));
		return error;
	});
}

std::string MarkCatchBlocks(std::string_view text, const std::function<bool(std::string_view)>& isValid)
{
	constexpr std::size_t MaxClause = 2000;
	std::string marked;
	std::size_t copied = 0;
	for (std::size_t at = 0; (at = text.find("catch", at)) != std::string_view::npos; ++at)
	{
		static const std::regex clause(
			R"(catch(?:\s*\(\s*([^\s(){}\[\]]+|\{[^()]*\})\s*\))?(\s*(//.*[\r\n]\s*|/\*[^*]*\*/\s*)*)\{)");
		const std::string_view rest = text.substr(at, MaxClause);
		std::match_results<std::string_view::const_iterator> found;
		if (at < copied ||
			(at > 0 && (std::isalnum(static_cast<unsigned char>(text[at - 1])) || text[at - 1] == '_')) ||
			!std::regex_search(rest.begin(), rest.end(), found, clause, std::regex_constants::match_continuous))
			continue;
		// Only a parser can tell code from a string or a comment, and only in code is an @ a syntax error.
		if (isValid(fmt::format("{}@{}", text.substr(0, at), text.substr(at))))
			continue;
		if (copied == 0 && !isValid(text))
			break;
		marked += text.substr(copied, at - copied);
		if (!found[1].matched)
			marked += fmt::format("catch ($error){}{{ {}($error);", found.str(2), HookName);
		else if (found.str(1).starts_with('{'))
			marked += fmt::format("catch ($error){}{{ let {} = {}($error);", found.str(2), found.str(1), HookName);
		else
			marked += fmt::format("{}{}({});", found.str(), HookName, found.str(1));
		copied = at + static_cast<std::size_t>(found.length());
	}
	return marked.append(text.substr(copied));
}

} // namespace maniple
