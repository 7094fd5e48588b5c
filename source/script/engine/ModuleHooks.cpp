// What SpiderMonkey asks of its host for ES modules. loader/ScriptLoader.cpp does the loading.

#include "script/engine/Internals.h"

namespace maniple
{
namespace
{

/// The loader has found every file by now, and has left a module's imports in its private value, by specifier.
JSObject* FindImportedModule(JSContext* cx, JS::HandleValue imports, JS::HandleObject request)
{
	const JS::RootedString specifier(cx, JS::GetModuleRequestSpecifier(cx, request));
	const JS::RootedObject table(cx, imports.isObject() ? &imports.toObject() : nullptr);
	JS::RootedId key(cx);
	JS::RootedValue module(cx);
	if (table && specifier && !(JS_StringToId(cx, specifier, &key) && JS_GetPropertyById(cx, table, key, &module)))
		return nullptr;
	if (!module.isObject())
		JS_ReportErrorASCII(cx, "the path of an import is not valid Unicode");
	return module.isObject() ? &module.toObject() : nullptr;
}

bool QueueDynamicImport(JSContext* cx, JS::HandleValue, JS::HandleObject request, JS::HandleObject promise)
{
	const RealmScope scope(CurrentRealm(cx));
	// A file that ran during a match would not be there after a load, and nor would its state.
	if (!scope.internals.dynamicImports)
	{
		JS_ReportErrorASCII(cx, "import() is not supported%s; use an import declaration at the top of the file",
			scope.internals.moduleRules.isLenient ? " once the modules have loaded" : "");
		return false;
	}
	const JS::RootedString specifier(cx, JS::GetModuleRequestSpecifier(cx, request));
	const JS::UniqueChars text = specifier ? JS_EncodeStringToUTF8(cx, specifier) : nullptr;
	if (text)
		scope.internals.dynamicImports->push_back(
			{text.get(), DescribeHere(cx, {}).where, scope.Wrap(JS::ObjectValue(*promise))});
	return text != nullptr;
}

bool FillImportMeta(JSContext* cx, JS::HandleValue imports, JS::HandleObject meta)
{
	if (!CurrentRealm(cx).GetInternals().moduleRules.isLenient || !imports.isObject())
	{
		JS_ReportErrorASCII(cx, "import.meta is not supported; name a file by its path in the mods");
		return false;
	}
	JS::RootedValue path(cx);
	return JS_GetProperty(cx, JS::RootedObject(cx, &imports.toObject()), OwnPathKey, &path) &&
		JS_DefineProperty(cx, meta, "path", path, JSPROP_ENUMERATE);
}

} // namespace

void SetModuleHooks(JSContext* cx)
{
	JS::SetModuleResolveHook(JS_GetRuntime(cx), &FindImportedModule);
	JS::SetModuleDynamicImportHook(JS_GetRuntime(cx), &QueueDynamicImport);
	JS::SetModuleMetadataHook(JS_GetRuntime(cx), &FillImportMeta);
}

} // namespace maniple
