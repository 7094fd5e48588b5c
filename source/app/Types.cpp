#include "app/Application.h"
#include "app/Commands.h"
#include "app/ModWatch.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "presentation/Window.h"
#include "tools/analysis/EditorFiles.h"
#include "tools/analysis/InterfaceListing.h"

namespace maniple
{
namespace
{

/// One thing that `--print` can print.
struct PrintedListing
{
	std::string_view name;
	std::function<std::string(const WorldSetup&, const FileSystem&)> write;
	bool takesMods = false;
	bool needsWindowProgram = false; ///< It lists functions that only that program has. It opens no window.
};

PrintedListing FindListing(const std::string& name)
{
	const auto of = [](Listing listing) {
		return
			[listing](const WorldSetup& setup, const FileSystem& files) { return WriteListing(setup, files, listing); };
	};
	const auto interface = [](const WorldSetup& setup, const FileSystem&) {
		return WriteApiDeclarations(setup, &DefineGameApiForListing, {"viewer.d.ts", "frame.d.ts"});
	};
	const auto viewer = [](const WorldSetup& setup, const FileSystem&) { return WriteViewerDeclarations(setup); };
	const auto shell = [](const WorldSetup& setup, const FileSystem&) {
		return WriteApiDeclarations(setup, &DefineShellApiForListing);
	};
	const auto interfaceManual = [](const WorldSetup& setup, const FileSystem&) {
		return WriteInterfaceManual(setup, &DefineGameApiForListing);
	};
	const std::vector<PrintedListing> listings{{"engine", of(Listing::Engine)}, {"mod", of(Listing::Mod), true},
		{"schema", of(Listing::Schema), true}, {"manual", of(Listing::Manual)}, {"interface", interface, false, true},
		{"viewer", viewer}, {"shell", shell, false, true}, {"interface-manual", interfaceManual, false, true}};
	const auto found = std::ranges::find(listings, name, &PrintedListing::name);
	if (found == listings.end())
		throw UsageError(
			"--print takes engine, mod, schema, manual, interface, viewer, shell or interface-manual, not {}",
			Quote(name));
	return *found;
}

int PrintListing(Application& application, const std::string& name)
{
	const PrintedListing listing = FindListing(name);
	const Options& options = application.options;
	if (options.Has("watch") || options.Has("json") || (!listing.takesMods && options.Has("mod")))
		throw UsageError("--print {} takes no --watch{}", name, listing.takesMods ? " or --json" : ", --json or --mod");
	application.log.Print(
		listing.write(application.MakeSetup(), listing.takesMods ? OpenMods(options) : FileSystem(std::vector<Mod>())));
	return 0;
}

/// The last that the user named.
Mod FindEdited(const Options& options)
{
	const std::string word = options.All("mod").back();
	Mod mod = MakeModFinder().Find(word);
	std::error_code ignored;
	const bool isInstalled = mod.location != mod.path.string() &&
		!std::filesystem::exists(platform::UserDataFolder() / "maniple/mods" / mod.path.filename(), ignored);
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
	if (options.Has("print") && FindListing(*options.Text("print")).needsWindowProgram)
		RequireWindow();
	if (options.Has("mod") && !options.Has("print"))
		policy.grants.push_back({FindEdited(options).path, platform::Grant::Access::WriteTree});
}

int DoTypes(const Options& options)
{
	options.Operands({}, 0);
	Application application(options);
	if (const std::optional<std::string> name = options.Text("print"))
		return PrintListing(application, *name);
	return RunOnMods(options, [&](const FileSystem& files) { return WriteTypes(application, files); });
}

} // namespace

Subcommand TypesCommand()
{
	return {"types", "(--mod M... | --print WHAT)",
		"Writes declarations and a template schema for editors into the last mod's folder.",
		"maniple types --mod my-game --watch",
		ModOption() +
			OptionList{{"watch", nullptr, "write them again after each change, until Ctrl-C"},
				{"print", "WHAT",
					"write nothing, and print: engine, mod, interface, viewer or shell (declarations), schema, manual or interface-manual"}} +
			ScriptOptionList() + JsonOption(),
		&DoTypes, &PrepareTypes};
}

} // namespace maniple
