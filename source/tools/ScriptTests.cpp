#include "tools/ScriptTests.h"

#include "game/maps/RandomMap.h"
#include "script/Convert.h"
#include "script/ValueReader.h"
#include "simulation/EngineApi.h"

namespace maniple
{

extern const char* const TestHarnessScript;

std::vector<std::string> ListScriptTests(const FileSystem& files)
{
	std::vector<std::string> tests;
	for (const char* folder : {"globalscripts/", "maps/", "simulation/"})
		for (std::string& path : files.List(folder, ".js", true))
		{
			const Mod* owner = files.FindOwner(path);
			const bool isTest = path.substr(path.rfind('/') + 1).starts_with("test_") || path.ends_with("_test.js");
			// A map's own script may well be named so.
			const bool isOfMap = path.starts_with("maps/") && path.find("/tests/") == std::string::npos;
			if (isTest && !isOfMap && owner && owner->requested)
				tests.push_back(std::move(path));
		}
	return tests;
}

ScriptTestResult RunScriptTest(ScriptEngine& engine, const FileSystem& files, const std::string& path, const Log& log)
{
	constexpr std::string_view Setup = "simulation/components/tests/setup.js";
	ScriptTestResult result;
	Random random = Random::FromSeed(1);
	const bool isForMaps = path.starts_with("maps/");
	Rules rules(files, log);
	Realm realm(engine, log, random);
	const auto run = [&](const std::string& file, ScriptScope scope) { realm.Run(file, files.Read(file), scope); };

	// Tests replace any of these, so all are writable.
	const ScriptValue api = realm.NewObject();
	realm.Global().Define("Engine", api);
	DefineConstants(realm, ScriptValue::Access::Writable);
	DefineFileApi(realm, api, files, log);
	DefineFunction(realm, api, "LoadComponentScript",
		[&](const std::string& file) { run("simulation/components/" + file, ScriptScope::Function); });
	DefineFunction(realm, api, "LoadHelperScript",
		[&](const std::string& file) { run("simulation/helpers/" + file, ScriptScope::Function); });
	DefineFunction(
		realm, api, "SerializationRoundTrip", [&](const ScriptValue& value) { return SaveAndLoad(realm, value); });
	const ScriptValue host = realm.NewObject();
	// A failure is noted and not thrown, so that no `catch` in a test can hide it.
	DefineFunction(realm, host, "check", [&](bool holds, const ScriptValue& explain) {
		++result.assertions;
		if (!holds)
			result.failures.push_back(realm.DescribeHere(explain.Call().ToText()));
	});
	try
	{
		const ScriptEngine::Stretch stretch(engine);
		realm.RunInternal("tests", TestHarnessScript, host);
		if (isForMaps)
			DefineMapApi(realm, api, rules, log);
		for (const std::string& file : files.List(ScriptFolders.front().path, ".js", false))
			if (file != path)
				run(file, ScriptScope::Global);
		if (path.starts_with("simulation/") && files.Exists(Setup))
			run(std::string(Setup), ScriptScope::Function);
		run(path, isForMaps ? ScriptScope::Global : ScriptScope::Function);
		realm.RunJobs();
	}
	catch (const Error& error)
	{
		result.failures.push_back(error.GetDiagnostic());
	}
	return result;
}

} // namespace maniple
