#include "tools/testing/ScriptTests.h"

#include "core/Text.h"
#include "game/maps/RandomMap.h"
#include "script/ScriptLoader.h"
#include "script/ValueReader.h"
#include "simulation/WorldExtensions.h"
#include "simulation/bindings/EngineApi.h"
#include "tools/testing/TestWorld.h"

#include <numeric>

namespace maniple
{

extern const char* const MockWorldScript;
extern const char* const TestHarnessScript;
extern const char* const WorldHandleScript;

namespace
{

/// Thrown when a file that is running with mocks calls `StartWorld`, to run it again in a world. No script can catch
/// it.
struct RestartInWorld : std::exception
{
};

/// One run of a test file, for one of its cases.
class CaseRun
{
public:
	/// What the runs of one file learn from each other.
	struct Shared
	{
		std::vector<std::string> names;
		std::optional<json::object> worldOptions;
	};

	CaseRun(const WorldSetup& given, const FileSystem& mods, const std::string& file, Shared& known,
		std::size_t caseIndex) :
		setup(given),
		files(mods), path(file), shared(known), index(caseIndex)
	{
		const auto print = [this, &given](std::string_view text) {
			result.output += text;
			given.log.Print(text);
		};
		const auto report = [this, &given](const Diagnostic& diagnostic) {
			result.output += diagnostic.ToString() + "\n";
			if (shared.worldOptions && diagnostic.severity == Severity::Error)
				result.failures.push_back(diagnostic);
			else
				given.log.Report(diagnostic);
		};
		setup.log = Log(report, print);
	}

	TestCaseResult Run()
	{
		const Stopwatch watch;
		try
		{
			if (!shared.worldOptions)
				RunWithMocks();
			if (shared.worldOptions)
				RunInWorld();
		}
		catch (const Error& error)
		{
			result.failures.push_back(error.GetDiagnostic());
		}
		result.name = index < shared.names.size() ? shared.names[index] : "";
		result.seconds = watch.Seconds();
		return result;
	}

private:
	void RunWithMocks()
	{
		constexpr std::string_view Setup = "simulation/components/tests/setup.js";
		Random random = Random::FromSeed(1);
		const bool isForMaps = path.starts_with("maps/");
		GameData gameData(files, setup.log);
		Realm realm(setup.engine, setup.log, random);
		realm.FollowSourceMaps(gameData.sourceMaps);
		const auto run = [&](const std::string& file, ScriptScope scope) { RunScript(realm, files, file, scope); };

		// Tests may replace `Engine`, its functions and the constants, so all are writable.
		const ScriptValue api = realm.NewObject();
		realm.Global().Define("Engine", api);
		DefineConstants(realm, setup.natives, ScriptValue::Access::Writable);
		DefineFileApi(realm, api, files, setup.log);
		DefineFunction(realm, api, "LoadComponentScript",
			[&](const std::string& file) { run("simulation/components/" + file, ScriptScope::Function); });
		DefineFunction(realm, api, "LoadHelperScript",
			[&](const std::string& file) { run("simulation/helpers/" + file, ScriptScope::Function); });
		DefineFunction(
			realm, api, "SerializationRoundTrip", [&](const ScriptValue& value) { return SaveAndLoad(realm, value); });
		const ScriptEngine::TimedScope stretch(setup.engine);
		const ScriptValue harness = DefineHarness(realm, true, [&](const ScriptValue& options) -> ScriptValue {
			shared.worldOptions = TestWorld::ReadOptions(options);
			throw RestartInWorld();
		});
		if (isForMaps)
			DefineMapApi(realm, api, gameData, setup);
		AdaptRealm(setup.natives.extensions, realm, files, setup.log);
		for (const std::string& file : files.List(ScriptFolders.front().path, ".js", false))
			if (file != path)
				run(file, ScriptScope::Global);
		if (path.starts_with("simulation/") && files.Exists(Setup))
			run(std::string(Setup), ScriptScope::Function);
		try
		{
			RunFile(realm, harness, isForMaps ? ScriptScope::Global : ScriptScope::Function);
			if (isForMaps)
				FinishMapScript(realm, gameData, setup, path);
		}
		catch (const RestartInWorld&)
		{
			result = {};
		}
	}

	void RunInWorld()
	{
		TestWorld tested(setup, files, *shared.worldOptions);
		result.hasOtherCheck = shared.worldOptions->at("verify").as_bool();
		Realm& realm = tested.GetWorld().GetRealm();
		const ScriptValue harness = DefineHarness(realm, false, [&](const ScriptValue&) { return tested.MakeApi(); });
		tested.GetWorld().Enter([&] { RunFile(realm, harness, ScriptScope::Function); });
	}

	ScriptValue DefineHarness(Realm& realm, bool withMocks, std::function<ScriptValue(const ScriptValue&)> startWorld)
	{
		const ScriptValue host = realm.NewObject();
		host.Define("withMocks", ScriptValue::Boolean(withMocks));
		// A failure is noted and not thrown, so that no `catch` in a test can hide it.
		DefineFunction(realm, host, "check", [this, &realm](bool holds, const ScriptValue& explain) {
			++result.assertions;
			if (!holds)
				result.failures.push_back(realm.DescribeHere(explain.Call().ToText()));
		});
		DefineFunction(realm, host, "noteOtherCheck", [this] { result.hasOtherCheck = true; });
		DefineFunction(realm, host, "startWorld",
			[start = std::move(startWorld)](const ScriptValue& options) { return start(options); });
		return realm.RunInternal("tests", Join({MockWorldScript, WorldHandleScript, TestHarnessScript}, ""), host);
	}

	void RunFile(Realm& realm, const ScriptValue& harness, ScriptScope scope)
	{
		RunScript(realm, files, path, scope);
		realm.RunJobs();
		const auto names = FromScript<std::vector<std::string>>(harness.CallMethod("listCases"));
		if (index == 0)
			shared.names = names;
		else if (names != shared.names)
			throw Error({path}, "this file has other cases each time that it runs");
		if (index < names.size())
			harness.CallMethod("runCase", {ToScript(realm, index)});
		realm.RunJobs();
		if (harness.CallMethod("isWaiting").IsTruthy())
			throw Error({path}, "this case waits for a promise that nothing settles");
	}

	WorldSetup setup;
	const FileSystem& files;
	const std::string& path;
	Shared& shared;
	const std::size_t index;
	TestCaseResult result;
};

} // namespace

bool IsScriptTest(const std::string& path)
{
	const bool hasTestName = path.substr(path.rfind('/') + 1).starts_with("test_") || path.ends_with("_test.js");
	// A random map's own script may have such a name, so under maps/ only a tests/ folder counts.
	return hasTestName && !(path.starts_with("maps/") && path.find("/tests/") == std::string::npos);
}

std::vector<std::string> ListScriptTests(const FileSystem& files)
{
	std::vector<std::string> tests;
	for (const char* folder : {"globalscripts/", "maps/", "simulation/"})
		for (std::string& path : files.List(folder, ".js", true))
			if (const Mod* owner = files.FindOwner(path); IsScriptTest(path) && owner && owner->requested)
				tests.push_back(std::move(path));
	return tests;
}

bool ScriptTestResult::HasPassed() const
{
	return std::ranges::all_of(cases, [](const TestCaseResult& each) { return each.failures.empty(); });
}

std::size_t ScriptTestResult::CountAssertions() const
{
	return std::accumulate(cases.begin(), cases.end(), std::size_t{0},
		[](std::size_t sum, const TestCaseResult& each) { return sum + each.assertions; });
}

ScriptTestResult RunScriptTest(const WorldSetup& setup, const FileSystem& files, const std::string& path)
{
	ScriptTestResult result{path};
	CaseRun::Shared shared;
	do
		result.cases.push_back(CaseRun(setup, files, path, shared, result.cases.size()).Run());
	while (result.cases.size() < shared.names.size());
	if (result.HasPassed() && result.CountAssertions() == 0 &&
		std::ranges::none_of(result.cases, &TestCaseResult::hasOtherCheck))
		result.cases.front().failures.push_back({Severity::Error, {path},
			"this test asserts nothing; check a result with an assertion such as TS_ASSERT_EQUALS", {}});
	return result;
}

} // namespace maniple
