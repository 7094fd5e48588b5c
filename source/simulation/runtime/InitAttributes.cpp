#include "simulation/runtime/InitAttributes.h"

#include "files/Json.h"
#include "script/ScriptLoader.h"

namespace maniple
{

void InitAttributes::Set(std::string attributes)
{
	text = std::move(attributes);
	json::error_code ignored;
	const json::value all = ParseJson(text, {});
	const json::value* given = all.find_pointer("/beforeLobby", ignored);
	hashedText = given ? SerializeJson(*given) : text;
	const ScriptValue frozen = realm.ParseJson(text);
	scripts.Call("defineAttributes", {frozen});
	scriptState.AddConstant("InitAttributes", frozen);
	mapScripts.clear();
	if (!all.find_pointer("/map", ignored))
		return;
	if (const json::value* list = all.find_pointer("/settings/TriggerScripts", ignored); list && list->is_array())
		for (const json::value& path : list->get_array())
			if (path.is_string())
				mapScripts.emplace_back("maps/" + std::string(path.get_string()), std::nullopt);
	if (const json::value* script = all.find_pointer("/mapScript", ignored); script && script->is_string())
		mapScripts.emplace_back("the map's <Script>", script->get_string());
}

void InitAttributes::RunMapScripts()
{
	if (mapScripts.empty())
		return;
	std::string texts;
	for (const auto& [path, script] : mapScripts)
		texts += script ? *script : files.TryRead(path).value_or("");
	isRunningMapScripts = true;
	scriptState.RunSetUp(Digest::Of(texts), [&] {
		for (const auto& each : mapScripts)
			guard.Run(InvalidEntity, [&] {
				const auto& [path, script] = each;
				if (!script && !files.Exists(path))
					throw Error("the map's TriggerScripts name {}, which no loaded mod has", path);
				RunScriptText(realm, files, path, script ? *script : files.Read(path), ScriptScope::Function);
			});
	});
	isRunningMapScripts = false;
}

} // namespace maniple
