#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "core/Text.h"
#include "game/translation/ModTranslations.h"
#include "game/view/KeyClashes.h"
#include "tools/translation/MessageTemplate.h"

namespace maniple
{
namespace
{

void PrepareStrings(const Options& options, platform::SandboxPolicy&)
{
	// A mod's first template also begins its folder of translations.
	const std::filesystem::path folder = std::filesystem::path(options.Text("output").value_or("")).parent_path();
	if (std::error_code reportedOnWrite; (folder.filename() / "") == TranslationFolder)
		std::filesystem::create_directory(folder, reportedOnWrite);
}

int DoStrings(const Options& options)
{
	options.RequireNoOperands();
	if (!options.Has("mod") && !options.Has("menus"))
		throw UsageError("name a mod with --mod, or ask for the engine's own texts with --menus");
	Application application(options);
	MessageTemplate messages(application.engine, application.log);
	std::string project = "menus";
	for (const std::string& word : options.All("mod"))
	{
		Mod mod = MakeModFinder().Find(word);
		mod.sources = OpenSources(mod.path);
		messages.AddMod(mod, options.All("field"));
		project = Trim(mod.name + " " + mod.version);
	}
	if (options.Has("menus"))
	{
		messages.AddMod(OpenEngineInterface(DataFolder() / "interface"), {});
		messages.AddLabels(GetEngineActions(), "actions");
	}
	const std::optional<std::string> output = options.Text("output");
	if (!output)
	{
		application.log.Print(messages.Write(project));
		return 0;
	}
	if (output->ends_with(".po"))
		throw UsageError("a .po file holds a translation, which this would replace; give a name that ends in .pot");
	WriteFileAtomically(*output, messages.Write(project));
	application.PrintLine(fmt::format("wrote {} to {}", CountOf(messages.Count(), "text"), *output));
	return 0;
}

} // namespace

Subcommand StringsCommand()
{
	return {.name = "strings",
		.arguments = "(--mod M... | --menus)",
		.summary = "Lists the texts of a mod for translators, as a gettext template.",
		.example = "maniple strings --mod my-game --output my-game/translations/my-game.pot",
		.options = OptionList{ModsOption("a mod whose own texts to list, without those of its dependencies"),
					   {"field", "NAME", "also list the text of each XML element and JSON key of this name", true},
					   {"menus", nullptr, "also list the texts of the engine's menus"},
					   OutputOption("output", "write the template there, and not to stdout")} +
			ScriptOptionList(),
		.run = &DoStrings,
		.prepare = &PrepareStrings};
}

} // namespace maniple
