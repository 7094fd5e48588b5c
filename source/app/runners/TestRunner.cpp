#include "app/runners/TestRunner.h"

#include "app/runners/DiagnosticJson.h"
#include "tools/testing/Coverage.h"
#include "tools/testing/JUnit.h"

namespace maniple
{
namespace
{

json::object TestToJson(const ScriptTestResult& result)
{
	std::vector<Diagnostic> failures;
	json::array cases;
	for (const TestCaseResult& each : result.cases)
	{
		failures.insert(failures.end(), each.failures.begin(), each.failures.end());
		if (!each.name.empty())
			cases.push_back({{"name", each.name}, {"passed", each.failures.empty()}, {"assertions", each.assertions},
				{"failures", DiagnosticsToJson(each.failures)}});
	}
	return {{"file", result.path}, {"passed", result.HasPassed()}, {"assertions", result.CountAssertions()},
		{"failures", DiagnosticsToJson(failures)}, {"cases", std::move(cases)}};
}

void PrintTest(Application& application, const ScriptTestResult& result)
{
	const std::string cases = result.cases.front().name.empty() ? "" : CountOf(result.cases.size(), "case") + ", ";
	application.PrintLine(fmt::format("{}  {} ({}{})", result.HasPassed() ? "ok  " : "FAIL", result.path, cases,
		CountOf(result.CountAssertions(), "assertion")));
	for (const TestCaseResult& each : result.cases)
	{
		if (!each.name.empty() && !each.failures.empty())
			application.PrintLine(fmt::format("in the case {}:", Quote(each.name)));
		for (const Diagnostic& failure : each.failures)
			application.PrintLine(failure.ToString());
	}
}

} // namespace

int RunTests(Application& application, const WorldSetup& setup, const FileSystem& files, const std::string& filter)
{
	const Options& options = application.options;
	std::vector<std::string> tests = ListScriptTests(files);
	if (tests.empty())
		application.log.Warn({}, "these mods have no tests; add simulation/components/tests/test_NAME.js");
	std::erase_if(tests, [&](const std::string& path) { return !MatchesWildcard(path, "*" + filter + "*"); });
	if (tests.empty() && !filter.empty())
		throw Error("no test's path has {} in it", Quote(filter));

	const std::optional<std::string> coveragePath = options.Text("coverage");
	const auto coverage = coveragePath ? std::make_unique<Coverage>(application.engine, files) : nullptr;
	std::vector<ScriptTestResult> results;
	json::array listed;
	for (const std::string& path : tests)
	{
		listed.push_back(TestToJson(results.emplace_back(RunScriptTest(setup, files, path))));
		if (!options.Has("json"))
			PrintTest(application, results.back());
	}
	const auto passed = static_cast<std::size_t>(std::ranges::count_if(results, &ScriptTestResult::HasPassed));
	const std::size_t failed = results.size() - passed;
	std::size_t assertions = 0;
	for (const ScriptTestResult& result : results)
		assertions += result.CountAssertions();
	if (results.size() > 1 && !options.Has("json"))
		application.PrintLine(
			fmt::format("{} in {}", CountOf(assertions, "assertion"), CountOf(results.size(), "file")));
	json::object report{
		{"passed", passed}, {"failed", failed}, {"assertions", assertions}, {"tests", std::move(listed)}};
	if (const std::optional<std::string> path = options.Text("junit"))
		WriteFileAtomically(*path, FormatJUnit(results));
	if (coveragePath)
	{
		const auto [lcov, lines, linesRun] = coverage->Finish(application.log);
		WriteFileAtomically(*coveragePath, lcov);
		report["coverage"] = {{"lines", lines}, {"linesRun", linesRun}};
		// Rounded down, so that 100% means all.
		if (const std::size_t share = lines == 0 ? 1000 : linesRun * 1000 / lines; !options.Has("json"))
			application.PrintLine(
				fmt::format("{} of {} ran: {}.{}%", linesRun, CountOf(lines, "line"), share / 10, share % 10));
	}
	application.PrintLine(
		options.Has("json") ? SerializeJson(report) : fmt::format("{} passed, {} failed", passed, failed));
	return failed == 0 ? 0 : 1;
}

} // namespace maniple
