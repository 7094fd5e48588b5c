#include "app/cli/OutputPaths.h"
#include "app/cli/Subcommand.h"
#include "app/runners/ModWatch.h"
#include "app/runners/TestRunner.h"

namespace maniple
{
namespace
{

int DoTest(const Options& options)
{
	const std::vector<std::string> operands = options.Operands({"FILTER"}, 0);
	const std::string filter = operands.empty() ? "" : operands.front();
	const std::vector<NamedPath> outputs = PathsOf(options, {"junit", "coverage"});
	CheckOutputs(outputs, {});
	Application application(options);
	return RunOnMods(
		options, [&](const FileSystem& files) { return RunTests(application, application.MakeSetup(), files, filter); },
		outputs);
}

} // namespace

Subcommand TestCommand()
{
	return {.name = "test",
		.arguments = "--mod M... [FILTER]",
		.summary = "Runs the mods' test_*.js, or those with FILTER in their path.",
		.example = "maniple test --mod core Timer --coverage lcov.info",
		.options = ModOption() +
			OptionList{{"watch", nullptr, "run them again whenever a file of the mods is saved"},
				OutputOption("junit", "write the results as JUnit XML"),
				OutputOption("coverage", "write which lines and functions of the mods ran, as LCOV")} +
			ScriptOptionList() + JsonOption(),
		.run = &DoTest};
}

} // namespace maniple
