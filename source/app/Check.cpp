#include "app/Application.h"
#include "app/Commands.h"
#include "app/DiagnosticJson.h"
#include "game/ModChecker.h"

namespace maniple
{
namespace
{

int DoCheck(const Options& options)
{
	options.Operands({}, 0);
	const FileSystem files = OpenMods(options);
	Application application(options);
	const CheckReport report = CheckMods(application.engine, application.natives, files);
	const std::size_t errors = report.Count(Severity::Error);
	const std::size_t warnings = report.Count(Severity::Warning);
	if (options.Has("json"))
		application.PrintLine(json::serialize(json::object{{"errors", errors}, {"warnings", warnings},
			{"scripts", report.scripts}, {"templates", report.templates}, {"dataFiles", report.dataFiles},
			{"maps", report.maps}, {"diagnostics", DiagnosticsToJson(report.diagnostics)}}));
	else
	{
		for (const Diagnostic& diagnostic : report.diagnostics)
			application.PrintLine(diagnostic.ToString());
		application.PrintLine(fmt::format("{}, {}, {} and {}: {}, {}", CountOf(report.scripts, "script"),
			CountOf(report.templates, "template"), CountOf(report.dataFiles, "data file"), CountOf(report.maps, "map"),
			CountOf(errors, "error"), CountOf(warnings, "warning")));
	}
	return errors == 0 ? 0 : 1;
}

} // namespace

Subcommand CheckCommand()
{
	return {"check", "--mod M...", "Checks every script, template, data file and map of some mods.",
		"maniple check --mod volley", ModOption() + ScriptOptionList() + JsonOption(), &DoCheck};
}

} // namespace maniple
