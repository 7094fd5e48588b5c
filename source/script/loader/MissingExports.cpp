#include "script/loader/MissingExports.h"

#include "core/Text.h"
#include "script/Convert.h"
#include "script/ScriptLoader.h"
#include "script/SyntaxTrees.h"

namespace maniple
{

extern const char* const NamedImportsScript;

namespace
{

std::vector<std::string> ListExports(const RealmScope& scope, const LoadedModule& loaded)
{
	const JS::RootedObject module(scope.cx, scope.ObjectOf(loaded.module));
	const JS::RootedObject exports(scope.cx, scope.Check(JS::GetModuleNamespace(scope.cx, module)));
	JS::RootedIdVector keys(scope.cx);
	// With JSITER_HIDDEN no value is read, which would throw before the module has run.
	scope.Check(js::GetPropertyKeys(scope.cx, exports, JSITER_OWNONLY | JSITER_HIDDEN, &keys));
	std::vector<std::string> names;
	for (const JS::PropertyKey key : keys)
		names.push_back(key.isInt() ? std::to_string(key.toInt()) : scope.ToUtf8(key.toString()));
	return names;
}

std::string AdviseOnExport(const std::string& name, std::vector<std::string> exported)
{
	constexpr std::size_t MaxListed = 12;
	if (std::string suggestion = Suggest(name, exported); !suggestion.empty())
		return suggestion;
	if (exported.empty())
		return "; it exports nothing";
	if (exported == std::vector<std::string>{"default"})
		return "; it has only a default export, which is imported without braces";
	if (exported.size() > MaxListed)
	{
		exported.resize(MaxListed);
		exported.emplace_back("and more");
	}
	return fmt::format("; it exports {}{}", Join(exported, ", "), name == "default" ? ", to import in braces" : "");
}

} // namespace

void RequireImportedNames(const RealmScope& scope, const std::string& path, std::string_view text)
{
	const Log silent;
	Random random;
	Realm parser(scope.realm.GetEngine(), silent, random);
	DefineParser(parser);
	const ScriptValue imports = parser.RunInternal(
		"named-imports", NamedImportsScript, parser.NewString(PrepareSource(scope, path, text, SourceForm::Module)));
	for (const ScriptValue& each : FromScript<std::vector<ScriptValue>>(imports))
	{
		const std::string name = each.Get("name").ToText();
		const std::string file = ResolveSpecifier(path, each.Get("specifier").ToText());
		const SourcePosition where = WithOriginal(scope.cx,
			{path, FromScript<std::uint32_t>(each.Get("line")), FromScript<std::uint32_t>(each.Get("column"))});
		const LoadedModule& target = scope.internals.modules.at(file);
		if (target.isClassic)
			throw Error(where,
				"{} has no export {}, because it is a classic script; put export before the declaration there", file,
				Quote(name));
		if (const std::vector<std::string> exported = ListExports(scope, target);
			std::ranges::count(exported, name) == 0)
			throw Error(where, "{} has no {}{}", file, name == "default" ? "default export" : "export " + Quote(name),
				AdviseOnExport(name, exported));
	}
}

} // namespace maniple
