#include "script/heap/Closures.h"

#include "script/heap/ObjectSnapshot.h"
#include "script/heap/Scopes.h"
#include "serialization/Bytes.h"

#include <js/CompilationAndEvaluation.h>
#include <js/Object.h>
#include <js/SourceText.h>
#include <regex>

namespace maniple::closures
{
namespace
{

/// A function of `this` that gives the closure, or an object that has it as its one method. Null for a syntax error.
JSObject* CompileMaker(const RealmScope& scope, const SourcePosition& where, JS::HandleString text, bool asMethod,
	JS::HandleObjectVector holders)
{
	JSContext* cx = scope.cx;
	std::u16string source(JS_GetStringLength(text), u' ');
	scope.Check(JS_CopyStringChars(cx, {source.data(), source.size()}, text));
	source =
		asMethod ? u"(function() { return {" + source + u"\n}; })" : u"(function() { return (" + source + u"\n); })";
	JS::CompileOptions options(cx);
	options.setFileAndLine(where.file.c_str(), where.line);
	// Only what `new Function` makes is not strict.
	if (!where.file.ends_with("> Function"))
		options.setForceStrictMode();
	JS::SourceText<char16_t> buffer;
	scope.Check(buffer.init(cx, source.data(), source.size(), JS::SourceOwnership::Borrowed));
	// SpiderMonkey keeps a scope of its own for the innermost holder, so each closure gets a new one.
	JS::RootedObjectVector chain(cx);
	scope.Check(chain.append(scope.Check(JS_NewObjectWithGivenProto(cx, nullptr, nullptr))) &&
		chain.append(holders.begin(), holders.end()));
	JS::RootedValue maker(cx);
	if (JS::Evaluate(cx, chain, options, buffer, &maker) && maker.isObject())
		return &maker.toObject();
	JS_ClearPendingException(cx);
	scope.Check(true);
	return nullptr;
}

} // namespace

bool Describe(const RealmScope& scope, JS::HandleObject function, JS::MutableHandleValueVector items)
{
	JSContext* cx = scope.cx;
	const SourcePosition where = scopes::Locate(scope, function);
	if (where.file.empty() || where.file == "self-hosted" || where.file.starts_with(InternalScriptPrefix))
		return false;
	const JS::RootedString text(
		cx, scope.Check(JS_DecompileFunction(cx, JS::RootedFunction(cx, JS_GetObjectFunction(function)))));
	const std::string source = scope.ToUtf8(text);
	if (const Digest digest = Digest::Of(source); !scope.internals.engine.savableFunctions.contains(digest.low))
	{
		static const std::regex unsavable(R"(^class[\s{]|^(async\s*)?\*?\s*\[|\bsuper\s*[.\[(]|\bnew\.target\b)");
		const JS::RootedObjectVector none(cx);
		if (std::regex_search(source, unsavable) ||
			!(CompileMaker(scope, where, text, false, none) || CompileMaker(scope, where, text, true, none)))
			return false;
		scope.internals.engine.savableFunctions.insert(digest.low);
	}

	const std::size_t first = items.length();
	scope.Check(items.append(JS::StringValue(scope.NewString(where.file))) &&
		items.append(JS::NumberValue(where.line)) && items.append(JS::StringValue(text)) &&
		items.append(JS::UndefinedValue()));
	bool wantsThis = source.find("this") != std::string::npos && !JS::IsConstructor(function);
	ObjectSnapshot variables(cx);
	for (JS::RootedObject each(cx, scopes::Of(function)); each; each = scopes::Enclosing(each))
	{
		const JS::RootedObject holder(cx, scopes::HolderOf(each));
		variables.Read(scope, holder);
		// A module's imports are not among its variables. A holder with a prototype stands in for the scope of a script
		// that failed to load.
		bool isNeeded = scopes::IsModuleScope(holder) || variables.prototype.isObject();
		for (std::size_t i = 0; i < variables.properties.length(); i += property::Size)
			if (!scopes::IsInternalName(variables.properties[i]))
				isNeeded = true;
			else if (scope.ToUtf8(variables.properties[i].toString()) == ".this" && std::exchange(wantsThis, false))
				items[first + This].set(variables.properties[i + property::Value]);
		scope.Check(!isNeeded || items.append(JS::ObjectValue(*holder)));
	}
	return true;
}

JSObject* Make(const RealmScope& scope, JS::HandleValueVector items)
{
	JSContext* cx = scope.cx;
	if (items.length() < FirstScope || !items[File].isString() || !items[Line].isInt32() || !items[Source].isString())
		throw DamagedData("a function has no text");
	JS::RootedObjectVector holders(cx);
	// The first scope that loading the scripts has made again. It leads to those around it by itself.
	JS::RootedObject loaded(cx);
	for (std::size_t i = FirstScope; i < items.length() && !loaded; ++i)
		if (items[i].isObject() && scopes::IsScope(&items[i].toObject()))
			loaded = &items[i].toObject();
		else if (items[i].isObject() && !JS_IsGlobalObject(&items[i].toObject()))
			scope.Check(holders.append(&items[i].toObject()));
	const SourcePosition where{scope.ToUtf8(items[File].toString()), static_cast<std::uint32_t>(items[Line].toInt32())};
	const JS::RootedString text(cx, items[Source].toString());
	for (const bool asMethod : {false, true})
	{
		const JS::RootedObject maker(cx, CompileMaker(scope, where, text, asMethod, holders));
		if (!maker)
			continue;
		if (loaded)
			scopes::PlaceInside(maker, loaded);
		JS::RootedValue made(cx);
		scope.Check(JS::Call(cx, items[This], maker, JS::HandleValueArray::empty(), &made));
		if (asMethod && made.isObject())
		{
			ObjectSnapshot holder(cx);
			holder.Read(scope, JS::RootedObject(cx, &made.toObject()));
			for (const JS::Value& each : holder.properties)
				made = each.isObject() ? each : made.get();
		}
		if (made.isObject() && JS_ObjectIsFunction(&made.toObject()))
			return &made.toObject();
	}
	throw DamagedData("the text of a function is none");
}

} // namespace maniple::closures
