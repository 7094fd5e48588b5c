#include "app/Application.h"
#include "app/Commands.h"
#include "app/DiagnosticJson.h"
#include "tools/ScriptTests.h"

namespace maniple
{
namespace
{

int DoTest(const Options& options)
{
	const std::vector<std::string> filter = options.Operands({"FILTER"}, 0);
	const FileSystem files = OpenMods(options);
	Application application(options);
	std::vector<std::string> tests = ListScriptTests(files);
	if (tests.empty())
		application.log.Warn({}, "these mods have no tests; add simulation/components/tests/test_NAME.js");
	std::erase_if(tests,
		[&](const std::string& path) { return !filter.empty() && !MatchesWildcard(path, "*" + filter.front() + "*"); });
	if (tests.empty() && !filter.empty())
		throw Error("no test's path has {} in it", Quote(filter.front()));

	json::array results;
	std::size_t failed = 0;
	for (const std::string& path : tests)
	{
		const auto [failures, assertions] = RunScriptTest(application.engine, files, path, application.log);
		failed += failures.empty() ? 0 : 1;
		results.push_back({{"file", path}, {"passed", failures.empty()}, {"assertions", assertions},
			{"failures", DiagnosticsToJson(failures)}});
		if (options.Has("json"))
			continue;
		application.PrintLine(
			fmt::format("{}  {} ({})", failures.empty() ? "ok  " : "FAIL", path, CountOf(assertions, "assertion")));
		for (const Diagnostic& failure : failures)
			application.PrintLine(failure.ToString());
	}
	const std::size_t passed = tests.size() - failed;
	application.PrintLine(options.Has("json")
			? json::serialize(json::object{{"passed", passed}, {"failed", failed}, {"tests", std::move(results)}})
			: fmt::format("{} passed, {} failed", passed, failed));
	return failed == 0 ? 0 : 1;
}

} // namespace

Subcommand TestCommand()
{
	return {"test", "--mod M... [FILTER]", "Runs the mods' test_*.js, or those with FILTER in their path.",
		"maniple test --mod core Timer", ModOption() + ScriptOptionList() + JsonOption(), &DoTest};
}

} // namespace maniple
