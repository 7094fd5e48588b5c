#include "app/cli/Subcommand.h"
#include "app/runners/DiagnosticJson.h"
#include "app/runners/ModWatch.h"
#include "app/setup/Application.h"
#include "tools/analysis/ModCheck.h"

namespace maniple
{
namespace
{

int CheckOnce(Application& application, const FileSystem& files)
{
	const CheckReport report = CheckMods(application.engine, application.natives, files);
	const std::size_t errors = report.Count(Severity::Error);
	const std::size_t warnings = report.Count(Severity::Warning);
	if (application.options.Has("json"))
		application.PrintLine(SerializeJson(json::object{{"errors", errors}, {"warnings", warnings},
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
	return errors > 0 || (warnings > 0 && application.options.Has("strict")) ? 1 : 0;
}

int DoCheck(const Options& options)
{
	options.RequireNoOperands();
	Application application(options);
	return RunOnMods(options, [&](const FileSystem& files) { return CheckOnce(application, files); });
}

} // namespace

Subcommand CheckCommand()
{
	return {.name = "check",
		.arguments = "--mod M...",
		.summary = "Checks every script, template, data file and map of some mods.",
		.example = "maniple check --mod volley",
		.options = ModOption() +
			OptionList{{"watch", nullptr, "check again after each change, until Ctrl-C"},
				{"strict", nullptr, "fail on a warning too"}} +
			ScriptOptionList() + JsonOption(),
		.run = &DoCheck};
}

} // namespace maniple
