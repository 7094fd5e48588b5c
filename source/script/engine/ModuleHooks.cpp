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

/// A file that ran during a match would not be there after a load, and nor would its state.
bool RefuseDynamicImport(JSContext* cx, JS::HandleValue, JS::HandleObject, JS::HandleObject)
{
	JS_ReportErrorASCII(cx, "import() is not supported; use an import declaration at the top of the file");
	return false;
}

bool RefuseImportMeta(JSContext* cx, JS::HandleValue, JS::HandleObject)
{
	JS_ReportErrorASCII(cx, "import.meta is not supported; name a file by its path in the mods");
	return false;
}

} // namespace

void SetModuleHooks(JSContext* cx)
{
	JS::SetModuleResolveHook(JS_GetRuntime(cx), &FindImportedModule);
	JS::SetModuleDynamicImportHook(JS_GetRuntime(cx), &RefuseDynamicImport);
	JS::SetModuleMetadataHook(JS_GetRuntime(cx), &RefuseImportMeta);
}

} // namespace maniple
