#include "app/Application.h"
#include "app/Commands.h"
#include "app/OutputPaths.h"
#include "core/Text.h"
#include "files/ModPacker.h"

namespace maniple
{
namespace
{

bool LiesInMod(const std::filesystem::path& path, const Mod& mod)
{
	const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
	return std::mismatch(mod.path.begin(), mod.path.end(), real.begin(), real.end()).first == mod.path.end();
}

std::filesystem::path ChooseArchivePath(const Options& options, const Mod& mod)
{
	std::string name = mod.name.substr(std::min(mod.name.find_first_not_of('.'), mod.name.size() - 1)) + ".zip";
	std::ranges::replace(name, '/', '_');
	std::filesystem::path path =
		options.Text("output").value_or(LiesInMod(".", mod) ? (mod.path.parent_path() / name).string() : name);
	if (path.extension() != ".zip" && path.extension() != ".pyromod")
		throw UsageError("--output must end in .zip or .pyromod, or --mod would not find it");
	CheckOutputs({{"the zip", path}}, {{"the mod", mod.path}});
	if (LiesInMod(path, mod))
		throw UsageError(
			"{} would become a part of the mod; choose an --output outside {}", path.string(), mod.path.string());
	return path;
}

int DoPack(const Options& options)
{
	const std::string word = options.Text("mod").value_or("");
	const std::vector<std::string>& operands = options.Operands(
		word.empty() ? std::vector<std::string>{"MOD"} : std::vector<std::string>(), word.empty() ? 1 : 0);
	const Mod mod = MakeModFinder().Find(word.empty() ? operands.front() : word);
	const std::filesystem::path path = ChooseArchivePath(options, mod);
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
	return 0;
}

} // namespace

Subcommand PackCommand()
{
	return {"pack", "MOD", "Makes a zip of a mod. The same files always give the same bytes.",
		"maniple pack volley --output volley-1.0.zip",
		OptionList{{"output", "FILE", "where to write it (default: NAME.zip, here; from inside the mod, beside it)"},
			{"mod", "M", "the same as MOD: a folder, a zip or a name"}} +
			JsonOption(),
		&DoPack};
}

} // namespace maniple
