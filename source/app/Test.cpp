#include "app/Commands.h"
#include "app/OutputPaths.h"
#include "app/TestRuns.h"
#include "core/Platform.h"
#include "tools/ModWatch.h"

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
	FileSystem files = OpenMods(options);
	Application application(options);
	if (!options.Has("watch"))
		return RunTests(application, application.MakeSetup(), files, filter);

	platform::CatchStopRequests();
	std::vector<std::filesystem::path> written;
	for (const NamedPath& output : outputs)
		written.push_back(output.second);
	while (true)
	{
		// The watch starts before the files are read, so that no edit falls between the two.
		ModWatch watch(files, written);
		int status = 1;
		try
		{
			files = OpenMods(options);
			status = RunTests(application, application.MakeSetup(), files, filter);
		}
		catch (const Error& error)
		{
			application.log.report(error.GetDiagnostic());
		}
		application.log.Note("waiting for a change; Ctrl-C ends it");
		if (!watch.AwaitChange())
			return status;
	}
}

} // namespace

Subcommand TestCommand()
{
	return {"test", "--mod M... [FILTER]", "Runs the mods' test_*.js, or those with FILTER in their path.",
		"maniple test --mod core Timer --coverage lcov.info",
		ModOption() +
			OptionList{{"watch", nullptr, "run them again whenever a file of the mods is saved"},
				{"junit", "FILE", "write the results as JUnit XML"},
				{"coverage", "FILE", "write which lines and functions of the mods ran, as LCOV"}} +
			ScriptOptionList() + JsonOption(),
		&DoTest};
}

} // namespace maniple
