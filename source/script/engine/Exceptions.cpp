#include "files/ModSourceMaps.h"
#include "script/engine/Internals.h"

#include <js/CharacterEncoding.h>
#include <js/Conversions.h>
#include <js/Exception.h>
#include <js/SavedFrameAPI.h>
#include <js/Stack.h>

namespace maniple
{
namespace
{

constexpr std::uint32_t MaxFramesRead = 200;
constexpr std::size_t MaxFramesShown = 24;

/// A string as UTF-8. It must not throw, because it also runs inside SpiderMonkey's callbacks.
std::string Encode(JSContext* cx, JS::HandleString string)
{
	const JS::UniqueChars text = string ? JS_EncodeStringToUTF8(cx, string) : nullptr;
	return text ? text.get() : "";
}

/// Appends the mods' frames, innermost first. If the diagnostic has no position yet, it gets that of the innermost
/// frame.
void AddStack(JSContext* cx, JSObject* top, Diagnostic& diagnostic)
{
	JS::RootedObject frame(cx, top);
	JS::RootedString source(cx);
	JS::RootedString function(cx);
	std::vector<std::pair<std::string, unsigned>> lines; // With how often each repeats.
	std::string innerFile;
	for (const auto hidden = JS::SavedFrameSelfHosted::Exclude; frame;
		 JS::GetSavedFrameParent(cx, nullptr, JS::RootedObject(cx, frame), &frame, hidden))
	{
		SourcePosition where;
		JS::GetSavedFrameSource(cx, nullptr, frame, &source, hidden);
		JS::GetSavedFrameLine(cx, nullptr, frame, &where.line, hidden);
		where.column = mozjs::ColumnOf(cx, frame);
		JS::GetSavedFrameFunctionDisplayName(cx, nullptr, frame, &function, hidden);
		where.file = EncodeFileName(cx, source);
		// The wrapper of a file in function scope makes an outermost frame, with no line of the file.
		const bool isWrapper = where.column == 3 && !function && where.file == innerFile;
		if (where.file.empty() || where.file.starts_with(InternalScriptPrefix) || isWrapper)
			continue;
		innerFile = where.file;
		where = WithOriginal(cx, where);
		if (diagnostic.where.file.empty())
			diagnostic.where = where;
		const std::string place = where.Shown().ToString();
		const std::string line = function ? fmt::format("{} ({})", Encode(cx, function), place) : place;
		if (lines.empty() || lines.back().first != line)
			lines.emplace_back(line, 0);
		++lines.back().second;
	}
	for (std::size_t i = 0; i < std::min(lines.size(), MaxFramesShown); ++i)
		diagnostic.details +=
			fmt::format("\n  at {}{}", lines[i].first, lines[i].second > 1 ? ", again and again" : "");
	if (lines.size() > MaxFramesShown)
		diagnostic.details += "\n  and more";
}

void AddCurrentStack(JSContext* cx, Diagnostic& diagnostic)
{
	JS::RootedObject stack(cx);
	if (JS::CurrentGlobalOrNull(cx) &&
		JS::CaptureCurrentStack(cx, &stack, JS::StackCapture(JS::MaxFrames(MaxFramesRead))))
		AddStack(cx, stack, diagnostic);
}

bool HasStack(const Diagnostic& diagnostic)
{
	return diagnostic.details.find("\n  at ") != std::string::npos;
}

std::string ShowThrown(const RealmScope& scope, JS::HandleValue value)
{
	const JS::RootedString source(scope.cx, JS_ValueToSource(scope.cx, value));
	JS_ClearPendingException(scope.cx);
	return Encode(scope.cx, source);
}

} // namespace

SourcePosition WithOriginal(JSContext* cx, SourcePosition where)
{
	if (ModSourceMaps* maps = CurrentRealm(cx).GetSourceMaps())
		maps->Follow(where);
	const auto& appended = CurrentRealm(cx).GetInternals().appended;
	if (const auto parts = appended.find(where.file); parts != appended.end())
		for (const SourcePosition& part : parts->second)
			if (where.line >= part.line)
				where.original = std::make_shared<const SourcePosition>(
					SourcePosition{part.file, where.line - part.line + 1, where.column});
	return where;
}

std::string EncodeFileName(JSContext* cx, JS::HandleString name)
{
	const JS::UniqueChars text = name ? mozjs::EncodeFileName(cx, name) : nullptr;
	return text ? text.get() : "";
}

Diagnostic DescribeHere(JSContext* cx, std::string message)
{
	Diagnostic diagnostic{Severity::Error, {}, std::move(message), {}};
	AddCurrentStack(cx, diagnostic);
	return diagnostic;
}

Diagnostic DescribeException(const RealmScope& scope, JS::HandleValue exception, JS::HandleObject stack)
{
	JSContext* cx = scope.cx;
	const JS::RootedObject object(cx, exception.isObject() ? &exception.toObject() : nullptr);
	const JSErrorReport* report = object ? JS_ErrorFromException(cx, object) : nullptr;
	const char* file = report ? mozjs::FileOf(*report) : nullptr;
	Diagnostic diagnostic;
	if (!report)
		diagnostic.message = "uncaught exception: " + ShowThrown(scope, exception);
	else if (exception == RealmScope::Unwrap(scope.internals.lastNativeError))
		diagnostic = scope.internals.lastNativeDiagnostic;
	else
	{
		// Only the compiler's errors have a source line, and their place is not on the stack.
		if (file && (report->linebuf() || report->exnType == JSEXN_SYNTAXERR) &&
			!std::string_view(report->errorMessageName ? report->errorMessageName : "JSMSG_JSON")
				 .starts_with("JSMSG_JSON"))
			diagnostic.where = {file, report->lineno, mozjs::ColumnOf(*report)};
		const JS::RootedString text(cx, JS::ToString(cx, exception));
		JS_ClearPendingException(cx);
		diagnostic.message = Encode(cx, text);
	}
	if (!HasStack(diagnostic))
		AddStack(cx, report ? JS::ExceptionStackOrNull(object) : stack.get(), diagnostic);
	if (diagnostic.where.file.empty() && file && !std::string_view(file).starts_with(InternalScriptPrefix))
		diagnostic.where = {file, report->lineno, 0};
	diagnostic.where = WithOriginal(cx, diagnostic.where);
	return diagnostic;
}

void RealmScope::ThrowFailure() const
{
	JS::ExceptionStack thrown(cx);
	const bool threw = JS_IsExceptionPending(cx) && JS::StealPendingExceptionStack(cx, &thrown);
	if (internals.engine.stop)
		std::rethrow_exception(std::exchange(internals.engine.stop, nullptr));
	if (!threw)
		throw FatalError("the script engine failed without giving a cause");
	throw Error(DescribeException(*this, thrown.exception(), thrown.stack()));
}

void StopScripts(JSContext* cx, std::string message)
{
	ScriptEngine::Internals& engine = ScriptEngine::Internals::Of(cx);
	if (!engine.stop)
		engine.stop = std::make_exception_ptr(FatalError(DescribeHere(cx, std::move(message))));
	JS_RequestInterruptCallback(cx);
}

void PassExceptionToScript(Realm& realm)
{
	const RealmScope scope(realm);
	try
	{
		throw;
	}
	catch (const UncatchableError& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		if (!HasStack(diagnostic))
			AddCurrentStack(scope.cx, diagnostic);
		NotifyUncatchable(scope.cx, diagnostic, false);
		scope.internals.engine.stop = std::make_exception_ptr(UncatchableError(std::move(diagnostic)));
	}
	catch (const FatalError& error)
	{
		NotifyUncatchable(scope.cx, error.GetDiagnostic(), true);
		scope.internals.engine.stop = std::current_exception();
	}
	catch (const Error& error)
	{
		const std::string& message = error.GetDiagnostic().message;
		const bool isUtf8 = mozilla::IsUtf8(mozilla::Span(message.data(), message.size()));
		(isUtf8 ? &JS_ReportErrorUTF8 : &JS_ReportErrorLatin1)(scope.cx, "%s", message.c_str());
		JS::RootedValue thrown(scope.cx);
		JS_GetPendingException(scope.cx, &thrown);
		scope.internals.lastNativeError = scope.Wrap(thrown);
		scope.internals.lastNativeDiagnostic = error.GetDiagnostic();
	}
	catch (...)
	{
		scope.internals.engine.stop = std::current_exception();
	}
}

void Realm::FollowSourceMaps(std::shared_ptr<ModSourceMaps> maps)
{
	internals->sourceMaps = std::move(maps);
}

ModSourceMaps* Realm::GetSourceMaps() const
{
	return internals->sourceMaps.get();
}

SourcePosition Realm::LocateFunction(const ScriptValue& function)
{
	const RealmScope scope(*this);
	const bool hasCode = function.IsObject() && mozjs::IsPlainFunction(scope.ObjectOf(function));
	const JS::RootedFunction rooted(scope.cx, hasCode ? JS_GetObjectFunction(scope.ObjectOf(function)) : nullptr);
	JSScript* script = rooted ? JS_GetFunctionScript(scope.cx, rooted) : nullptr;
	const char* file = script ? JS_GetScriptFilename(script) : nullptr;
	if (!file || std::string_view(file).starts_with(InternalScriptPrefix))
		return {};
	return WithOriginal(scope.cx, {file, JS_GetScriptBaseLineNumber(scope.cx, script), 0});
}

Diagnostic Realm::DescribeHere(std::string message)
{
	return maniple::DescribeHere(RealmScope(*this).cx, std::move(message));
}

Diagnostic Realm::DescribeException(const ScriptValue& exception, const ScriptValue& thrower)
{
	const RealmScope scope(*this);
	const JS::RootedValue value(scope.cx, RealmScope::Unwrap(exception));
	Diagnostic diagnostic = maniple::DescribeException(scope, value, nullptr);
	if (HasStack(diagnostic))
		return diagnostic;
	if (SourcePosition start = LocateFunction(thrower); !start.file.empty())
	{
		diagnostic.where = std::move(start);
		diagnostic.message += ", in this function or one that it called; throw an Error to get the exact line";
	}
	AddCurrentStack(scope.cx, diagnostic);
	return diagnostic;
}

} // namespace maniple
