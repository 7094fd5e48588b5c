#include "simulation/bindings/EngineApi.h"

namespace maniple
{

void DefineConstants(Realm& realm, const NativeCatalog& natives, ScriptValue::Access access)
{
	const ScriptValue global = realm.Global();
	global.Define("SYSTEM_ENTITY", ScriptValue::Number(SystemEntity), access);
	global.Define("INVALID_ENTITY", ScriptValue::Number(InvalidEntity), access);
	global.Define("INVALID_PLAYER", ScriptValue::Number(InvalidPlayer), access);
	for (const auto& [id, name] : natives.interfaces)
		global.Define(fmt::format("IID_{}", name), ScriptValue::Number(id), access);
	double number = 0;
	for (const MessageType& type : GetMessageTypes())
		global.Define(fmt::format("MT_{}", type.name), ScriptValue::Number(++number), access);
}

} // namespace maniple
