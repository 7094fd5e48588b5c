#include "modules/zeroad/maps/MapGenerators.h"

#include "modules/zeroad/releases/Release.h"
#include "script/ScriptLoader.h"

namespace maniple
{

extern const char* const RunGeneratorScript;

namespace
{

ScriptValue FindGenerator(Realm& realm, Release release, const std::string& script)
{
	if (release < Release::Release28)
		return release == Release::Alpha27 ? realm.Global().Get("GenerateMap") : ScriptValue();
	const ScriptValue exports = GetExports(realm, script);
	return exports.IsObject() ? exports.Get("generateMap") : ScriptValue();
}

ScriptValue RunMapGenerator(Realm& realm, const FileSystem& files, const std::string& script)
{
	const ScriptValue generator = FindGenerator(realm, FindRelease(files), script);
	if (!generator.IsFunction())
		return {};
	try
	{
		return realm.RunInternal("map-generator", RunGeneratorScript, generator);
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		// An error about what the generator gave has no place in it.
		if (!error.GetDiagnostic().where.file.empty())
			throw;
		throw Error({script}, "{}", error.GetDiagnostic().message);
	}
}

std::string ExplainNoGeneratedMap(const FileSystem& files)
{
	const Release release = FindRelease(files);
	if (release < Release::Alpha27)
		return {};
	return fmt::format("this map script gives no map; in {}, it needs a `{}(settings)` that returns its RandomMap",
		release == Release::Alpha27 ? "0 A.D. 0.27" : "0 A.D. from Release 28 on",
		release == Release::Alpha27 ? "function* GenerateMap" : "export function* generateMap");
}

} // namespace

MapScriptRunner MakeGeneratorRunner()
{
	return {&RunMapGenerator, &ExplainNoGeneratedMap};
}

} // namespace maniple
