#include "app/cli/Subcommand.h"
#include "app/runners/ModWatch.h"
#include "app/setup/Application.h"
#include "core/Platform.h"
#include "core/Product.h"
#include "core/Text.h"
#include "tools/analysis/EditorFiles.h"

namespace maniple
{
namespace
{

int PrintListing(Application& application, const std::string& name)
{
	const std::map<std::string, Listing> listings{
		{"engine", Listing::Engine}, {"mod", Listing::Mod}, {"schema", Listing::Schema}, {"manual", Listing::Manual}};
	const auto listing = listings.find(name);
	if (listing == listings.end())
		throw UsageError("--print takes engine, mod, schema or manual, not {}", Quote(name));
	const Options& options = application.options;
	const bool isOfEngine = listing->second == Listing::Engine || listing->second == Listing::Manual;
	if (options.Has("watch") || options.Has("json") || (isOfEngine && options.Has("mod")))
		throw UsageError("--print {} takes no --watch{}", name, isOfEngine ? ", --json or --mod" : " or --json");
	application.log.Print(WriteListing(
		application.MakeSetup(), isOfEngine ? FileSystem(std::vector<Mod>()) : OpenMods(options), listing->second));
	return 0;
}

/// The mod to write into: that of the last `--mod`. Throws if it is an archive or an installed mod.
Mod FindEdited(const Options& options)
{
	const std::string word = options.All("mod").back();
	Mod mod = MakeModFinder().Find(word);
	std::error_code ignored;
	const bool isInstalled = mod.location != mod.path.string() &&
		!std::filesystem::exists(
			platform::UserDataFolder() / GetProduct().name / "mods" / mod.path.filename(), ignored);
	if (!std::filesystem::is_directory(mod.path))
		throw Error({word}, "this is an archive, which nothing can be written into; unpack it, or use --print");
	if (isInstalled)
		throw Error(
			"{0} is an installed mod; start your own with `maniple new NAME --extends {0}`, or give its folder, "
			"{1}, to write there",
			word, mod.path.string());
	return mod;
}

int WriteTypes(Application& application, const FileSystem& files)
{
	const Mod mod = FindEdited(application.options);
	const std::vector<std::string> changed = WriteEditorFiles(application.MakeSetup(), files, mod, DataFolder());
	if (application.options.Has("json"))
	{
		application.PrintLine(SerializeJson(
			json::object{{"folder", mod.path.string()}, {"changed", json::array(changed.begin(), changed.end())}}));
		return 0;
	}
	for (const std::string& path : changed)
		if (!path.starts_with(".maniple/"))
			application.PrintLine("added " + path);
	application.PrintLine(
		fmt::format("{} is up to date: {} changed", (mod.path / ".maniple").string(), CountOf(changed.size(), "file")));
	return 0;
}

void PrepareTypes(const Options& options, platform::SandboxPolicy& policy)
{
	if (options.Has("mod") && !options.Has("print"))
		policy.grants.push_back({FindEdited(options).path, platform::Grant::Access::WriteTree});
}

int DoTypes(const Options& options)
{
	options.RequireNoOperands();
	Application application(options);
	if (const std::optional<std::string> name = options.Text("print"))
		return PrintListing(application, *name);
	return RunOnMods(options, [&](const FileSystem& files) { return WriteTypes(application, files); });
}

} // namespace

Subcommand TypesCommand()
{
	return {.name = "types",
		.arguments = "(--mod M... | --print WHAT)",
		.summary = "Writes declarations and a template schema for editors into the last mod's folder.",
		.example = "maniple types --mod my-game --watch",
		.options = ModOption() +
			OptionList{{"watch", nullptr, "write them again after each change, until Ctrl-C"},
				{"print", "WHAT", "write nothing, and print: engine or mod (declarations), schema, or manual"}} +
			ScriptOptionList() + JsonOption(),
		.run = &DoTypes,
		.prepare = &PrepareTypes};
}

} // namespace maniple
