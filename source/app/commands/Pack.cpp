#include "app/cli/OutputPaths.h"
#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "core/SystemLibraries.h"
#include "core/Text.h"
#include "files/ModPacker.h"
#include "tools/portable/Portable.h"

namespace maniple
{
namespace
{

/// `folder` must exist.
bool LiesInFolder(const std::filesystem::path& path, const std::filesystem::path& folder)
{
	const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
	const std::filesystem::path top = std::filesystem::canonical(folder);
	return std::mismatch(top.begin(), top.end(), real.begin(), real.end()).first == top.end();
}

/// The path of `--output`, or else `name` in the working folder. If the working folder is inside the last of the mods,
/// the archive goes beside that mod.
std::filesystem::path ChooseArchivePath(const Options& options, const std::string& name, const std::vector<Mod>& mods)
{
	const bool isInside = !mods.empty() && LiesInFolder(".", mods.back().path);
	return options.Text("output").value_or(isInside ? (mods.back().path.parent_path() / name).string() : name);
}

void CheckArchivePath(const std::string& label, const std::filesystem::path& path, const std::vector<Mod>& mods)
{
	for (const Mod& mod : mods)
	{
		CheckOutputs({{label, path}}, {{"the mod", mod.path}});
		if (LiesInFolder(path, mod.path))
			throw UsageError(
				"{} would become a part of the mod; choose an --output outside {}", path.string(), mod.path.string());
	}
}

PortableContents ChoosePortableContents(const Options& options, const std::string& word)
{
	PortableContents contents{DataFolder(), {}, options.Text("name").value_or(""), {}};
	if (options.Has("name") && word.empty())
		throw UsageError("--name is for one game; name its MOD too");
	if (options.Has("name") && (contents.name.empty() || contents.name != ToCommandName(contents.name)))
		throw UsageError("--name must be made of letters, digits and dashes, as a command is");
	if (!word.empty())
		contents.mods = MakeModFinder().Resolve({word});
	for (const std::string& path : options.All("include"))
		contents.extras.emplace_back(path);
	return contents;
}

void PackStandalone(const Options& options, const std::string& word)
{
	if (!options.Text("output").value_or(".tar.gz").ends_with(".tar.gz"))
		throw UsageError("with --standalone, --output must end in .tar.gz");
	const Log log = Log::Console();
	const PortableContents contents = ChoosePortableContents(options, word);
	const PortableArchive archive = GatherPortableArchive(contents, log);
	const std::filesystem::path path = ChooseArchivePath(
		options, fmt::format("{}-{}.tar.gz", archive.folder, platform::PlatformName()), contents.mods);
	CheckArchivePath("the archive", path, contents.mods);
	for (const std::vector<std::filesystem::path>& sources : {contents.extras, {contents.dataFolder}})
		for (const std::filesystem::path& source : sources)
			if (LiesInFolder(path, source))
				throw UsageError("{} would be packed into the next archive; choose an --output outside {}",
					path.string(), source.string());
	CheckWritable(path);
	const std::string bytes = archive.files.Compress(archive.folder);
	WriteFileAtomically(path, bytes);

	if (const Dependency oldestTested{"glibc", "<=", "2.36"}; !oldestTested.Accepts(archive.glibc))
		log.Warn({path.string()},
			fmt::format("this needs glibc {}, so it will not start on Debian 12; for players there, pack with a "
						"portable archive that was made on Debian 12",
				archive.glibc));
	if (options.Has("json"))
		fmt::print("{}\n",
			SerializeJson(json::object{{"path", path.string()}, {"name", archive.name}, {"version", archive.version},
				{"bytes", bytes.size()}, {"folder", archive.folder}, {"glibc", archive.glibc},
				{"mods", json::array(archive.mods.begin(), archive.mods.end())}}));
	else
		fmt::print("{}: {} {}{}, {}, {}, for glibc {} or later\n", path.string(), archive.name, archive.version,
			archive.mods.empty() ? "" : fmt::format(" ({})", Join(archive.mods, ", ")),
			CountOf(archive.files.CountFiles(), "file"), CountOf(bytes.size(), "byte"), archive.glibc);
}

void PackZip(const Options& options, const std::string& word)
{
	for (const char* name : {"name", "include"})
		if (options.Has(name))
			throw UsageError("--{} needs --standalone", name);
	const Mod mod = MakeModFinder().Find(word);
	std::string file = mod.name.substr(std::min(mod.name.find_first_not_of('.'), mod.name.size() - 1)) + ".zip";
	std::ranges::replace(file, '/', '_');
	const std::filesystem::path path = ChooseArchivePath(options, file, {mod});
	if (path.extension() != ".zip" && path.extension() != ".pyromod")
		throw UsageError("--output must end in .zip or .pyromod, or --mod would not find it");
	CheckArchivePath("the zip", path, {mod});
	const PackedMod packed = PackMod(mod);
	WriteFileAtomically(path, packed.zip);

	// This also shows that the engine opens what it wrote.
	if (const std::string name = ReadManifest(path).name; name != mod.name)
		Log::Console().Warn({(mod.path / "mod.json").string()},
			fmt::format(R"(there is no "name" here, so the packed mod is named {} after its file, and not {})",
				Quote(name), Quote(mod.name)));
	if (options.Has("json"))
		fmt::print("{}\n",
			SerializeJson(json::object{{"path", path.string()}, {"name", mod.name}, {"version", mod.version},
				{"bytes", packed.zip.size()}, {"files", json::array(packed.paths.begin(), packed.paths.end())}}));
	else
		fmt::print("{}: {} {}, {}, {}\n", path.string(), mod.name, mod.version, CountOf(packed.paths.size(), "file"),
			CountOf(packed.zip.size(), "byte"));
}

int DoPack(const Options& options)
{
	const bool isStandalone = options.Has("standalone");
	const std::vector<std::string>& operands =
		options.Has("mod") ? options.Operands({}, 0) : options.Operands({"MOD"}, isStandalone ? 0 : 1);
	const std::optional<std::string> word = operands.empty() ? options.Text("mod") : operands.front();
	if (word && word->empty())
		throw UsageError("MOD is empty; give a folder, a zip or a name");
	if (isStandalone)
		PackStandalone(options, word.value_or(""));
	else
		PackZip(options, word.value_or(""));
	return 0;
}

} // namespace

Subcommand PackCommand()
{
	return {.name = "pack",
		.arguments = "MOD",
		.summary = "Makes a zip of a mod, or a game that plays with nothing installed.",
		.example = "maniple pack volley --output volley-1.0.zip",
		.options =
			OptionList{{"output", "FILE", "where to write it (default: here; from inside the mod, beside it)"},
				{"standalone", nullptr, "make a .tar.gz with the program too; with no MOD, of all the bundled games"},
				{"name", "NAME", "with --standalone, the game's command (default: the mod's name)"},
				{"include", "PATH", "with --standalone, add this file or folder at the top", true},
				{"mod", "M", "the same as MOD: a folder, a zip or a name"}} +
			JsonOption(),
		.run = &DoPack,
		// It runs no script, and may copy system libraries and any file that --include names.
		.isSandboxed = false};
}

} // namespace maniple
