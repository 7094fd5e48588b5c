#include "core/Text.h"
#include "files/PlainText.h"
#include "script/ScriptWatcher.h"
#include "script/engine/Internals.h"

#include <js/CompilationAndEvaluation.h>
#include <js/SourceText.h>

namespace maniple
{
namespace
{

RefPtr<JS::Stencil> Compile(const RealmScope& scope, const std::string& file, std::string_view text, unsigned firstLine)
{
	JS::CompileOptions options(scope.cx);
	options.setFileAndLine(file.c_str(), firstLine).setForceStrictMode();
	JS::SourceText<mozilla::Utf8Unit> source;
	scope.Check(source.init(scope.cx, text.data(), text.size(), JS::SourceOwnership::Borrowed));
	RefPtr<JS::Stencil> stencil = JS::CompileGlobalScriptToStencil(scope.cx, options, source);
	scope.Check(stencil.get());
	return stencil;
}

RefPtr<JS::Stencil> CompileText(
	const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	if (kind == ScriptScope::Global)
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
void RequireUtf8InCode(const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	// A bad escape for a string, an empty substitution for a template, and a bad group for a regular expression.
	constexpr std::string_view Probe = R"( \u! ${} ](?@ )";
	try
	{
		CompileText(scope, file, ReplaceNonUtf8(text, Probe), kind);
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

RefPtr<JS::Stencil> CompileFile(
	const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	return CompileText(scope, file, PrepareSource(scope, file, text, kind), kind);
}

JSScript* Instantiate(const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	ScriptEngine::Internals::CompiledScript& cached = scope.internals.engine.compiled[{file, kind}];
	if (const Digest source = Digest::Of(text); !cached.stencil || cached.source != source)
		cached = {source, CompileFile(scope, file, text, kind)};
	return scope.Check(JS::InstantiateGlobalStencil(scope.cx, JS::InstantiateOptions(), cached.stencil));
}

} // namespace

std::string PrepareSource(const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind)
{
	text = SkipByteOrderMark(text);
	if (FindNonUtf8(text) != std::string_view::npos)
		RequireUtf8InCode(scope, file, text, kind);
	std::string source = ReplaceNonUtf8(text, "\uFFFD");
	if (file.starts_with(InternalScriptPrefix))
		return source;
	return MarkCatchBlocks(source, [&](std::string_view variant) {
		try
		{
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

void LoadWithoutRunning(Realm& realm, const std::string& file, std::string_view text, ScriptScope kind)
{
	Instantiate(RealmScope(realm), file, text, kind);
}

ScriptValue Realm::Run(const std::string& file, std::string_view text, ScriptScope kind)
{
	const RealmScope scope(*this);
	const ScriptEngine::TimedScope timed(engine);
	const JS::RootedScript script(scope.cx, Instantiate(scope, file, text, kind));
	if (!file.starts_with(InternalScriptPrefix))
		internals->filesRun.push_back(file);
	JS::RootedValue result(scope.cx);
	scope.Check(JS_ExecuteScript(scope.cx, script, &result));
	return scope.Wrap(result);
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
