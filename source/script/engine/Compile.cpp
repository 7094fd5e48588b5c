#include "core/Text.h"
#include "files/PlainText.h"
#include "script/ScriptWatcher.h"
#include "script/engine/Internals.h"

#include <js/CompilationAndEvaluation.h>
#include <js/SourceText.h>
#include <regex>

namespace maniple
{
namespace
{

RefPtr<JS::Stencil> Compile(const RealmScope& scope, const std::string& file, std::string_view text, unsigned firstLine)
{
	JS::CompileOptions options(scope.cx);
	options.setFileAndLine(file.c_str(), firstLine).setForceStrictMode();
	options.setNonSyntacticScope(scope.internals.privateScopes.contains(file));
	JS::SourceText<mozilla::Utf8Unit> source;
	scope.Check(source.init(scope.cx, text.data(), text.size(), JS::SourceOwnership::Borrowed));
	RefPtr<JS::Stencil> stencil = JS::CompileGlobalScriptToStencil(scope.cx, options, source);
	scope.Check(stencil.get());
	return stencil;
}

RefPtr<JS::Stencil> CompileAsModule(const RealmScope& scope, const std::string& file, std::string_view text)
{
	JS::CompileOptions options(scope.cx);
	options.setFileAndLine(file.c_str(), 1);
	// A script has nothing to wait for while it loads, and no save could hold a module that is waiting.
	options.topLevelAwait = scope.internals.moduleRules.isLenient;
	// Keeps every top-level variable in the module's scope, so that all its classes can be found by name.
	options.deoptimizeModuleGlobalVars = true;
	JS::SourceText<mozilla::Utf8Unit> source;
	scope.Check(source.init(scope.cx, text.data(), text.size(), JS::SourceOwnership::Borrowed));
	RefPtr<JS::Stencil> stencil = JS::CompileModuleScriptToStencil(scope.cx, options, source);
	try
	{
		scope.Check(stencil.get());
	}
	catch (const Error& error)
	{
		if (error.GetDiagnostic().message.find("top level await") == std::string::npos)
			throw;
		throw Error(error.GetDiagnostic().where, "top-level await is not supported; move it into an async function");
	}
	return stencil;
}

RefPtr<JS::Stencil> CompileText(
	const RealmScope& scope, const std::string& file, std::string_view text, SourceForm form)
{
	if (form == SourceForm::Module)
		return CompileAsModule(scope, file, text);
	if (form == SourceForm::Global)
		return Compile(scope, file, text, 1);
	try
	{
		// The wrapper opens on line 0, so that every line and column is the file's own.
		return Compile(scope, file, fmt::format("(function() {{\n{}\n}})()", text), 0);
	}
	catch (const Error& wrapped)
	{
		// With a bracket too many or too few, the wrapper would get the blame. The bare text shows the real place.
		try
		{
			Compile(scope, file, text, 1);
		}
		catch (const Error& bare)
		{
			if (bare.GetDiagnostic().message.find("return not in function") == std::string::npos)
				throw;
		}
		throw wrapped;
	}
}

std::string ReplaceNonUtf8(std::string_view text, std::string_view replacement)
{
	std::string replaced;
	for (std::size_t at = 0; (at = FindNonUtf8(text)) != std::string_view::npos; text.remove_prefix(at + 1))
		replaced.append(text.substr(0, at)).append(replacement);
	return replaced.append(text);
}

/// Throws if a byte that is not UTF-8 lies outside a comment. Only a parser can tell a comment from a string or a
/// regular expression, so each such byte is replaced with something that is a syntax error anywhere else.
void RequireUtf8InCode(const RealmScope& scope, const std::string& file, std::string_view text, SourceForm form)
{
	// A bad escape for a string, an empty substitution for a template, and a bad group for a regular expression.
	constexpr std::string_view Probe = R"( \u! ${} ](?@ )";
	try
	{
		CompileText(scope, file, ReplaceNonUtf8(text, Probe), form);
	}
	catch (const Error& error)
	{
		const std::uint32_t line = error.GetDiagnostic().where.line;
		for (std::uint32_t passed = 1; passed < line; ++passed)
			text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
		RequireUtf8(text.substr(0, text.find('\n')), {file, line});
		throw;
	}
}

/// Whether a text that is no valid classic script is meant as a module. The first error need not be at its `import` or
/// `export`.
bool IsMeantAsModule(std::string_view text, const Error& asClassic)
{
	if (asClassic.GetDiagnostic().message.find("at top level of a module") != std::string::npos)
		return true;
	constexpr std::size_t MaxStart = 80;
	static const std::regex declaration(R"([ \t]*(import|export)(\s+[\w$]|\s*[{*"']))");
	for (text = SkipByteOrderMark(text); !text.empty();
		 text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1))
		if (const std::string_view start = text.substr(0, MaxStart);
			std::regex_search(start.begin(), start.end(), declaration, std::regex_constants::match_continuous))
			return true;
	return false;
}

/// Leaves `source` empty. A file is tried as a classic script first, so that those are parsed only once.
CompiledScript CompileFile(const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	const auto compile = [&](SourceForm form) {
		return CompiledScript{
			{}, CompileText(scope, file, PrepareSource(scope, file, text, form), form), form == SourceForm::Module};
	};
	try
	{
		return compile(kind == ScriptScope::Global ? SourceForm::Global : SourceForm::Function);
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		if (!IsMeantAsModule(text, error))
			throw;
	}
	return compile(SourceForm::Module);
}

JSScript* InstantiateClassic(const RealmScope& scope, const CompiledScript& compiled)
{
	return scope.Check(JS::InstantiateGlobalStencil(scope.cx, JS::InstantiateOptions(), compiled.stencil));
}

} // namespace

std::string PrepareSource(const RealmScope& scope, const std::string& file, std::string_view text, SourceForm form)
{
	text = SkipByteOrderMark(text);
	const bool isLenient = scope.internals.lenientLog.has_value();
	if (!isLenient && FindNonUtf8(text) != std::string_view::npos)
		RequireUtf8InCode(scope, file, text, form);
	std::string source = isLenient ? DecodeWindowsBytes(text) : ReplaceNonUtf8(text, "\uFFFD");
	if (file.starts_with(InternalScriptPrefix))
		return source;
	return MarkCatchBlocks(source, [&](std::string_view variant) {
		try
		{
			if (form == SourceForm::Module)
				return CompileAsModule(scope, "maniple:probe", variant) != nullptr;
			return Compile(scope, "maniple:probe", fmt::format("(function() {{\n{}\n}})", variant), 0) != nullptr;
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error&)
		{
			return false;
		}
	});
}

CompiledScript CompileCached(const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	CompiledScript& cached = scope.internals.engine.compiled[{file, kind}];
	const bool isPrivate = scope.internals.privateScopes.contains(file);
	const bool mayAwait = scope.internals.moduleRules.isLenient;
	if (const Digest source = Digest::Of(text); !cached.stencil || cached.source != source ||
		cached.isPrivate != isPrivate || (cached.isModule && cached.mayAwait != mayAwait))
	{
		cached = CompileFile(scope, file, text, kind);
		cached.source = source;
		cached.isPrivate = isPrivate;
		cached.mayAwait = mayAwait;
	}
	return cached;
}

ScriptValue RunClassic(const RealmScope& scope, const std::string& file, const CompiledScript& compiled)
{
	const JS::RootedScript script(scope.cx, InstantiateClassic(scope, compiled));
	if (!file.starts_with(InternalScriptPrefix))
		scope.internals.filesRun.push_back(file);
	if (compiled.isPrivate)
		return RunInPrivateScope(scope, script, scope.internals.privateScopes.at(file));
	JS::RootedValue result(scope.cx);
	scope.Check(JS_ExecuteScript(scope.cx, script, &result));
	return scope.Wrap(result);
}

ScriptValue InstantiateModule(const RealmScope& scope, const CompiledScript& compiled)
{
	return scope.Wrap(JS::ObjectValue(
		*scope.Check(JS::InstantiateModuleStencil(scope.cx, JS::InstantiateOptions(), compiled.stencil))));
}

void LoadWithoutRunning(Realm& realm, const std::string& file, std::string_view text, ScriptScope kind)
{
	const RealmScope scope(realm);
	if (const CompiledScript compiled = CompileCached(scope, file, text, kind); compiled.isModule)
		InstantiateModule(scope, compiled);
	else
		InstantiateClassic(scope, compiled);
}

ScriptValue Realm::Run(const std::string& file, std::string_view text, ScriptScope kind)
{
	const RealmScope scope(*this);
	const ScriptEngine::TimedScope timed(engine);
	const CompiledScript compiled = CompileCached(scope, file, text, kind);
	if (compiled.isModule)
		throw Error({file}, "this script cannot be an ES module; remove its import and export");
	return RunClassic(scope, file, compiled);
}

void Realm::CheckSyntax(const std::string& file, std::string_view text, ScriptScope kind)
{
	CompileFile(RealmScope(*this), file, text, kind);
}

ScriptValue Realm::RunInternal(std::string_view name, std::string_view body, const ScriptValue& host)
{
	return Run(fmt::format("{}{}", InternalScriptPrefix, name),
		fmt::format("(function(host) {{{}\nreturn main(host);}})", body), ScriptScope::Global)
		.Call({host});
}

} // namespace maniple
